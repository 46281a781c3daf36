format: 1
id: star-vp
standing: assumed
question: What are Green Arrow and Utility Belt worth below their threshold?
readings:
  zero: Nothing. Other copies count towards the threshold.
  other-names: Nothing, and only cards of other names count towards the threshold.
cards: [Green Arrow, Utility Belt]
position: ""
cases:
  - name: With three others each is worth nothing
    position: |
      Player: Ana as Green Lantern
      Player: Ben as Aquaman
      Position: turn 9
      Nemesis: Ra's al Ghul
      Ana's hand: 2 Super Strength
      Ana's discard: Green Arrow, 3 Robin
      Ben's discard: Utility Belt, 3 Nth Metal
      Turn 9: Ana
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
    scores: [11, 3]
  - name: A second copy is the fourth other card
    position: |
      Player: Ana as Green Lantern
      Player: Ben as Aquaman
      Position: turn 9
      Nemesis: Ra's al Ghul
      Ana's hand: 2 Super Strength
      Ana's discard: 2 Green Arrow, 3 Robin
      Ben's discard: 2 Utility Belt, 3 Nth Metal
      Turn 9: Ana
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
    scores: [21, 13]
  - name: A second copy does not count
    reading: other-names
    position: |
      Player: Ana as Green Lantern
      Player: Ben as Aquaman
      Position: turn 9
      Nemesis: Ra's al Ghul
      Ana's hand: 2 Super Strength
      Ana's discard: 2 Green Arrow, 3 Robin
      Ben's discard: 2 Utility Belt, 3 Nth Metal
      Turn 9: Ana
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
    scores: [11, 3]
