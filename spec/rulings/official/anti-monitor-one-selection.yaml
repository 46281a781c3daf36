format: 1
id: anti-monitor-one-selection
standing: official
question: What may The Anti-Monitor destroy when he is played?
answer: Only cards of the Line-Up, all picked at once. The cards that replace them are safe.
source: 2012 rulebook, p. 11
cards: [The Anti-Monitor]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: The Anti-Monitor
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play The Anti-Monitor
cases:
  - name: Two cards are replaced
    lines: |
      destroy Bane, Mera
      refill Lobo, Starro
    power: 2
    piles:
      Line-Up: Catwoman, Robin, Nth Metal, Lobo, Starro
  - name: A replacement is destroyed too
    lines: |
      destroy Bane
      refill Lobo
      destroy Lobo
    rule: card-effect
  - name: A Kick is destroyed from its stack
    lines: destroy Kick from Kick stack
    rule: unexplained-move
