format: 1
id: surge
standing: assumed
question: What does Surge do?
readings:
  adds-a-card: It adds the main deck's top card to the Line-Up.
  destroys-a-card: It destroys the main deck's top card.
cards: [Golden Age Crisis]
position: |
  Sets: base, crisis-1
  Mode: crisis
  Options: golden-age
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Player: Cy as Batman
  Position: turn 9
  Line-Up: Mera
  Nemesis: Deathstroke, Crisis Anti-Monitor
  Crisis: Arkham Breakout
  Main deck: Doomsday, Kid Flash, Cheetah
  Ana's hand: Punch
  Ana's deck: 5 Punch
  Turn 9: Ana
cases:
  - name: Doomsday is held back, and the next card joins the Line-Up
    lines: end
    piles:
      Line-Up: Mera, Kid Flash
      Destroyed: nothing
  - name: Doomsday is held back, and the next card is destroyed
    reading: destroys-a-card
    lines: end
    piles:
      Line-Up: Mera
      Destroyed: Kid Flash
