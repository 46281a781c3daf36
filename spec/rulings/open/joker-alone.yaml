format: 1
id: joker-alone
standing: open
question: What does the only victim of The Joker's First Appearance pass?
readings:
  nothing: Nothing.
  passes-to-self: A card, to their own discard pile.
cards: [The Joker]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
  Nemesis: Ra's al Ghul, The Joker
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: Blue Beetle
  Turn 9: Ana
cases:
  - name: Ben defends, and Ana keeps her hand
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
      nemesis The Joker
      Ben: defend Blue Beetle
    piles:
      Ana's hand: 5 Punch
  - name: Ben defends, and Ana passes to herself
    reading: passes-to-self
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
      nemesis The Joker
      Ben: defend Blue Beetle
    piles:
      Ana's hand: 4 Punch
      Ana's discard: 2 Super Strength, Ra's al Ghul, Punch
