format: 1
id: brainiac-even-deal
standing: official
question: How many cards does Brainiac's First Appearance deal to a player who had fewer than two?
answer: As many as that player put in.
source: 2012 rulebook, p. 12
cards: [Brainiac]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Brainiac, Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength
  defeat Ra's al Ghul
  nemesis Brainiac
  Turn 10: Ben
cases:
  - name: One card in, one card back
    lines: play Punch
    power: 1
    piles:
      Ben's hand: nothing
  - name: One card in, two back
    lines: play 2 Punch
    rule: card-not-there
