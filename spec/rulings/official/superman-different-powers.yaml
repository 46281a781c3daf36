format: 1
id: superman-different-powers
standing: official
question: Does Superman get Power for a second copy of a Super Power?
answer: No. Each name counts once a turn.
source: The cards' own text
cards: [Superman, Kick]
position: |
  Player: Ana as Superman
  Player: Ben as Batman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: 2 Kick, Super Strength
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Two names give 2
    lines: play 2 Kick, Super Strength
    power: 11
  - name: Two Kicks are counted as 6
    lines: |
      play 2 Kick
      buy Kick, Kick
    rule: afford
