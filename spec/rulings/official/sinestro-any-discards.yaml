format: 1
id: sinestro-any-discards
standing: official
question: Must the cards discarded to Sinestro's First Appearance be the Heroes?
answer: No. The Heroes only set the number, and the player picks the cards.
source: 2012 rulebook, p. 13
cards: [Sinestro]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Sinestro, Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: 2 Kid Flash, 3 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength
  defeat Ra's al Ghul
  nemesis Sinestro
cases:
  - name: Two Punches go for two Heroes
    lines: |
      Ben: discard 2 Punch
      Turn 10: Ben
    piles:
      Ben's hand: 2 Kid Flash, Punch
  - name: Nothing is discarded
    lines: |
      Ben: discard nothing
      Turn 10: Ben
    rule: first-appearance
