format: 1
id: instead-of-draw
standing: open
question: What does the Character Robin give up when a card tells him to draw several?
readings:
  one: One of those cards.
  all: All of them.
cards: [Robin, The Fastest Man Alive]
position: |
  Sets: base, crisis-1
  Player: Ana as Robin
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: The Fastest Man Alive
  Ana's deck: 5 Punch
  Ana's discard: Batmobile
  Turn 9: Ana
cases:
  - name: He takes an Equipment and draws the other card
    lines: |
      play The Fastest Man Alive
      put Batmobile in hand
    piles:
      Ana's hand: Batmobile, Punch
  - name: He takes an Equipment and draws nothing
    reading: all
    lines: |
      play The Fastest Man Alive
      put Batmobile in hand
    piles:
      Ana's hand: Batmobile
