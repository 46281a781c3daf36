format: 1
id: resolving-counts
standing: open
question: Has a card been played while it is still resolving?
readings:
  already: Yes.
  not-yet: Only once it has finished.
cards: [Emerald Knight, Batmobile]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Line-Up: Batmobile, Mera, Robin, Catwoman, Bane
  Ana's hand: Emerald Knight, Kick
  Ana's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: The borrowed Batmobile is the second card played
    lines: |
      play Emerald Knight
      play Batmobile by Emerald Knight
    power: 1
    piles:
      Ana's hand: Kick
  - name: The borrowed Batmobile is the first card played
    reading: not-yet
    lines: |
      play Emerald Knight
      play Batmobile by Emerald Knight
    power: 0
    piles:
      Ana's hand: 5 Punch
