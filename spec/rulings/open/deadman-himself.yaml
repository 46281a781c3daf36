format: 1
id: deadman-himself
standing: open
question: May Deadman, just gained, destroy a Deadman in the discard pile?
readings:
  may: Yes, even himself.
  may-not: No.
cards: [Deadman (heroes-unite)]
position: |
  Sets: heroes-unite
  Player: Ana as Batgirl
  Player: Ben as Red Tornado
  Position: turn 9
  Line-Up: Deadman, Raven, Katana, Talon, Skeets
  Ana's hand: Brother Blood
  Turn 9: Ana
cases:
  - name: He destroys himself
    lines: |
      play Brother Blood
      buy Deadman
      destroy Deadman from discard
    piles:
      Destroyed: Deadman
  - name: He cannot destroy himself
    reading: may-not
    lines: |
      play Brother Blood
      buy Deadman
      destroy Deadman from discard
    rule: card-effect
