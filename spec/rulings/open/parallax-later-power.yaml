format: 1
id: parallax-later-power
standing: open
question: Does Parallax double Power that is made after him?
readings:
  doubled: Yes, for the rest of the turn.
  not-doubled: No, only the Power made so far.
source: The card, which does not say.
cards: [Parallax]
position: |
  Player: Ana as Batman
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: 2 Kick, Parallax
  Turn 9: Ana
cases:
  - name: A Kick after him gives 4
    lines: play Kick, Parallax, Kick
    power: 8
  - name: A Kick after him gives 2
    reading: not-doubled
    lines: play Kick, Parallax, Kick
    power: 6
  - name: Nothing is bought with Power that was not doubled
    reading: not-doubled
    lines: |
      play Kick, Parallax, Kick
      defeat Ra's al Ghul
    rule: afford
