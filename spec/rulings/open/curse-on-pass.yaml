format: 1
id: curse-on-pass
standing: open
question: May a player who plays nothing keep a Cursed Weakness unplayed?
readings:
  may-keep: Yes.
  must-play: No.
position: |
  Sets: base, jld-expansion, practice
  Options: cursed-weakness
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: Leaden Boots, Punch
  Ana's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Ana passes with a Curse in hand
    lines: end
    piles:
      Ana's discard: Leaden Boots, Punch
  - name: Ana may not pass with a Curse in hand
    reading: must-play
    lines: end
    rule: curse-first
