format: 1
id: riddler-power-or-cards
standing: official
question: Does The Riddler give his 1 Power in a turn in which he is used?
answer: No, only if he is never used.
source: 2012 rulebook, p. 13
cards: [The Riddler]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: The Riddler, Kick, Gorilla Grodd
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Unused, he helps pay for a Kick
    lines: |
      play Kick, The Riddler
      buy Kick
    power: 0
    piles:
      Ana's discard: Kick
  - name: His own Power pays for his use
    lines: |
      play Kick, The Riddler
      use The Riddler
      gain Lobo
    rule: afford
  - name: He is used and his Power is spent too
    lines: |
      play Kick, Gorilla Grodd, The Riddler
      use The Riddler
      gain Lobo
      buy Kick
    rule: afford
