format: 1
id: reward-nemesis-cost
standing: open
question: Which of a Nemesis's costs limits a Reward?
readings:
  printed: The printed one.
  modified: Its price, after modifiers.
cards: [Green Arrow's Bow]
position: |
  Sets: base, jld-expansion, practice
  Options: nemesis-rewards
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Nemesis: Lex Luthor, Parallax
  Reward stack: Small Favours, Spoils
  Ana's hand: Green Arrow's Bow, 2 Super Strength
  Ana's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Lex Luthor, defeated for 8, earns the Reward of cost 10
    lines: |
      play Green Arrow's Bow, 2 Super Strength
      defeat Lex Luthor
      reward 10
    piles:
      Ana's hand: Punch
  - name: Lex Luthor, defeated for 8, does not earn it
    reading: modified
    lines: |
      play Green Arrow's Bow, 2 Super Strength
      defeat Lex Luthor
      reward 10
    rule: reward-cost
