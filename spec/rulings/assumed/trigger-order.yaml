format: 1
id: trigger-order
standing: assumed
question: In what order do waiting triggers resolve?
readings:
  players-choice: As their player likes, and before that player acts again.
  as-they-arose: In the order in which they were set off.
cards: [Golden Age Crisis, Poison Ivy, Harley Quinn]
position: |
  Sets: base, crisis-1
  Mode: crisis
  Options: golden-age
  Player: Ana as Green Lantern
  Position: turn 9
  Line-Up: Catwoman, Mera, Robin, Lasso of Truth, Nth Metal
  Nemesis: Deathstroke, Captain Cold, Crisis Anti-Monitor
  Crisis: Dimension Shift
  Crisis beaten: yes
  Main deck: Lobo, Poison Ivy, Harley Quinn, Kid Flash, Cheetah
  Ana's hand: 2 Super Strength
  Ana's deck: 5 Punch, Kick
  Ana's discard: Vulnerability
  Turn 9: Ana
  play 2 Super Strength
  defeat Deathstroke
  end
  refill Lobo
  crisis Dimension Shift
  refill Poison Ivy, Harley Quinn, Kid Flash
cases:
  - name: Harley Quinn enters second and attacks first
    lines: |
      attack Harley Quinn
      put Vulnerability on deck
      attack Poison Ivy
      discard Vulnerability
    piles:
      Ana's deck: Kick
  - name: Harley Quinn may not attack first
    reading: as-they-arose
    lines: |
      attack Harley Quinn
      put Vulnerability on deck
      attack Poison Ivy
      discard Vulnerability
    rule: golden-age-effect
  - name: Poison Ivy enters first and attacks first
    reading: as-they-arose
    lines: |
      attack Poison Ivy
      discard Kick
      attack Harley Quinn
      put Vulnerability on deck
    piles:
      Ana's deck: Vulnerability
