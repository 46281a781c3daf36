format: 1
id: tie-more-nemeses
standing: official
question: Who wins when the scores are level?
answer: The player with more Nemesis cards.
source: 2012 rulebook, p. 6
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Ben's discard: 8 Kick
  Turn 9: Ana
  play 2 Super Strength
  defeat Black Manta
cases:
  - name: One Nemesis beats none
    lines: "Result: Ana 8, Ben 8"
    scores: [8, 8]
    placings: [1, 2]
