format: 1
id: starro-no-location
standing: official
question: May Starro's player play a Location that his Attack discards?
answer: No. It stays in its owner's discard pile.
source: The cards' own text
cards: [Starro, The Batcave]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Starro
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: The Batcave, Punch
  Turn 9: Ana
  play Starro
  Ben: discard The Batcave
cases:
  - name: The Location is only discarded
    piles:
      Ben's discard: The Batcave
  - name: The Location is played
    lines: play The Batcave by Starro
    rule: card-effect
