format: 1
id: bane-window
standing: open
question: When may Bane destroy the turn's first card?
readings:
  all-turn: At any later time that turn.
  at-once: Only before another card is played.
cards: [Bane]
position: |
  Sets: forever-evil
  Player: Ana as Bane
  Player: Ben as Black Manta
  Position: turn 9
  Ana's hand: Kick, Punch
  Turn 9: Ana
cases:
  - name: He destroys it after a later card
    lines: |
      play Kick, Punch
      use Bane
      destroy Kick
    power: 5
  - name: After a later card it is too late
    reading: at-once
    lines: |
      play Kick, Punch
      use Bane
      destroy Kick
    rule: card-effect
