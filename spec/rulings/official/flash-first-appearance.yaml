format: 1
id: flash-first-appearance
standing: official
question: Does The Flash draw an extra card when his Defense against a First Appearance draws?
answer: No. A First Appearance falls between turns.
source: The designer's forum post
cards: [The Flash, Lasso of Truth]
position: |
  Player: Ana as The Flash
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Lex Luthor, Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: Lasso of Truth, 5 Punch, Kick
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength
  defeat Ra's al Ghul
  nemesis Lex Luthor
  Ana: defend Lasso of Truth
  Turn 10: Ben
  Turn 11: Ana
cases:
  - name: The Lasso draws one card
    piles:
      Ana's hand: 5 Punch
  - name: A second card is played
    lines: play Kick
    rule: card-not-there
