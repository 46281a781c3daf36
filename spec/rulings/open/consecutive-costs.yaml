format: 1
id: consecutive-costs
standing: open
question: How often in a turn does each ability of Doctor Fate trigger?
readings:
  each-run: For each run of consecutive costs. A card counts towards one run for each ability.
  once: Once.
cards: [Doctor Fate]
position: |
  Sets: base, crossover-1
  Player: Ana as Doctor Fate
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: 2 Catwoman, 2 Kick
  Ana's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Two pairs give 2 Power
    lines: |
      play 2 Catwoman, 2 Kick
      power 10
  - name: Two pairs give 1 Power
    reading: once
    lines: |
      play 2 Catwoman, 2 Kick
      power 9
