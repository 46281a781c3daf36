format: 1
id: atrocitus-private-card
standing: official
question: Must the card that Atrocitus puts under a Character be shown?
answer: No, it is private. It is still out of its owner's hand.
source: 2012 rulebook, p. 11
cards: [Atrocitus]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Atrocitus, Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength
  defeat Ra's al Ghul
  nemesis Atrocitus
  Turn 10: Ben
cases:
  - name: Play goes on with no card named
    lines: play 4 Punch
    power: 4
  - name: All five cards are played
    lines: play 5 Punch
    rule: card-not-there
