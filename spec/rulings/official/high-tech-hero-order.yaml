format: 1
id: high-tech-hero-order
standing: official
question: Must the Super Power or Equipment come before High-Tech Hero?
answer: No. He is worth 3 Power in all whether it comes before or after him.
source: 2012 rulebook, p. 12
cards: [High-Tech Hero]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: High-Tech Hero, Kick, Punch
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: A Kick before him
    lines: play Kick, High-Tech Hero
    power: 5
  - name: A Kick after him
    lines: play High-Tech Hero, Kick
    power: 5
  - name: With neither he gives 1
    lines: |
      play High-Tech Hero, Punch
      buy Kick
    rule: afford
