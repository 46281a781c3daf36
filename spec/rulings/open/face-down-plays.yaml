format: 1
id: face-down-plays
standing: open
question: Does what you did while your Character was face down count once it is face up?
readings:
  count: Yes, and you may then take what it has earned.
  ignored: No.
cards: [Captain Cold, Superman]
position: |
  Player: Ana as Superman
  Player: Ben as Aquaman
  Position: turn 9
  Face down: Ana, Ben
  Nemesis: Captain Cold, Lex Luthor
  Ana's hand: Super Strength, 2 Doomsday
  Turn 9: Ana
cases:
  - name: Superman is paid for a Super Power played while face down
    lines: |
      play Super Strength, 2 Doomsday
      defeat Captain Cold
      power 5
    power: 5
  - name: Superman is not paid for it
    reading: ignored
    lines: |
      play Super Strength, 2 Doomsday
      defeat Captain Cold
      power 5
    rule: power
