format: 1
id: defense-for-oneself
standing: official
question: Whom does a Defense protect, and does it cancel the attacking card?
answer: Only its user. The other foes are hit and the attacker keeps the card's Power.
source: 2012 rulebook, pp. 7, 8
cards: [Scarecrow, Lasso of Truth]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Player: Cy as Batman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Scarecrow
  Ana's deck: 5 Punch
  Ben's hand: 2 Lasso of Truth
  Ben's deck: 5 Punch
  Cy's hand: 5 Punch
  Turn 9: Ana
  play Scarecrow
  Ben: defend Lasso of Truth
cases:
  - name: The third player is hit
    power: 2
    piles:
      Ben's discard: Lasso of Truth
      Cy's discard: Weakness
  - name: The third player is spared
    lines: "Cy: skip Scarecrow"
    rule: attack
  - name: A second Defense answers the same Attack
    lines: "Ben: defend Lasso of Truth"
    rule: defense
