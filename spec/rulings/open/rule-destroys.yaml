format: 1
id: rule-destroys
standing: open
question: Does a player destroy a card that a mode's rule or a Crisis destroys?
readings:
  player: Yes, so abilities that trigger on destroying do.
  nobody: No. Only a card's or a Character's effect counts.
cards: [Deathstroke (forever-evil), Emperor Penguin]
position: |
  Sets: forever-evil, crisis-1
  Mode: crisis
  Player: Ana as Deathstroke (forever-evil)
  Player: Ben as Black Manta (forever-evil)
  Position: turn 9
  Crisis beaten: yes
  Nemesis: Ra's al Ghul, Crisis Anti-Monitor
  Line-Up: Grid, Vibe, Steel, Mallet, Giganta
  Ana's hand: Kick
  Turn 9: Ana
cases:
  - name: A bought Villain gives Deathstroke 1 Power
    lines: |
      play Kick
      buy Grid
    power: 1
  - name: A bought Villain gives Deathstroke nothing
    reading: nobody
    lines: |
      play Kick
      buy Grid
    power: 0
