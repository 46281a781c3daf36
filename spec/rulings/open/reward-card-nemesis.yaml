format: 1
id: reward-card-nemesis
standing: open
question: Where does a Nemesis go that is defeated with a Reward card?
readings:
  discard-pile: To the discard pile.
  score-pile: To the score pile.
position: |
  Sets: base, jld-expansion, practice
  Options: nemesis-rewards
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Nemesis: Ra's al Ghul, Lex Luthor
  Reward stack: Spoils, Small Favours
  Ana's hand: 2 Super Strength
  Turn 9: Ana
cases:
  - name: He joins the Reward's Kick in the discard pile
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      reward 8
    piles:
      Ana's discard: Ra's al Ghul, Kick
      Ana's score pile: nothing
  - name: He goes to the score pile
    reading: score-pile
    lines: |
      play 2 Super Strength
      defeat Ra's al Ghul
      reward 8
    piles:
      Ana's discard: Kick
      Ana's score pile: Ra's al Ghul
