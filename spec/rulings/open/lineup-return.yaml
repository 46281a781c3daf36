format: 1
id: lineup-return
standing: open
question: Does a borrowed card enter the Line-Up when it goes back there?
readings:
  returns: No, it sets nothing off.
  enters: Yes.
cards: [Emerald Knight, Crisis Anti-Monitor]
position: |
  Sets: base, crisis-1
  Mode: crisis
  Player: Ana as Green Lantern
  Player: Ben as Aquaman
  Position: turn 9
  Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
  Nemesis: Crisis Anti-Monitor
  Crisis: Arkham Breakout
  Crisis beaten: yes
  Main deck: Bane, Lobo
  Ana's hand: Emerald Knight
  Ana's deck: 6 Punch
  Ben's deck: Punch
  Turn 9: Ana
cases:
  - name: A returning Hero costs nobody a Weakness
    lines: |
      play Emerald Knight
      play Mera by Emerald Knight
      end
      refill Bane
    piles:
      Ben's deck: Punch
  - name: A returning Hero costs Ben a Weakness
    reading: enters
    lines: |
      play Emerald Knight
      play Mera by Emerald Knight
      end
      refill Bane
    piles:
      Ben's deck: Weakness, Punch
