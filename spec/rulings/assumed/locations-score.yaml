format: 1
id: locations-score
standing: assumed
question: Do Locations in play score?
readings:
  score: Yes, like every card that a player owns.
  ignored: No.
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Nemesis: Ra's al Ghul
  Ana's hand: 2 Super Strength
  Ana's play: The Batcave
  Ben's hand: Punch
  Turn 9: Ana
cases:
  - name: The Batcave in play adds its 1 VP
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
    scores: [9, 0]
  - name: The Batcave in play adds nothing
    reading: ignored
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
    scores: [8, 0]
