format: 1
id: borrowed-ras
standing: open
question: Does a borrowed Ra's al Ghul go under his owner's deck?
readings:
  if-in-play: If he is still in play when the turn ends.
  even-if-returned: Yes, even if he was already returned.
  goes-home: No, he goes back like any borrowed card.
cards: [Ra's al Ghul, Starro, X-Ray Vision]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Nemesis: Lex Luthor, Parallax
  Ana's hand: Starro, X-Ray Vision
  Ana's deck: 5 Punch
  Ben's deck: Ra's al Ghul, Punch
  Turn 9: Ana
cases:
  - name: Borrowed by Starro, he goes under Ben's deck
    lines: |
      play Starro
      Ben: discard Ra's al Ghul
      play Ra's al Ghul by Starro
      end
    piles:
      Ben's deck: Punch, Ra's al Ghul
      Ben's discard: nothing
  - name: Returned by X-Ray Vision, he stays on top
    lines: |
      play X-Ray Vision
      play Ra's al Ghul by X-Ray Vision from Ben
      end
    piles:
      Ben's deck: Ra's al Ghul, Punch
  - name: He stays on top after Ana's turn, and goes under after Ben's
    position: |
      Player: Ana as Green Lantern
      Player: Ben as Aquaman
      Player: Cy as Batman
      Position: turn 9
      Nemesis: Lex Luthor, Parallax
      Ana's hand: X-Ray Vision
      Ana's deck: 6 Punch
      Ben's hand: Starro
      Ben's deck: 5 Punch
      Cy's deck: Ra's al Ghul, Punch
      Turn 9: Ana
    lines: |
      play X-Ray Vision
      play Ra's al Ghul by X-Ray Vision from Cy
      Turn 10: Ben
      play Starro
      Cy: discard Ra's al Ghul
      play Ra's al Ghul by Starro
      end
    piles:
      Cy's deck: Punch, Ra's al Ghul
  - name: Returned by X-Ray Vision, he still goes under
    reading: even-if-returned
    lines: |
      play X-Ray Vision
      play Ra's al Ghul by X-Ray Vision from Ben
      end
    piles:
      Ben's deck: Punch, Ra's al Ghul
  - name: Borrowed by Starro, he goes back to Ben's discard pile
    reading: goes-home
    lines: |
      play Starro
      Ben: discard Ra's al Ghul
      play Ra's al Ghul by Starro
      end
    piles:
      Ben's deck: Punch
      Ben's discard: Ra's al Ghul
