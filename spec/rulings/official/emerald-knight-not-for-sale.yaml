format: 1
id: emerald-knight-not-for-sale
standing: official
question: Can the card that Emerald Knight borrowed be bought or gained that turn?
answer: No. It is out of the Line-Up until the turn ends.
source: 2012 rulebook, p. 12
cards: [Emerald Knight]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Emerald Knight, Cheetah
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Emerald Knight
  play Catwoman by Emerald Knight
cases:
  - name: It is back for the next turn
    lines: "Turn 10: Ben"
    piles:
      Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  - name: It is bought
    lines: buy Catwoman
    rule: not-for-sale
  - name: It is gained
    lines: |
      play Cheetah
      gain Catwoman
    rule: card-effect
