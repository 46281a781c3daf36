format: 1
id: magic-destroys-its-card
standing: official
question: Does the Power of a card that Magic plays again stay once the card is destroyed?
answer: Yes, from both plays. The card has to be destroyed.
source: The cards' own text
cards: [Magic, Kick]
position: |
  Sets: base, crisis-1
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Kick, Magic
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Kick, Magic
cases:
  - name: A Kick gives 4 and is gone
    lines: play Kick by Magic
    power: 4
    piles:
      Destroyed: Kick
  - name: A card that was not played is picked
    lines: play Punch by Magic
    rule: card-effect
