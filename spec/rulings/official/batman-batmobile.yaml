format: 1
id: batman-batmobile
standing: official
question: Does Batman get his Power for a Batmobile that redraws the hand?
answer: Yes. He gets 1 whichever thing the Batmobile does.
source: 2012 rulebook, p. 11
cards: [Batman, Batmobile]
position: |
  Player: Ana as Batman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Batmobile, Punch
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Played first
    lines: play Batmobile
    power: 1
    piles:
      Ana's hand: 5 Punch
  - name: Played second
    lines: play Punch, Batmobile
    power: 3
  - name: Played first, it gives no Power of its own
    lines: |
      play Batmobile
      buy Catwoman
    rule: afford
