format: 1
id: look-reshuffles
standing: assumed
question: Does looking at the top of an empty deck reshuffle it?
readings:
  reshuffles: Yes, as revealing does.
  sees-nothing: No, there is nothing to see.
cards: [Nth Metal]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: Nth Metal
  Ana's discard: Kick
  Turn 9: Ana
cases:
  - name: The discard pile becomes the deck
    lines: play Nth Metal
    piles:
      Ana's deck: Kick
      Ana's discard: nothing
  - name: The discard pile stays where it is
    reading: sees-nothing
    lines: play Nth Metal
    piles:
      Ana's deck: nothing
      Ana's discard: Kick
