format: 1
id: cyborg-both-halves
standing: official
question: Can Cyborg get both his Power and his card in one turn?
answer: Yes, each of them once.
source: 2012 rulebook, p. 7
cards: [Cyborg]
position: |
  Player: Ana as Cyborg
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: 2 Kick, Utility Belt
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: A Super Power and an Equipment
    lines: play Kick, Utility Belt
    power: 5
    piles:
      Ana's hand: Kick, Punch
  - name: A second Super Power is counted
    lines: |
      play 2 Kick
      power 6
    rule: power
