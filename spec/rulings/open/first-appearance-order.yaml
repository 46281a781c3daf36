format: 1
id: first-appearance-order
standing: open
question: Whom does a First Appearance hit first?
readings:
  next-player: The player whose turn is next.
  defeater: The player who defeated the last Nemesis.
  first-listed: The player whom the log lists first.
cards: [Lex Luthor]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Line-Up: Bane, Mera, Robin, Catwoman, Nth Metal
  Nemesis: Ra's al Ghul, Lex Luthor
  Weakness: Weakness
  Destroyed: 19 Weakness
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Turn 9: Ana
cases:
  - name: Ben gets the last Weakness
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
      nemesis Lex Luthor
    piles:
      Ben's discard: Weakness
  - name: Ana gets the last Weakness
    reading: defeater
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
      nemesis Lex Luthor
    piles:
      Ana's discard: 2 Super Strength, Ra's al Ghul, Weakness
      Ben's discard: nothing
  - name: Ana, who is listed first, gets the last Weakness
    reading: first-listed
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
      nemesis Lex Luthor
    piles:
      Ben's discard: nothing
