format: 1
id: man-of-steel-play-at-once
standing: official
question: Can the Super Powers that Man of Steel brings back be played that turn?
answer: Yes, like any other cards in hand.
source: 2012 rulebook, p. 12
cards: [Man of Steel]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Man of Steel
  Ana's deck: 5 Punch
  Ana's discard: 2 Kick, Catwoman
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Man of Steel
cases:
  - name: Both Kicks are played
    lines: play 2 Kick
    power: 7
    piles:
      Ana's discard: Catwoman
  - name: A Hero comes back with them
    lines: play Catwoman
    rule: card-not-there
