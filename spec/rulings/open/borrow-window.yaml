format: 1
id: borrow-window
standing: open
question: When may the cards that X-Ray Vision and Starro offer be played?
readings:
  all-turn: At any time that turn.
  while-resolving: Only while that card resolves.
cards: [X-Ray Vision, Starro]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: X-Ray Vision, Starro, Punch
  Ben's deck: Kick, Punch
  Turn 9: Ana
cases:
  - name: X-Ray Vision's card is played after a Punch
    lines: |
      play X-Ray Vision, Punch
      play Kick by X-Ray Vision from Ben
    power: 3
  - name: Starro's card is played after a Punch
    lines: |
      play Starro
      Ben: discard Kick
      play Punch
      play Kick by Starro
    power: 3
  - name: After a Punch it is too late for X-Ray Vision's card
    reading: while-resolving
    lines: |
      play X-Ray Vision, Punch
      play Kick by X-Ray Vision from Ben
    rule: card-effect
  - name: After a Punch it is too late for Starro's card
    reading: while-resolving
    lines: |
      play Starro
      Ben: discard Kick
      play Punch
      play Kick by Starro
    rule: card-effect
