format: 1
id: mera-checks-once
standing: official
question: When does Mera look at the discard pile?
answer: As she is played. What reaches the pile afterwards takes nothing from her.
source: 2012 rulebook, p. 13
cards: [Mera]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Lobo, Robin, Nth Metal
  Ana's hand: 2 Mera
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Mera
  buy Kick
cases:
  - name: The first gives 4 and the second 2
    lines: play Mera
    power: 3
  - name: The second is counted as 4
    lines: |
      play Mera
      buy Bane
    rule: afford
