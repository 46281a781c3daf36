format: 1
id: joker-empty-hand
standing: official
question: May a foe with no hand choose to discard for a played Joker?
answer: No. That foe has to let his player draw.
source: 2012 rulebook, p. 12
cards: [The Joker]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: The Joker
  Ana's deck: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play The Joker
cases:
  - name: The card is drawn
    power: 2
    piles:
      Ana's hand: Punch
  - name: The foe picks the discard
    lines: "Ben: choose discard"
    rule: card-effect
