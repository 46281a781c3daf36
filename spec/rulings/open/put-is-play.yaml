format: 1
id: put-is-play
standing: open
question: Is a Location that a card puts into play also played?
readings:
  not-played: No. A log moves it with `put`.
  played: Yes. A log has a `play` for it.
cards: [Power of the Green]
position: |
  Sets: heroes-unite
  Player: Ana as Batgirl
  Player: Ben as Red Tornado
  Position: turn 9
  Ana's hand: Power of the Green, Black Adam
  Ana's discard: Oa
  Turn 9: Ana
cases:
  - name: Black Adam counts no Location
    lines: |
      play Power of the Green
      put Oa in play
      play Black Adam
    power: 7
  - name: Black Adam counts the Location
    reading: played
    lines: |
      play Power of the Green
      play Oa by Power of the Green
      play Black Adam
    power: 9
