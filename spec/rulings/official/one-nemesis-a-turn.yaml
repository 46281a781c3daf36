format: 1
id: one-nemesis-a-turn
standing: official
question: Can a player with enough Power defeat two Nemeses in a turn?
answer: No. The next one stays face down until the turn is over.
source: 2012 rulebook, pp. 7, 13
cards: [Ra's al Ghul, Black Manta]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Black Manta, Parallax
  Ana's hand: 3 Super Strength, Punch
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 3 Super Strength, Punch
  defeat Ra's al Ghul
cases:
  - name: The rest buys other cards
    lines: buy Bane
    power: 4
    piles:
      Ana's discard: Ra's al Ghul, Bane
  - name: The rest buys the next Nemesis
    lines: defeat Black Manta
    rule: one-nemesis
