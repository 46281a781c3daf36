format: 1
id: lineup-nemesis
standing: open
question: Does a discount on defeating a Nemesis apply to one that lies in the Line-Up?
readings:
  full-price: No, that one is bought and not defeated.
  discounted: Yes.
cards: [Green Arrow's Bow]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Line-Up: Lex Luthor, Mera, Robin, Catwoman, Bane
  Ana's hand: Green Arrow's Bow, 2 Super Strength
  Turn 9: Ana
cases:
  - name: Lex Luthor costs 10 there
    lines: |
      play Green Arrow's Bow, 2 Super Strength
      buy Lex Luthor
    power: 2
  - name: Lex Luthor costs 8 there
    reading: discounted
    lines: |
      play Green Arrow's Bow, 2 Super Strength
      buy Lex Luthor
    power: 4
