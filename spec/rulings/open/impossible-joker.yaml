format: 1
id: impossible-joker
standing: open
question: Does a player who avoids the Impossible Joker's First Appearance still receive cards?
readings:
  skipped: No, as with the base set's Joker.
  receives: Yes.
cards: [The Joker (Impossible Mode)]
position: |
  Sets: base, crisis-1
  Options: impossible
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Player: Cy as Batman
  Position: turn 9
  Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
  Nemesis: Ra's al Ghul, The Joker
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Kick
  Ben's hand: Blue Beetle
  Cy's hand: Doomsday
  Turn 9: Ana
cases:
  - name: Ana's Kick skips Ben and goes to Cy
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
      nemesis The Joker
      Ben: defend Blue Beetle
    piles:
      Ben's discard: nothing
      Cy's discard: Kick
  - name: Ben defends and still gets Ana's Kick
    reading: receives
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
      nemesis The Joker
      Ben: defend Blue Beetle
    piles:
      Ben's discard: Kick
      Cy's discard: nothing
