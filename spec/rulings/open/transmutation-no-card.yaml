format: 1
id: transmutation-no-card
standing: open
question: Does Transmutation give its VP with no card to destroy?
readings:
  gains-vp: It does.
  no-vp: It does not.
cards: [Transmutation]
position: |
  Sets: forever-evil
  Player: Ana as Lex Luthor
  Player: Ben as Black Manta
  Position: turn 9
  Ana's hand: Transmutation
  Ana's discard: nothing
  Turn 9: Ana
cases:
  - name: The VP is gained
    lines: |
      play Transmutation
      gain 1 VP
    power: 0
  - name: No VP is gained
    reading: no-vp
    lines: |
      play Transmutation
      gain 1 VP
    rule: card-effect
