format: 1
id: replay-counts
standing: open
question: Is a card that Clayface plays again a new play?
readings:
  new-play: Yes, for counts and triggers.
  text-only: No, only its text repeats.
cards: [Clayface, Batman, Suicide Squad]
position: |
  Player: Ana as Batman
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: Utility Belt, Clayface, 2 Suicide Squad
  Ben's hand: Kick
  Turn 9: Ana
cases:
  - name: Batman is paid twice for one Equipment
    lines: |
      play Utility Belt, Clayface
      play Utility Belt by Clayface
    power: 6
  - name: A replayed Suicide Squad is one of the three
    lines: |
      play Suicide Squad, Clayface
      play Suicide Squad by Clayface
      play Suicide Squad
    piles:
      Ben's hand: nothing
  - name: Batman is paid once
    reading: text-only
    lines: |
      play Utility Belt, Clayface
      play Utility Belt by Clayface
    power: 5
  - name: A replayed Suicide Squad is not one of the three
    reading: text-only
    lines: |
      play Suicide Squad, Clayface
      play Suicide Squad by Clayface
      play Suicide Squad
    piles:
      Ben's hand: Kick
