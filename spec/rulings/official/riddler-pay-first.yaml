format: 1
id: riddler-pay-first
standing: official
question: How often can The Riddler be used, and is the card seen first?
answer: As often as 3 Power can be paid. Each payment comes before the card is seen.
source: 2012 rulebook, p. 13
cards: [The Riddler]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: The Riddler, 2 Gorilla Grodd
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Gorilla Grodd, The Riddler
  use The Riddler
  gain Lobo
  use The Riddler
  gain Starro
cases:
  - name: Six Power takes two cards
    power: 0
    piles:
      Ana's discard: Lobo, Starro
  - name: A third is taken unpaid
    lines: |
      use The Riddler
      gain Doomsday
    rule: afford
