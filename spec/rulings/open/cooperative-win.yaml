format: 1
id: cooperative-win
standing: open
question: Does a card that says that you win the game win a cooperative game?
readings:
  team-wins: Yes, for the team.
  ignored: No.
cards: [Kyle Rayner (heroes-unite)]
position: |
  Sets: heroes-unite, crisis-1
  Mode: crisis
  Player: Ana as Batgirl
  Player: Ben as Red Tornado
  Position: turn 9
  Crisis beaten: yes
  Nemesis: Ra's al Ghul, Crisis Anti-Monitor
  Ana's hand: Green Lantern Power Ring, Blue Lantern Power Ring, Indigo Tribe Power Ring, Kyle Rayner
  Turn 9: Ana
cases:
  - name: Kyle Rayner wins for the team
    lines: |
      play Green Lantern Power Ring, Blue Lantern Power Ring, Indigo Tribe Power Ring, Kyle Rayner
      Result: win
  - name: The game goes on
    reading: ignored
    lines: |
      play Green Lantern Power Ring, Blue Lantern Power Ring, Indigo Tribe Power Ring, Kyle Rayner
      Result: win
    rule: crisis-end
