format: 1
id: x-ray-vision-no-attack
standing: official
question: Can X-Ray Vision be defended against?
answer: No. It is not an Attack.
source: 2012 rulebook, p. 13
cards: [X-Ray Vision]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: X-Ray Vision
  Ana's deck: 5 Punch
  Ben's hand: Blue Beetle
  Ben's deck: Kick, Punch
  Turn 9: Ana
  play X-Ray Vision
cases:
  - name: The top card is played and goes back
    lines: play Kick by X-Ray Vision from Ben
    power: 2
    piles:
      Ben's deck: Kick, Punch
  - name: The foe defends
    lines: "Ben: defend Blue Beetle"
    rule: defense
