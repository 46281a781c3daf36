format: 1
id: crisis-self-removal
standing: open
question: Does a Crisis that removes itself wait until no Villain is in the Line-Up?
readings:
  waits: Yes, like any Crisis.
  at-once: No.
cards: [Rise of the Rot]
position: |
  Sets: base, crisis-1
  Mode: crisis
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Line-Up: Bane, Mera
  Nemesis: Deathstroke, Crisis Anti-Monitor
  Crisis: Rise of the Rot, Dimension Shift
  Weakness: Weakness
  Ana's hand: 2 Kick
  Ben's hand: 5 Punch
  Ben's discard: 19 Weakness
  Turn 9: Ana
cases:
  - name: The Weaknesses run out, and Bane keeps the Crisis there
    lines: |
      gain Weakness
      play Kick
    piles:
      Crisis: Rise of the Rot, Dimension Shift
  - name: It leaves once Bane is bought
    lines: |
      gain Weakness
      play 2 Kick
      buy Bane
    piles:
      Crisis: Dimension Shift
  - name: It leaves with Bane still in the Line-Up
    reading: at-once
    lines: |
      gain Weakness
      play Kick
    piles:
      Crisis: Dimension Shift
