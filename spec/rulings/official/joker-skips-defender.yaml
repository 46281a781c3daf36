format: 1
id: joker-skips-defender
standing: official
question: >-
  Who gets the card passed towards a player who defended against The Joker's First Appearance?
answer: >-
  The next player to the left who did not defend. The defender passes nothing and gets nothing.
source: 2012 rulebook, p. 12
cards: [The Joker]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Player: Cy as Batman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, The Joker, Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: Blue Beetle, Punch
  Ben's deck: 5 Punch
  Cy's hand: Vulnerability
  Turn 9: Ana
  play 2 Super Strength
  defeat Ra's al Ghul
  nemesis The Joker
  Ben: defend Blue Beetle
cases:
  - name: The card goes past Ben to Cy
    lines: |
      Ana: pass Punch to Cy
      Cy: pass Vulnerability
      Turn 10: Ben
    piles:
      Ben's hand: Blue Beetle, Punch
      Ben's discard: nothing
      Cy's discard: Punch
  - name: The defender is given a card
    lines: |
      Ana: pass Punch to Ben
      Cy: pass Vulnerability
      Turn 10: Ben
    rule: unexplained-move
