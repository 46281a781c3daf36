format: 1
id: sealed-counts
standing: open
question: Do cards in the score pile count as in your deck, for variable VP?
readings:
  count: Yes.
  ignored: No.
cards: [Bizarro]
position: |
  Sets: base, jld-expansion, practice
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Nemesis: Ra's al Ghul
  Ana's hand: 2 Super Strength
  Ana's discard: Bizarro
  Ana's score pile: Weakness
  Ben's hand: Punch
  Turn 9: Ana
cases:
  - name: A Sealed Weakness is worth 2 to Bizarro
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
      Result: Ana 9, Ben 0
    scores: [9, 0]
  - name: A Sealed Weakness is worth nothing to Bizarro
    reading: ignored
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
      Result: Ana 7, Ben 0
    scores: [7, 0]
