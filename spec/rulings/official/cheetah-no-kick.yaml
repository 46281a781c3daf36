format: 1
id: cheetah-no-kick
standing: official
question: May Cheetah gain a Kick from its stack?
answer: No. She takes from the Line-Up, and the Kick stack is outside it.
source: The card's own text, and the 2012 rulebook, p. 4
cards: [Cheetah, Kick]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Cheetah
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Cheetah
cases:
  - name: She gains Bane
    lines: gain Bane
    power: 0
    piles:
      Ana's discard: Bane
  - name: She gains a Kick
    lines: gain Kick
    rule: card-effect
