format: 1
id: riddler-window
standing: open
question: When may The Riddler be used?
readings:
  all-turn: At any time that turn.
  while-resolving: Only while he resolves.
cards: [The Riddler]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Main deck: Mera, Bane
  Ana's hand: The Riddler, Doomsday
  Turn 9: Ana
cases:
  - name: He is used with Power from a later card
    lines: |
      play The Riddler, Doomsday
      use The Riddler
      gain Mera
    power: 1
    piles:
      Ana's discard: Mera
  - name: After a later card it is too late
    reading: while-resolving
    lines: |
      play The Riddler, Doomsday
      use The Riddler
      gain Mera
    rule: card-effect
