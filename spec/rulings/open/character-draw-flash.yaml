format: 1
id: character-draw-flash
standing: open
question: Does a draw from another Character set off The Flash?
readings:
  not-triggered: No.
  triggered: Yes.
cards: [The Flash, Cyborg]
position: |
  Mode: two-heroes
  Player: Ana as The Flash, Cyborg
  Player: Ben as Batman, Superman
  Position: turn 9
  Ana's hand: Utility Belt
  Ana's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Cyborg's draw brings one card
    lines: play Utility Belt
    piles:
      Ana's hand: Punch
  - name: Cyborg's draw brings a second card
    reading: triggered
    lines: play Utility Belt
    piles:
      Ana's hand: 2 Punch
