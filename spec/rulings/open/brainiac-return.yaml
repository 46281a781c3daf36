format: 1
id: brainiac-return
standing: open
question: Where does a foe's card end up after Brainiac plays it?
readings:
  discard-pile: In its owner's discard pile.
  hand: Back in its owner's hand.
cards: [Brainiac]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: Brainiac
  Ana's deck: 5 Punch
  Ben's hand: Kick
  Turn 9: Ana
cases:
  - name: Ben's Kick ends in his discard pile
    lines: |
      play Brainiac
      play Kick by Brainiac from Ben
      end
    piles:
      Ben's hand: nothing
      Ben's discard: Kick
  - name: Ben's Kick ends in his hand
    reading: hand
    lines: |
      play Brainiac
      play Kick by Brainiac from Ben
      end
    piles:
      Ben's hand: Kick
      Ben's discard: nothing
