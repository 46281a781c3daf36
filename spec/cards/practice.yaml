# Invented cards under invented names, to try the expansions' rules with whole cards.
# Use it beside the real sets: `Sets: base, jld-expansion, practice`.
format: 1
set: practice
title: Practice cards (not a real set)
invented: true
stacks:
  # Invented numbers, and with `Sets: base, crisis-1, practice` an invented crossover.
  crisis:
    players: {1: {nemeses: 3}, 2: {nemeses: 3}, 3: {nemeses: 2}, 4: {nemeses: 2}, 5: {nemeses: 1}}
  crossover-crisis:
    nemesis: {top: Frost Herald, bottom: The Hollow King}
    crisis: {top: First Tremors, bottom: The Last Bell}
    advised_against: [Atlantis Attacks, World Domination]
    players:
      1: {nemeses: 4, dear_nemeses: 2}
      2: {nemeses: 4, dear_nemeses: 2}
      3: {nemeses: 2, dear_nemeses: 1}
      4: {nemeses: 2, dear_nemeses: 1}
      5: {nemeses: 2, dear_nemeses: 1}
cards:
  # Main deck
  - name: Moth Scholar
    type: Hero
    cost: 3
    vp: 1
    copies: 2
    play:
      - power: 1
      - if: {count: played, card: Starter, at_least: 2}
        then: [transform: Moth Oracle]
  - name: Bog Squire
    type: Villain
    cost: 4
    vp: 1
    play:
      - power: 2
      - destroy: {from: hand, may: true}
        then: [transform: "Bog Knight, Awakened"]
  - name: Salt Circle
    type: Equipment
    cost: 3
    vp: 1
    copies: 2
    play:
      - power: 1
      - put: {from: [play, discard], card: Curse, may: true, to: weakness, at: bottom}
    defense: {then: [draw: 1]}
  - name: Wax Seal
    type: Equipment
    cost: 4
    vp: 1
    play:
      - power: 2
      - seal: {from: [hand, discard], may: true}
  - name: Hex Peddler
    type: Villain
    cost: 3
    vp: 1
    copies: 2
    play:
      - power: 1
      - attack:
          - reveal: {from: hand, card: Hero, may: true}
            else: [gain: {from: weakness}]
  - name: Creeping Ivy Wall
    type: Super Power
    cost: 4
    vp: 1
    play:
      - power: 1
      - attack: [cede: {from: play, card: Location}]
      - seal: {from: play, card: Location, may: true}
  - name: Lantern Market
    type: Location
    cost: 4
    vp: 1
    ongoing: [{use: [draw: 1], pay: 2}]

  # Transformed cards
  - name: Moth Oracle
    role: transformed
    type: Hero
    cost: 6
    vp: 2
    copies: 2
    play:
      - power: 3
      - if: {count: hand, at_most: 0}
        then: [revert: Moth Scholar]
  - {name: "Bog Knight, Awakened", role: transformed, type: Villain, cost: 7, vp: 3, play: [power: 4]}

  # Curses
  - {name: Leaden Boots, role: curse, vp: -1, copies: 6}
  - {name: Butterfingers, role: curse, vp: -1, copies: 6, play: [discard: {from: hand}]}
  - {name: Fever Dream, role: curse, vp: -2, copies: 5, play: [draw: 1]}
  - {name: Moth-Eaten, role: curse, vp: -1, copies: 3, play: [discard: {from: deck}]}

  # Reward cards
  - {name: Small Favours, role: reward, copies: 3, rewards: {8: [power: 1], 10: [draw: 1], 12: [draw: 2]}}
  - name: Spring Cleaning
    role: reward
    copies: 3
    rewards:
      8: [destroy: {from: discard, may: true}]
      11: [destroy: {from: [hand, discard], up_to: 2}]
  - name: Spoils
    role: reward
    copies: 2
    rewards:
      8: [gain: {from: kick}]
      9: [gain: {card: {max_cost: 4}}]

  # Nemeses
  - name: Captain Daybreak
    role: nemesis
    side: hero
    level: 1
    type: Hero
    cost: 8
    vp: 4
    play: [power: 3]
    first_appearance: [discard: {from: hand}]
    reward: [draw: 1]
  - name: The Lamplighter
    role: nemesis
    side: hero
    level: 2
    type: Hero
    cost: 9
    vp: 5
    play: [draw: 2]
    first_appearance: [gain: {from: weakness}]
    reward: [destroy: {from: [hand, discard], may: true}]
  - name: Sister Meridian
    role: nemesis
    side: hero
    level: 3
    type: Hero
    cost: 10
    vp: 5
    play: [power: 4]
    first_appearance: [put: {from: weakness, to: deck}]
    reward: [gain: {card: {max_cost: 5}, may: true}]
  - name: The Last Warden
    role: nemesis
    side: hero
    level: 4
    last: true
    type: Hero
    cost: 12
    vp: 6
    play: [power: 5]
    first_appearance: [discard: {from: hand, count: 2}]
    reward: [power: 2]

  # Impossible Mode Super-Villains
  - {name: Frost Herald, role: nemesis, impossible: true, type: Villain, cost: 8, vp: 4, play: [power: 3]}
  - name: Baron Cinder
    role: nemesis
    impossible: true
    type: Villain
    cost: 13
    vp: 6
    play: [power: 5]
    first_appearance: [discard: {from: hand}]
  - name: Mother Undertow
    role: nemesis
    impossible: true
    type: Villain
    cost: 13
    vp: 6
    play: [draw: 3]
    first_appearance: [gain: {from: weakness}]
  - name: The Pale Auditor
    role: nemesis
    impossible: true
    type: Villain
    cost: 14
    vp: 7
    play: [power: 6]
    ongoing: [{price: 1, from: kick}]
    first_appearance: [refill: 1]
  - name: The Hollow King
    role: nemesis
    impossible: true
    type: Villain
    cost: 14
    vp: 7
    play: [power: 6]
    first_appearance: [discard: {from: deck}]

  # Crises
  - {name: First Tremors, role: crisis, to_beat: {each: [{do: discard, card: Starter}]}}
  - name: Uninvited Guest
    role: crisis
    turned_up: [put: {from: box, random: true, to: nemesis}]
    to_beat: {team: [{do: discard, count: 4, worth: cost}]}
  - name: The Last Bell
    role: crisis
    ongoing: [{price: 1, from: kick}]
    to_beat: {each: [{do: destroy, card: {min_cost: 1}}]}

  # Characters
  - name: Madame Nightjar
    role: character
    side: villain
    ongoing: [{when: play, card: Weakness, first: true, do: [power: 2]}]
  - name: The Tallow Man
    role: character
    side: villain
    ongoing:
      - use:
          - discard: {from: hand}
            then: [draw: 1]
        pay: 1
  - name: Old Bramble
    role: character
    side: villain
    ongoing: [{price: -1, card: Villain, from: lineup}]
