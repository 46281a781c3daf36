format: 1
id: solomon-grundy-own-turn
standing: official
question: How often, and when, may the Character Solomon Grundy be used?
answer: As often as his player likes, but only in that player's turn.
source: Justice League Dark Expansion rulebook
cards: [Solomon Grundy]
position: |
  Sets: base, jld-expansion
  Player: Ana as Solomon Grundy
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Lex Luthor, Parallax
  Ana's hand: 5 Punch
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Twice in his own turn
    lines: |
      use Solomon Grundy
      use Solomon Grundy
    verdict: undetermined
  - name: In a foe's turn
    lines: |
      Turn 10: Ben
      play Punch
      Ana: use Solomon Grundy
    rule: turn-order
