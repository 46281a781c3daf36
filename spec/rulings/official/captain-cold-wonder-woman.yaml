format: 1
id: captain-cold-wonder-woman
standing: official
question: Does a face-down Wonder Woman draw a card for defeating Captain Cold?
answer: No. She was face down when he was bought.
source: 2012 rulebook, p. 12
cards: [Captain Cold, Wonder Woman]
position: |
  Player: Ana as Wonder Woman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Mera, Robin, Nth Metal, Kid Flash
  Nemesis: Captain Cold, Lex Luthor, Parallax
  Face down: Ana
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch, Kick
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength
  defeat Captain Cold
  nemesis Lex Luthor
  Turn 10: Ben
  Turn 11: Ana
cases:
  - name: Her new hand has five cards
    piles:
      Ana's hand: 5 Punch
  - name: A sixth card is played
    lines: play Kick
    rule: card-not-there
