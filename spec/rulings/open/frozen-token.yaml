format: 1
id: frozen-token
standing: open
question: What does a Frozen token forbid?
readings:
  no-purchase: Buying the card. It may still be gained or destroyed.
  no-gain: Buying or gaining the card.
cards: [Cold Gun]
position: |
  Sets: forever-evil
  Player: Ana as Lex Luthor
  Player: Ben as Black Manta
  Position: turn 9
  Line-Up: Vibe, Grid, Steel, Mallet, Giganta
  Ana's hand: Cold Gun, Transmutation, Kick
  Turn 9: Ana
cases:
  - name: A frozen card is gained
    lines: |
      play Cold Gun
      freeze Vibe
      play Transmutation
      destroy Kick
      gain Vibe
    piles:
      Ana's discard: Vibe
  - name: A frozen card cannot be gained
    reading: no-gain
    lines: |
      play Cold Gun
      freeze Vibe
      play Transmutation
      destroy Kick
      gain Vibe
    rule: card-effect
