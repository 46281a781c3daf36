format: 1
id: serum-check
standing: open
question: When does Man-Bat Serum check for 5 VP?
readings:
  turn-end: At the end of the turn.
  when-played: When it is played.
cards: [Man-Bat Serum]
position: |
  Sets: forever-evil
  Player: Ana as Lex Luthor
  Player: Ben as Black Manta
  Position: turn 9
  VP tokens: Ana 4
  Ana's hand: Man-Bat Serum, Steel, Kick
  Ana's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: The fifth VP comes later, and it is destroyed
    lines: |
      play Man-Bat Serum, Steel
      destroy Kick
      end
    piles:
      Destroyed: Kick, Man-Bat Serum
  - name: The fifth VP comes too late
    reading: when-played
    lines: |
      play Man-Bat Serum, Steel
      destroy Kick
      end
    piles:
      Destroyed: Kick
