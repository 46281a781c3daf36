format: 1
id: tie-break
standing: assumed
question: Who wins a tie?
readings:
  nemesis-cards: The player with more Nemesis cards, as in 2012.
  defeats: The player with more defeats, and then the latest defeat, as in newer practice.
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Nemesis: Ra's al Ghul
  Ana's hand: 2 Super Strength
  Ben's discard: Black Manta, 2 Doomsday
  Turn 9: Ana
cases:
  - name: With one Nemesis card each, the tie stands
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
    scores: [8, 8]
    placings: [1, 1]
  - name: The player with the only Nemesis card wins
    position: |
      Player: Ana as Green Lantern
      Player: Ben as Aquaman
      Position: turn 9
      Nemesis: Ra's al Ghul
      Ana's hand: 2 Super Strength
      Ben's discard: 2 Doomsday, 2 Gorilla Grodd
      Turn 9: Ana
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
    scores: [8, 8]
    placings: [1, 2]
  - name: The latest defeat wins
    reading: defeats
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
    scores: [8, 8]
    placings: [1, 2]
