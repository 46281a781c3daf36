format: 1
id: main-deck-runs-out
standing: open
question: Does the game end when a card needs more main deck cards than are left?
readings:
  continues: No. It ends only when the Line-Up cannot be refilled at the end of a turn.
  ends: Yes, at once.
cards: [Pandora's Box]
position: |
  Sets: forever-evil
  Player: Ana as Lex Luthor
  Player: Ben as Black Manta
  Position: turn 9
  Line-Up: Vibe, Grid, Steel, Mallet, Giganta
  Main deck: Power Girl
  Ana's hand: Pandora's Box
  Ana's deck: 5 Punch
  Ana's discard: nothing
  Ben's hand: 5 Punch
  Ben's deck: nothing
  Ben's discard: nothing
  Turn 9: Ana
cases:
  - name: The game goes on
    lines: |
      play Pandora's Box
      Result: Ana 1, Ben 0
    rule: game-end
  - name: The game is over
    reading: ends
    lines: |
      play Pandora's Box
      Result: Ana 1, Ben 0
