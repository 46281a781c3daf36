format: 1
id: two-face-zero-is-even
standing: official
question: Is a cost of 0 odd or even for Two-Face?
answer: Even.
source: The cards' own text
cards: [Two-Face, Punch]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Two-Face
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Two-Face
cases:
  - name: Even draws a Punch
    lines: choose even
    power: 1
    piles:
      Ana's hand: Punch
  - name: Odd draws a Punch
    lines: |
      choose odd
      play Punch
    rule: card-not-there
