format: 1
id: defenders-compared
standing: open
question: Does the hand of a player who avoids Arkillo's Attack count towards the highest total?
readings:
  left-out: No. Only those who are hit are compared.
  compared: Yes, so the others may gain nothing.
cards: [Arkillo (heroes-unite)]
position: |
  Sets: heroes-unite
  Player: Ana as Batgirl
  Player: Ben as Red Tornado
  Position: turn 9
  Nemesis: Vandal Savage, Arkillo
  Line-Up: Batarang, Raven, Katana, Talon, Deadshot
  Ana's hand: 2 Brother Blood
  Ana's deck: 5 Punch
  Ben's hand: Kick
  Ben's play area: Force Field
  Turn 9: Ana
cases:
  - name: The only player hit has the highest total
    lines: |
      play 2 Brother Blood
      defeat Vandal Savage
      nemesis Arkillo
      Ben: defend Force Field
    piles:
      Ana's discard: 2 Brother Blood, Vandal Savage, 3 Weakness
  - name: The defender has the highest total
    reading: compared
    lines: |
      play 2 Brother Blood
      defeat Vandal Savage
      nemesis Arkillo
      Ben: defend Force Field
    piles:
      Ana's discard: 2 Brother Blood, Vandal Savage
