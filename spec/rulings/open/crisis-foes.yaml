format: 1
id: crisis-foes
standing: open
sweeping: true
question: Who is a foe in Crisis mode?
readings:
  nobody: Nobody.
  other-players: The other players.
cards: [Avatar of the Rot, Captain Cold (Impossible Mode)]
position: |
  Sets: base, crisis-1
  Mode: crisis
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
  Nemesis: Deathstroke, Crisis Anti-Monitor
  Crisis: Arkham Breakout
  Ana's hand: Avatar of the Rot, Captain Cold
  Ben's hand: 5 Punch
  Ben's discard: Kid Flash
  Turn 9: Ana
cases:
  - name: An Attack passes a teammate by
    lines: play Avatar of the Rot
    piles:
      Ben's discard: Kid Flash
  - name: A teammate's Hero gives Captain Cold nothing
    lines: play Captain Cold
    power: 4
  - name: An Attack hits a teammate
    reading: other-players
    lines: play Avatar of the Rot
    piles:
      Ben's discard: Kid Flash, 2 Weakness
  - name: A teammate's Hero gives Captain Cold 1 more
    reading: other-players
    lines: play Captain Cold
    power: 5
