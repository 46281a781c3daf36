format: 1
id: crisis-anti-monitor
standing: assumed
question: Where do Ra's al Ghul and Crisis Anti-Monitor lie in the Crisis 1 stack?
readings:
  first-and-last: The one is first and the other last.
  anywhere: Anywhere, like the others.
cards: [Ra's al Ghul (Impossible Mode), Crisis Anti-Monitor]
position: ""
cases:
  - name: The stack has the two at its ends
    position: |
      Sets: base, crisis-1, practice
      Mode: crisis
      Player: Ana as Animal Man
      Player: Ben as Swamp Thing
      Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
      Nemesis: Ra's al Ghul, Deathstroke, Hades, Parallax, Crisis Anti-Monitor
      Turn 1: Ana
    verdict: legal
  - name: Ra's al Ghul may not lie fourth
    position: |
      Sets: base, crisis-1, practice
      Mode: crisis
      Player: Ana as Animal Man
      Player: Ben as Swamp Thing
      Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
      Nemesis: Deathstroke, Hades, Parallax, Ra's al Ghul, Crisis Anti-Monitor
      Turn 1: Ana
    rule: crisis-stacks
  - name: Crisis Anti-Monitor may not lie second
    position: |
      Sets: base, crisis-1, practice
      Mode: crisis
      Player: Ana as Animal Man
      Player: Ben as Swamp Thing
      Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
      Nemesis: Ra's al Ghul, Crisis Anti-Monitor, Deathstroke, Hades, Parallax
      Turn 1: Ana
    rule: crisis-stacks
  - name: Ra's al Ghul lies fourth
    reading: anywhere
    position: |
      Sets: base, crisis-1, practice
      Mode: crisis
      Player: Ana as Animal Man
      Player: Ben as Swamp Thing
      Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
      Nemesis: Deathstroke, Hades, Parallax, Ra's al Ghul, Crisis Anti-Monitor
      Turn 1: Ana
    verdict: legal
  - name: Crisis Anti-Monitor lies second
    reading: anywhere
    position: |
      Sets: base, crisis-1, practice
      Mode: crisis
      Player: Ana as Animal Man
      Player: Ben as Swamp Thing
      Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
      Nemesis: Ra's al Ghul, Crisis Anti-Monitor, Deathstroke, Hades, Parallax
      Turn 1: Ana
    verdict: legal
