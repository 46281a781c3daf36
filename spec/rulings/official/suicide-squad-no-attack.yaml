format: 1
id: suicide-squad-no-attack
standing: official
question: Can the third Suicide Squad of a turn be defended against?
answer: No. The discard is not an Attack.
source: The cards' own text
cards: [Suicide Squad, Blue Beetle]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: 3 Suicide Squad
  Ana's deck: 5 Punch
  Ben's hand: Blue Beetle, Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 3 Suicide Squad
cases:
  - name: The Defense goes with the hand
    power: 6
    piles:
      Ben's discard: Blue Beetle, Punch
  - name: The foe defends
    lines: "Ben: defend Blue Beetle"
    rule: defense
