format: 1
id: location-arrives-late
standing: official
question: Does a Location draw in a turn whose first matching card was played before it?
answer: No. That turn's first match is past.
source: 2012 rulebook, pp. 9, 13
cards: [The Watchtower]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Ana's hand: The Watchtower, 2 Catwoman
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: The Location comes first
    lines: play The Watchtower, 2 Catwoman
    piles:
      Ana's hand: Punch
  - name: A Hero comes first
    lines: play Catwoman, The Watchtower, Catwoman
    piles:
      Ana's hand: nothing
  - name: The second Hero draws
    lines: |
      play Catwoman, The Watchtower, Catwoman
      draw Punch
    rule: unexplained-move
