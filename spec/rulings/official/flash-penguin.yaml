format: 1
id: flash-penguin
standing: official
question: When does The Flash draw his extra card for The Penguin?
answer: >-
  Last: two cards are drawn, two are discarded, and then comes the extra one.
source: 2012 rulebook, p. 10
cards: [The Flash, The Penguin]
position: |
  Player: Ana as The Flash
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: The Penguin
  Ana's deck: 2 Punch, Kick
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play The Penguin
cases:
  - name: The third card is kept
    lines: discard 2 Punch
    piles:
      Ana's hand: Kick
  - name: The third card is one of the discards
    lines: discard Kick, Punch
    rule: card-effect
