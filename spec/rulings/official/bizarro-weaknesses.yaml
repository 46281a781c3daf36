format: 1
id: bizarro-weaknesses
standing: official
question: Do Weaknesses still cost VP when their owner has Bizarro?
answer: Yes. Each adds 2 to Bizarro and is still worth -1 itself.
source: 2012 rulebook, p. 11
cards: [Bizarro, Weakness]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ana's discard: Bizarro, 3 Weakness
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength
  defeat Black Manta
cases:
  - name: Three Weaknesses come to 3 in all
    lines: "Result: Ana 11, Ben 0"
    scores: [11, 0]
  - name: The Weaknesses' own VP is left out
    lines: "Result: Ana 14, Ben 0"
    rule: score
