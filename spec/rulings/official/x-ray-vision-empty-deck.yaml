format: 1
id: x-ray-vision-empty-deck
standing: official
question: What does X-Ray Vision show of a foe whose deck is empty?
answer: The top card after that foe has shuffled their discard pile into a new deck.
source: 2012 rulebook, p. 13
cards: [X-Ray Vision]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: X-Ray Vision
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's discard: Kick
  Turn 9: Ana
  play X-Ray Vision
cases:
  - name: The discarded Kick comes up
    lines: play Kick by X-Ray Vision from Ben
    power: 2
    piles:
      Ben's deck: Kick
      Ben's discard: nothing
  - name: A card of the foe's hand comes up
    lines: play Punch by X-Ray Vision from Ben
    rule: card-effect
