format: 1
id: joker-played-no-attack
standing: official
question: Can The Joker be defended against when he is played from a hand?
answer: No. That effect is not an Attack.
source: 2012 rulebook, p. 12
cards: [The Joker]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: The Joker
  Ana's deck: 5 Punch
  Ben's hand: Blue Beetle
  Ben's deck: 5 Punch
  Turn 9: Ana
  play The Joker
cases:
  - name: The foe discards
    lines: "Ben: discard Blue Beetle"
    power: 2
    piles:
      Ben's discard: Blue Beetle
  - name: The foe defends
    lines: "Ben: defend Blue Beetle"
    rule: defense
