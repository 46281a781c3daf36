format: 1
id: dark-knight-catwoman
standing: official
question: Which card may Dark Knight put in hand, and must Catwoman come first?
answer: Any one card bought or gained that turn. The two may be played in either order.
source: 2012 rulebook, p. 12
cards: [Dark Knight, Catwoman]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: Dark Knight, Catwoman
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Catwoman first, and a card bought earlier
    lines: |
      play Catwoman
      buy Catwoman
      play Dark Knight
      put Catwoman in hand
    piles:
      Ana's hand: Catwoman
      Ana's discard: Nth Metal
  - name: Catwoman second
    lines: |
      play Dark Knight, Catwoman
      put Nth Metal in hand
    power: 4
    piles:
      Ana's hand: Nth Metal
  - name: A card bought after both
    lines: |
      play Dark Knight, Catwoman
      buy Bane
      put Bane in hand
    piles:
      Ana's hand: Bane
  - name: Without Catwoman
    lines: |
      play Dark Knight
      put Nth Metal in hand
    rule: card-effect
