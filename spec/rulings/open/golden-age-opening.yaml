format: 1
id: golden-age-opening
standing: open
sweeping: true
question: Do cards in the opening Line-Up attack, under the Golden Age Crisis or Arkham Breakout?
readings:
  quiet: No.
  resolve: Yes, as the first turn starts.
cards: [Arkham Breakout, Scarecrow]
position: |
  Sets: base, crisis-1, practice
  Mode: crisis
  Player: Ana as Animal Man
  Player: Ben as Swamp Thing
  Line-Up: Scarecrow, Mera, Robin, Catwoman, Nth Metal
  Turn 1: Ana
cases:
  - name: Scarecrow in the opening Line-Up does nothing
    lines: play Punch
    piles:
      Ana's discard: nothing
      Ben's discard: nothing
  - name: Scarecrow in the opening Line-Up gives everyone a Weakness
    reading: resolve
    lines: play Punch
    piles:
      Ana's discard: Weakness
      Ben's discard: Weakness
