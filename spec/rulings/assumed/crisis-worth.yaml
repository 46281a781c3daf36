format: 1
id: crisis-worth
standing: assumed
question: What counts when a Crisis demands so much cost or Power worth of cards?
readings:
  at-least: Any cards that reach it. A card's Power is the most that it prints as a number.
  exactly: Only cards that add up to exactly that.
cards: [Identity Crisis]
position: |
  Sets: base, crisis-1
  Mode: crisis
  Player: Ana as Green Lantern
  Position: turn 9
  Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
  Nemesis: Deathstroke, Crisis Anti-Monitor
  Crisis: Identity Crisis, Dimension Shift
  Face down: Ana
  Ana's hand: Super Strength, Kick, Punch
  Turn 9: Ana
cases:
  - name: 7 Power meets a demand for 6
    lines: |
      beat Identity Crisis
      discard Super Strength, Kick
    piles:
      Crisis: Dimension Shift
  - name: 7 Power does not meet a demand for 6
    reading: exactly
    lines: |
      beat Identity Crisis
      discard Super Strength, Kick
    rule: crisis-attempt
  - name: 6 Power meets it
    reading: exactly
    lines: |
      beat Identity Crisis
      discard Super Strength, Punch
    piles:
      Crisis: Dimension Shift
