format: 1
id: nemesis-is-villain
standing: official
question: Does a Nemesis count as a Villain when it is played?
answer: Yes. Villain is its card type, so Arkham Asylum draws for it.
source: 2012 rulebook, pp. 2, 8
cards: [Arkham Asylum, Ra's al Ghul]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Sinestro, Parallax
  Ana's hand: Ra's al Ghul
  Ana's deck: Kick, 4 Punch
  Ana's play: Arkham Asylum
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: The Asylum draws for Ra's al Ghul
    lines: play Ra's al Ghul
    power: 3
    piles:
      Ana's hand: Kick
  - name: The draw is left out
    lines: |
      play Ra's al Ghul
      skip Arkham Asylum
    rule: location
