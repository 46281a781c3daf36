format: 1
id: lex-luthor-not-himself
standing: official
question: Does Lex Luthor count himself among the Line-Up's Villains?
answer: No. The Nemesis stack is not part of the Line-Up.
source: 2012 rulebook, p. 12
cards: [Lex Luthor]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Lex Luthor, Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength
  defeat Ra's al Ghul
  nemesis Lex Luthor
cases:
  - name: One Villain, one Weakness
    lines: "Turn 10: Ben"
    piles:
      Ben's discard: Weakness
  - name: One Villain, two Weaknesses
    lines: |
      Ben: gain 2 Weakness
      Turn 10: Ben
    rule: first-appearance
