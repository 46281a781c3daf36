format: 1
id: ras-timing
standing: open
question: When does the Impossible Ra's al Ghul add his card to the Line-Up?
readings:
  before-cleanup: Before the hand is discarded, in the 2013 rulebook's order.
  before-draw: After the hand is discarded, in the 2017 rulebook's order.
  after-draw: After the new hand is drawn, with the turn's own card.
cards: [Ra's al Ghul (Impossible Mode), Arkham Breakout, Harley Quinn]
position: |
  Sets: base, crisis-1
  Mode: crisis
  Player: Ana as Green Lantern
  Position: turn 9
  Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
  Nemesis: Ra's al Ghul, Crisis Anti-Monitor
  Crisis: Arkham Breakout
  Main deck: Harley Quinn, Kid Flash, Lobo
  Ana's hand: Vulnerability
  Ana's deck: 6 Punch
  Turn 9: Ana
cases:
  - name: Harley Quinn attacks while the discard pile is empty
    lines: |
      end
      refill Harley Quinn, Kid Flash
    piles:
      Ana's hand: 5 Punch
      Ana's deck: Punch
      Ana's discard: Vulnerability
  - name: Harley Quinn puts the discarded card back in time for the draw
    reading: before-draw
    lines: |
      end
      refill Harley Quinn, Kid Flash
    piles:
      Ana's hand: Vulnerability, 4 Punch
      Ana's deck: 2 Punch
      Ana's discard: nothing
  - name: Harley Quinn puts the discarded card back after the draw
    reading: after-draw
    lines: |
      end
      refill Harley Quinn, Kid Flash
    piles:
      Ana's hand: 5 Punch
      Ana's deck: Vulnerability, Punch
      Ana's discard: nothing
