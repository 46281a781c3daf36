format: 1
id: jonn-face-down
standing: open
question: What does J'onn J'onzz do while the top Nemesis is face down?
readings:
  nothing: Nothing.
  plays-it: He plays it all the same.
cards: [J'onn J'onzz]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Nemesis: Ra's al Ghul, Lex Luthor
  Ana's hand: 2 Super Strength, J'onn J'onzz
  Ana's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: After a defeat he does nothing
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      play J'onn J'onzz
    piles:
      Ana's hand: nothing
  - name: After a defeat he may not play the next Nemesis
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      play J'onn J'onzz
      play Lex Luthor by J'onn J'onzz
    rule: card-effect
  - name: After a defeat he plays the next Nemesis
    reading: plays-it
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      play J'onn J'onzz
      play Lex Luthor by J'onn J'onzz
    piles:
      Ana's hand: 3 Punch
