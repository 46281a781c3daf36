format: 1
id: trident-window
standing: open
question: Which gains does Aquaman's Trident cover?
readings:
  later-only: Those after it is played.
  earlier-too: Any that turn.
cards: [Aquaman's Trident]
position: |
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Ana's hand: Doomsday, Aquaman's Trident
  Ana's deck: Punch
  Turn 9: Ana
cases:
  - name: A Kick bought after it goes on the deck
    lines: |
      play Doomsday, Aquaman's Trident
      buy Kick
      put Kick on deck
    piles:
      Ana's deck: Kick, Punch
  - name: A Kick bought before it cannot
    lines: |
      play Doomsday
      buy Kick
      play Aquaman's Trident
      put Kick on deck
    rule: unexplained-move
  - name: A Kick bought before it goes on the deck
    reading: earlier-too
    lines: |
      play Doomsday
      buy Kick
      play Aquaman's Trident
      put Kick on deck
    piles:
      Ana's deck: Kick, Punch
