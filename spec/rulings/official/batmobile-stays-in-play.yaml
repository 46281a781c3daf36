format: 1
id: batmobile-stays-in-play
standing: official
question: Is a Batmobile that opens the turn discarded with the hand?
answer: No. It stays in play, so a reshuffle for the five new cards leaves it out.
source: 2012 rulebook, p. 11
cards: [Batmobile]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Batmobile, 5 Kick
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Batmobile
cases:
  - name: Only the old hand comes back
    lines: play 5 Kick
    power: 10
    piles:
      Ana's play: Batmobile, 5 Kick
  - name: It is drawn and played again
    lines: play Batmobile
    rule: card-not-there
