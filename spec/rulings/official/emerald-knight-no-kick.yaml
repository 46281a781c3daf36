format: 1
id: emerald-knight-no-kick
standing: official
question: May Emerald Knight borrow a Kick from its stack?
answer: No. That stack is not part of the Line-Up. He may borrow a Kick that lies in the Line-Up.
source: 2012 rulebook, p. 12
cards: [Emerald Knight, Kick]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Emerald Knight
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Emerald Knight
cases:
  - name: He borrows from the Line-Up
    lines: play Catwoman by Emerald Knight
    power: 2
  - name: He borrows from the Kick stack
    lines: play Kick by Emerald Knight
    rule: card-effect
