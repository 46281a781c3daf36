format: 1
id: end-of-turn-order
standing: assumed
question: When do the effects of the end of a turn resolve?
readings:
  edition-2017: After the hand is discarded and before the played cards are, as in the 2017 and 2020 rulebooks.
  edition-2013: Before anything is discarded, as in the 2013 rulebook.
  edition-2012: After the hand and the played cards are discarded, and before the draw.
cards: [The Hourglass, Ra's al Ghul]
position: |
  Sets: base, crisis-1, crossover-1
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: Kick, The Hourglass
  Ana's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: The Hourglass's Kick joins the new hand
    lines: |
      play Kick, The Hourglass
      end
      put Kick in hand
    piles:
      Ana's hand: Kick, 5 Punch
  - name: The Kick comes back in time to be discarded with the old hand
    reading: edition-2013
    lines: |
      play Kick, The Hourglass
      end
      put Kick in hand
    piles:
      Ana's hand: 5 Punch
      Ana's discard: Kick, The Hourglass
  - name: The Kick has left play, and cannot come back
    reading: edition-2012
    lines: |
      play Kick, The Hourglass
      end
      put Kick in hand
    rule: unexplained-move
  - name: Ra's al Ghul goes under the deck by way of the discard pile
    reading: edition-2012
    position: |
      Detail: full
      Player: Ana as Green Lantern
      Player: Ben as Aquaman
      Position: turn 9
      Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
      Main deck: Lobo
      Nemesis: Lex Luthor, Parallax
      Ana's hand: Ra's al Ghul
      Ana's deck: 5 Punch
      Turn 9: Ana
    lines: |
      play Ra's al Ghul
      move Ra's al Ghul from hand to play
      end
      move Ra's al Ghul from play to discard
      move Ra's al Ghul from discard to bottom of deck
      move 5 Punch from deck to hand
      Turn 10: Ben
    piles:
      Ana's deck: Ra's al Ghul
