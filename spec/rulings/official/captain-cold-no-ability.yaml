format: 1
id: captain-cold-no-ability
standing: official
question: Does a Character that Captain Cold turned face down do anything?
answer: No. It has no ability until it is face up again.
source: 2012 rulebook, p. 12
cards: [Captain Cold, Superman]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Captain Cold, Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: Kick, 4 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength
  defeat Ra's al Ghul
  nemesis Captain Cold
  Turn 10: Ben
  play Kick
cases:
  - name: Superman adds nothing to a Kick
    power: 2
  - name: His Power is spent all the same
    lines: buy Mera
    rule: afford
