format: 1
id: crisis-turn-up
standing: open
question: Is the next Super-Villain face up while the next Crisis does what it does on arrival?
readings:
  crisis-first: No, he is turned up afterwards.
  together: Yes, so his Stack Ongoing applies.
cards: [Dimension Shift, Crisis Anti-Monitor]
position: |
  Sets: base, crisis-1
  Mode: crisis
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
  Nemesis: Deathstroke, Crisis Anti-Monitor
  Crisis: Dimension Shift
  Crisis beaten: yes
  Main deck: Bane, Lobo, Kid Flash, Starro, Cheetah
  Ana's hand: 2 Super Strength
  Ana's deck: 6 Punch
  Ben's deck: Punch
  Turn 9: Ana
cases:
  - name: A Hero that the Crisis brings costs nobody a Weakness
    lines: |
      play 2 Super Strength
      defeat Deathstroke
      end
      refill Bane
      crisis Dimension Shift
      refill Lobo, Kid Flash, Starro
    piles:
      Ana's deck: Punch
      Ben's deck: Punch
  - name: A Hero that the Crisis brings costs everyone a Weakness
    reading: together
    lines: |
      play 2 Super Strength
      defeat Deathstroke
      end
      refill Bane
      crisis Dimension Shift
      refill Lobo, Kid Flash, Starro
    piles:
      Ana's deck: Weakness, Punch
      Ben's deck: Weakness, Punch
