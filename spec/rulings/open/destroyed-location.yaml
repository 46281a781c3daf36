format: 1
id: destroyed-location
standing: open
question: Do the abilities of a Location that its player destroys last until the turn ends?
readings:
  stops: No. They stop at once.
  lasts: Yes.
cards: [Bane (forever-evil)]
position: |
  Sets: forever-evil
  Player: Ana as Bane
  Player: Ben as Black Manta
  Position: turn 9
  Ana's hand: Happy Harbor, Power Girl
  Turn 9: Ana
cases:
  - name: Happy Harbor gives nothing
    lines: |
      play Happy Harbor
      use Bane
      destroy Happy Harbor
      play Power Girl
    power: 5
  - name: Happy Harbor still gives its Power
    reading: lasts
    lines: |
      play Happy Harbor
      use Bane
      destroy Happy Harbor
      play Power Girl
    power: 6
