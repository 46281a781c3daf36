format: 1
id: put-is-gain
standing: open
question: Is a card that Supergirl or Sinestro puts into your hand gained?
readings:
  not-gained: No.
  gained: Yes.
cards: [Supergirl, Sinestro, Aquaman, Wonder Woman]
position: |
  Player: Ana as Aquaman
  Player: Ben as Batman
  Position: turn 9
  Ana's hand: Supergirl
  Ana's deck: Punch
  Turn 9: Ana
cases:
  - name: Supergirl's Kick goes to the hand
    lines: |
      play Supergirl
      put Kick in hand
    piles:
      Ana's hand: Kick
  - name: Aquaman cannot send Supergirl's Kick to his deck
    lines: |
      play Supergirl
      put Kick on deck
    rule: card-effect
  - name: Aquaman sends Supergirl's Kick to his deck
    reading: gained
    lines: |
      play Supergirl
      put Kick on deck
    piles:
      Ana's deck: Kick, Punch
  - name: Sinestro's Villain earns Wonder Woman no card
    position: |
      Player: Ana as Wonder Woman
      Player: Ben as Aquaman
      Position: turn 9
      Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
      Main deck: Bane, Lobo
      Ana's hand: Sinestro
      Ana's deck: 7 Punch
      Turn 9: Ana
    lines: |
      play Sinestro
      reveal Bane
      end
    piles:
      Ana's hand: 5 Punch
  - name: Sinestro's Villain earns Wonder Woman a card
    reading: gained
    position: |
      Player: Ana as Wonder Woman
      Player: Ben as Aquaman
      Position: turn 9
      Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
      Main deck: Bane, Lobo
      Ana's hand: Sinestro
      Ana's deck: 7 Punch
      Turn 9: Ana
    lines: |
      play Sinestro
      reveal Bane
      end
    piles:
      Ana's hand: 6 Punch
