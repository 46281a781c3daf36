format: 1
id: team-defense
standing: open
question: How many teammates does one Defense protect in the Team Variant?
readings:
  one: One.
  both: Both.
position: |
  Sets: base, jld-expansion, practice
  Mode: team
  Player: Ana as Green Lantern
  Player: Ben as Old Bramble
  Player: Cy as Superman
  Player: Dee as Madame Nightjar
  Position: turn 9
  Nemesis: Ra's al Ghul, Lex Luthor
  Super Hero stack: Captain Daybreak, The Last Warden
  Ana's hand: Scarecrow
  Ben's hand: Lasso of Truth
  Ben's deck: Punch
  Dee's hand: 5 Punch
  Turn 9: Ana
cases:
  - name: Ben defends, and Dee is still hit
    lines: |
      play Scarecrow
      Ben: defend Lasso of Truth
    piles:
      Dee's discard: Weakness
  - name: Ben's Defense covers Dee too
    reading: both
    lines: |
      play Scarecrow
      Ben: defend Lasso of Truth
    piles:
      Dee's discard: nothing
