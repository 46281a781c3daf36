format: 1
id: suicide-squad-score
standing: official
question: What are several Suicide Squads worth together?
answer: Their number times itself, since each one counts them all.
source: 2012 rulebook, p. 13
cards: [Suicide Squad]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ana's discard: 3 Suicide Squad
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength
  defeat Black Manta
cases:
  - name: Three score 9
    lines: "Result: Ana 17, Ben 0"
    scores: [17, 0]
  - name: Three are scored as 3
    lines: "Result: Ana 11, Ben 0"
    rule: score
