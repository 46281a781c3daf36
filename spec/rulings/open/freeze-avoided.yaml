format: 1
id: freeze-avoided
standing: open
question: Does Mr. Freeze destroy the Line-Up's Equipment if every player avoids his Attack?
readings:
  destroys: He does.
  spares: He does not.
cards: [Mr. Freeze (heroes-unite)]
position: |
  Sets: heroes-unite
  Player: Ana as Batgirl
  Player: Ben as Red Tornado
  Position: turn 9
  Nemesis: Vandal Savage, Mr. Freeze
  Line-Up: Batarang, Raven, Katana, Talon, Deadshot
  Ana's hand: 2 Brother Blood
  Ana's play area: Force Field
  Ben's play area: Force Field
  Turn 9: Ana
cases:
  - name: The Equipment is destroyed
    lines: |
      play 2 Brother Blood
      defeat Vandal Savage
      nemesis Mr. Freeze
      Ana: defend Force Field
      Ben: defend Force Field
    piles:
      Destroyed: Batarang
  - name: The Equipment stays
    reading: spares
    lines: |
      play 2 Brother Blood
      defeat Vandal Savage
      nemesis Mr. Freeze
      Ana: defend Force Field
      Ben: defend Force Field
    piles:
      Destroyed: nothing
