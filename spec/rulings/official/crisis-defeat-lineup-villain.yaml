format: 1
id: crisis-defeat-lineup-villain
standing: official
question: In Crisis mode, is defeating a Villain in the Line-Up different from buying it?
answer: No. The rulebooks use both words, and the Villain is destroyed either way.
source: Crisis Expansion Pack 1 and Crossover Crisis Pack 1 rulebooks
cards: [Cheetah]
position: |
  Sets: base, crisis-1
  Mode: crisis
  Player: Ana as Animal Man
  Player: Ben as Swamp Thing
  Position: turn 9
  Line-Up: Catwoman, Mera, Cheetah
  Nemesis: Ra's al Ghul, Crisis Anti-Monitor
  Crisis: Arkham Breakout, Wave of Terror
  Ana's hand: 2 Punch
  Ana's deck: 5 Punch
  Ben's hand: 5 Punch
  Ben's deck: 5 Punch
  Turn 9: Ana
  play 2 Punch
cases:
  - name: It is bought
    lines: buy Cheetah
    piles:
      Destroyed: Cheetah
  - name: It is defeated
    lines: defeat Cheetah
    piles:
      Destroyed: Cheetah
  - name: It is kept
    lines: |
      buy Cheetah
      put Cheetah in Ana's discard
    rule: crisis-villain
