format: 1
name: Every key
strict: true
edition: 2013
readings: {joker-alone: passes-to-self}
errata:
  - {name: Kick, cost: 4, play: [power: 3, draw: 1]}
  - {name: Batman, character: true, starts: true}
ignore: [turn-order]
setup:
  banned_cards: [Clayface]
  banned_characters: [Aquaman]
  nemeses: 9
  opening_lineup: [{card: {min_cost: 6}, at_most: 2}]
  copies: {Punch: 50}
  stacks: {crisis: {2: {nemeses: 6}}}
scoring: {level_turns: true, points: [3, 1], tie_breaks: [defeats], ranking: [vp]}
