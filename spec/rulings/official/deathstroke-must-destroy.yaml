format: 1
id: deathstroke-must-destroy
standing: official
question: Is a player whose only eligible card is in the discard pile safe from Deathstroke?
answer: No. If either the hand or the discard pile has such a card, one is destroyed.
source: 2012 rulebook, p. 12
cards: [Deathstroke]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Deathstroke, Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Ben's discard: Kick
  Turn 9: Ana
  play 2 Super Strength
  defeat Ra's al Ghul
  nemesis Deathstroke
  Ana: destroy Super Strength from discard
cases:
  - name: The discarded Kick goes
    lines: |
      Ben: destroy Kick from discard
      Turn 10: Ben
    piles:
      Destroyed: Super Strength, Kick
  - name: Nothing is destroyed
    lines: |
      Ben: destroy nothing
      Turn 10: Ben
    rule: first-appearance
