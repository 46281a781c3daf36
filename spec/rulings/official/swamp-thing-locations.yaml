format: 1
id: swamp-thing-locations
standing: official
question: Does Swamp Thing give more for a second Location?
answer: No. He gives 5 with one or with several.
source: 2012 rulebook, p. 13
cards: [Swamp Thing]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Swamp Thing
  Ana's deck: 5 Punch
  Ana's play: The Batcave, Arkham Asylum
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Swamp Thing
cases:
  - name: Two Locations give 5
    power: 5
  - name: They are counted as 10
    lines: defeat Ra's al Ghul
    rule: afford
