format: 1
id: played-nemesis-no-appearance
standing: official
question: Does a Nemesis make its First Appearance Attack when it is played?
answer: No. That happens only as it is turned up on the stack.
source: 2012 rulebook, pp. 7, 8
cards: [Lex Luthor]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Lex Luthor
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Lex Luthor
cases:
  - name: Lex Luthor only draws
    piles:
      Ana's hand: 3 Punch
      Ben's discard: nothing
  - name: A foe takes a Weakness
    lines: "Ben: gain Weakness"
    rule: unexplained-move
