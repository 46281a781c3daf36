format: 1
id: doctor-occult-wrong-guess
standing: official
question: What does Doctor Occult give for a wrong guess?
answer: 2 Power. The rest of his text is not at hand, so a game with him is taken on trust.
source: Justice League Dark Expansion rulebook
cards: [Doctor Occult]
position: |
  Sets: base, jld-expansion
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Lex Luthor, Parallax
  Ana's hand: Doctor Occult
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play Doctor Occult
  choose wrong
cases:
  - name: A wrong guess gives 2
    lines: power 2
    verdict: undetermined
    rule: unknown-card
    power: 2
