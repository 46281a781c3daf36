format: 1
id: last-weakness
standing: official
question: Who gets a Weakness when there are too few for every foe?
answer: They are given out clockwise from the attacker until the stack is empty.
source: 2012 rulebook, pp. 7, 8, 10
cards: [Scarecrow, Weakness]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Player: Cy as Batman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Weakness: Weakness
  Ana's hand: Scarecrow
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Cy's hand: 5 Punch
  Turn 9: Ana
  play Scarecrow
cases:
  - name: The next player gets the last one
    power: 2
    piles:
      Ben's discard: Weakness
      Cy's discard: nothing
  - name: The next player is passed over
    lines: "Ben: skip Scarecrow"
    rule: attack
  - name: The player after gets one too
    lines: "Cy: gain Weakness"
    rule: unexplained-move
