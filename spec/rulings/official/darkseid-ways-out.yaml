format: 1
id: darkseid-ways-out
standing: official
question: How does a player get past Darkseid's First Appearance?
answer: With a Defense, or by showing a Villain. Anyone else discards two cards of their own choice.
source: 2012 rulebook, p. 12
cards: [Darkseid]
position: |
  Player: Ana as Aquaman
  Player: Ben as Superman
  Position: turn 9
  Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
  Nemesis: Ra's al Ghul, Darkseid, Black Manta
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: Doomsday, Blue Beetle, Kick, 2 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Super Strength
  defeat Ra's al Ghul
  nemesis Darkseid
  Ana: discard 2 Punch
cases:
  - name: A Villain is shown
    lines: |
      Ben: reveal Doomsday
      Turn 10: Ben
    piles:
      Ben's hand: Doomsday, Blue Beetle, Kick, 2 Punch
  - name: A Defense is used
    lines: |
      Ben: defend Blue Beetle
      Turn 10: Ben
    piles:
      Ben's hand: Doomsday, Blue Beetle, Kick, 2 Punch
  - name: The victim picks the discards
    lines: |
      Ben: discard Kick, Punch
      Turn 10: Ben
    piles:
      Ben's hand: Doomsday, Blue Beetle, Punch
  - name: A player with no Villain keeps five cards
    position: |
      Player: Ana as Aquaman
      Player: Ben as Superman
      Position: turn 9
      Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
      Nemesis: Ra's al Ghul, Darkseid, Black Manta
      Ana's hand: 2 Super Strength
      Ana's deck: 5 Punch
      Ben's hand: 5 Punch
      Ben's deck: 5 Punch
      Turn 9: Ana
      play 2 Super Strength
      defeat Ra's al Ghul
      nemesis Darkseid
    lines: |
      Turn 10: Ben
      play 5 Punch
    rule: card-not-there
