format: 1
id: anti-monitor-long-lineup
standing: official
question: Can The Anti-Monitor's First Appearance leave more than five cards in the Line-Up?
answer: Yes. They all stay, and no card is added until fewer than five are left.
source: 2012 rulebook, p. 11
cards: [The Anti-Monitor]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, The Anti-Monitor, Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: Kick, 4 Punch
  Ben's hand: Lobo, 4 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength
  defeat Ra's al Ghul
  nemesis The Anti-Monitor
  Ana: put Kick in Line-Up
  Ben: put Lobo in Line-Up
  Turn 10: Ben
cases:
  - name: The Line-Up has seven cards
    piles:
      Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal, Kick, Lobo
  - name: A Line-Up of six is refilled
    lines: |
      play 2 Punch
      buy Catwoman
      refill Starro
      Turn 11: Ana
    rule: end-of-turn
