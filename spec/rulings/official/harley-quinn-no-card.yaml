format: 1
id: harley-quinn-no-card
standing: official
question: What does Harley Quinn do to a foe with no Punch or Vulnerability discarded?
answer: Nothing. Her player still gets the Power.
source: 2012 rulebook, p. 12
cards: [Harley Quinn]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Harley Quinn
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Ben's discard: Weakness
  Turn 9: Ana
  play Harley Quinn
cases:
  - name: The discard pile is untouched
    power: 1
    piles:
      Ben's discard: Weakness
  - name: A Weakness goes on the deck instead
    lines: "Ben: put Weakness on deck"
    rule: attack
