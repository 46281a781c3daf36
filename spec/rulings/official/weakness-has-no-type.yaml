format: 1
id: weakness-has-no-type
standing: official
question: Which card type is a Weakness?
answer: None, so nothing that looks for a type finds it.
source: 2012 rulebook, pp. 2, 8
cards: [Weakness, Arkham Asylum]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Weakness, Doomsday
  Ana's deck: Kick, 4 Punch
  Ana's play: Arkham Asylum
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: It does not use up the turn's first Villain
    lines: play Weakness, Doomsday
    power: 4
    piles:
      Ana's hand: Kick
  - name: The Asylum draws nothing for it
    lines: |
      play Weakness
      draw Kick
    rule: unexplained-move
