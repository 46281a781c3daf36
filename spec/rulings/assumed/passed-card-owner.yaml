format: 1
id: passed-card-owner
standing: assumed
question: Who owns a card that was passed or dealt to another player?
readings:
  receiver: The player who got it. A borrowed card keeps its owner.
  giver: The player who gave it, who scores it while the other has it.
cards: [The Joker]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Ended: time
  Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
  Nemesis: Ra's al Ghul, The Joker
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch
  Ben's hand: Doomsday
  Turn 9: Ana
cases:
  - name: Ana scores the Doomsday that Ben passed her
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
      nemesis The Joker
      Ana: pass Punch
      Ben: pass Doomsday
    scores: [9, 0]
  - name: Ben scores the Doomsday that he passed
    reading: giver
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      end
      nemesis The Joker
      Ana: pass Punch
      Ben: pass Doomsday
    scores: [7, 2]
