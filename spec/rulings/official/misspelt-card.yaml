format: 1
id: misspelt-card
standing: official
question: Is a misspelt card name read as the nearest real one?
answer: No. The game is unreadable, and nobody is accused.
source: This tool's convention
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: 3 Punch
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Punch is misspelt
    lines: play Pnuch
    verdict: unreadable
    rule: unreadable
