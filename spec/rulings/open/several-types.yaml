format: 1
id: several-types
standing: open
question: Does a card with two of the types that an effect counts count twice?
readings:
  once: It is one card, and counts once.
  each-type: It counts once for each type.
cards: [Element Woman, Cyborg (forever-evil)]
position: |
  Sets: forever-evil
  Player: Ana as Lex Luthor
  Player: Ben as Black Manta
  Position: turn 9
  Ana's hand: Element Woman, Cyborg
  Turn 9: Ana
cases:
  - name: Element Woman gives Cyborg 2 Power
    lines: |
      play Element Woman, Cyborg
    power: 4
  - name: Element Woman gives Cyborg 4 Power
    reading: each-type
    lines: |
      play Element Woman, Cyborg
    power: 6
