format: 1
id: negative-vp
standing: open
question: Does Constantine take VP away for destroying a card with negative VP?
readings:
  gains-none: No. Nothing is gained.
  loses: Yes.
cards: [Constantine (forever-evil)]
position: |
  Sets: forever-evil
  Player: Ana as Lex Luthor
  Player: Ben as Black Manta
  Position: turn 9
  VP tokens: Ana 2
  Ana's hand: Constantine
  Ana's deck: Punch, Kick, Weakness
  Turn 9: Ana
cases:
  - name: No VP is lost
    lines: |
      play Constantine
      reveal Punch, Kick, Weakness
      draw Kick
      destroy Weakness
      lose 1 VP
    rule: card-effect
  - name: A VP is lost
    reading: loses
    lines: |
      play Constantine
      reveal Punch, Kick, Weakness
      draw Kick
      destroy Weakness
      lose 1 VP
    piles:
      Destroyed: Weakness
