format: 1
id: wonder-woman-draw
standing: open
question: When are Wonder Woman's extra cards drawn?
readings:
  with-hand: With the new hand.
  before-cleanup: Before the played cards are discarded.
cards: [Wonder Woman]
position: |
  Detail: full
  Player: Ana as Wonder Woman
  Player: Ben as Aquaman
  Position: turn 9
  Line-Up: Bane, Mera, Robin, Catwoman, Nth Metal
  Main deck: Lobo, Starro
  Nemesis: Ra's al Ghul, Lex Luthor
  Ana's hand: Doomsday
  Ana's discard: 6 Punch
  Ben's hand: 5 Punch
  Turn 9: Ana
  play Doomsday
  move Doomsday from hand to play
  buy Bane
  move Bane from Line-Up to discard
  end
cases:
  - name: The played Doomsday is in the shuffle
    lines: |
      move Doomsday from play to discard
      shuffle 6 Punch, Bane, Doomsday into deck
      move 6 Punch from deck to hand
      move Lobo from main deck to Line-Up
      Turn 10: Ben
    piles:
      Ana's deck: Bane, Doomsday
  - name: The played Doomsday misses the shuffle
    reading: before-cleanup
    lines: |
      shuffle 6 Punch, Bane into deck
      move Punch from deck to hand
      move Doomsday from play to discard
      move 5 Punch from deck to hand
      move Lobo from main deck to Line-Up
      Turn 10: Ben
    piles:
      Ana's deck: Bane
      Ana's discard: Doomsday
