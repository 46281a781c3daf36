format: 1
id: counts-itself
standing: open
question: Does the Nemesis Martian Manhunter count as a Hero played, for his own Power?
readings:
  counts: He does.
  others-only: Only other cards count.
cards: [Martian Manhunter (forever-evil)]
position: |
  Sets: forever-evil
  Player: Ana as Lex Luthor
  Player: Ben as Black Manta
  Position: turn 9
  Ana's hand: Martian Manhunter
  Turn 9: Ana
cases:
  - name: Alone he gives 2 Power
    lines: |
      play Martian Manhunter
    power: 2
  - name: Alone he gives no Power
    reading: others-only
    lines: |
      play Martian Manhunter
    power: 0
