format: 1
id: bow-nemeses-only
standing: official
question: What does Green Arrow's Bow make cheaper?
answer: Only the Nemesis, by 2 for each Bow. A Villain in the Line-Up keeps its cost.
source: The cards' own text
cards: [Green Arrow's Bow]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: 2 Green Arrow's Bow
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Two Bows pay for Ra's al Ghul
    lines: |
      play 2 Green Arrow's Bow
      defeat Ra's al Ghul for 4
    power: 0
  - name: One Bow pays for Bane
    lines: |
      play Green Arrow's Bow
      buy Bane
    rule: afford
