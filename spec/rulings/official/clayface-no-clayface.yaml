format: 1
id: clayface-no-clayface
standing: official
question: May Clayface play another Clayface again?
answer: No. He must pick some other card.
source: 2012 rulebook, p. 12
cards: [Clayface]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Kick, 2 Clayface
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Kick, Clayface
  play Kick by Clayface
  play Clayface
cases:
  - name: Both pick the Kick
    lines: play Kick by Clayface
    power: 6
  - name: The second picks the first
    lines: play Clayface by Clayface
    rule: card-effect
