format: 1
id: defense-against-harmless-attack
standing: official
question: May a player defend against an Attack that would do nothing to them?
answer: Yes, and they get what the Defense gives. There has to be an Attack.
source: 2012 rulebook, pp. 7, 8
cards: [Harley Quinn, Super Speed]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Harley Quinn, Doomsday
  Ana's deck: 5 Punch
  Ben's hand: Super Speed
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Harley Quinn meets an empty discard pile
    lines: |
      play Harley Quinn
      Ben: defend Super Speed
    piles:
      Ben's hand: 2 Punch
  - name: The card has no Attack
    lines: |
      play Doomsday
      Ben: defend Super Speed
    rule: defense
