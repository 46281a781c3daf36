format: 1
id: parallax-spent-power
standing: open
question: Does Parallax double Power that was already spent?
readings:
  not-doubled: No.
  doubled: Yes.
cards: [Parallax]
position: |
  Player: Ana as Batman
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: Doomsday, Parallax
  Turn 9: Ana
cases:
  - name: The 1 that is left becomes 2
    lines: |
      play Doomsday
      buy Kick
      play Parallax
    power: 2
  - name: All 4 become 8, of which 3 are spent
    reading: doubled
    lines: |
      play Doomsday
      buy Kick
      play Parallax
    power: 5
