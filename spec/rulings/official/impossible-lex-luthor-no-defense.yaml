format: 1
id: impossible-lex-luthor-no-defense
standing: official
question: Can the Impossible Lex Luthor's First Appearance be defended against?
answer: No. The card rules it out.
source: The cards' own text
cards: [Lex Luthor (Impossible Mode), Blue Beetle]
position: |
  Sets: base, crisis-1
  Options: impossible
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Lex Luthor, Parallax
  Ana's hand: 2 Super Strength, Cheetah
  Ana's deck: 5 Punch
  Ben's hand: Blue Beetle, Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength, Cheetah
  gain Bane
  defeat Ra's al Ghul
  refill Lobo
  nemesis Lex Luthor
cases:
  - name: Blue Beetle's 2 VP bring two Weaknesses
    lines: "Turn 10: Ben"
    piles:
      Ben's discard: 2 Weakness
  - name: Blue Beetle defends
    lines: "Ben: defend Blue Beetle"
    rule: defense
