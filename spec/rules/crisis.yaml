format: 1
rules:
  - id: crisis-stacks
    needs: [under-crisis, deal]
    statement: >-
      Crisis mode has as many Crises as Super-Villains, and one of each is face up. Arkham Breakout
      and Ra's al Ghul are the first, and Crisis Anti-Monitor the last. The next two are turned up
      after the turn in which a Super-Villain is defeated.
    source: Crisis Expansion Pack 1 rulebook, summary page
  - id: crisis-lineup
    needs: [under-crisis, end_turn]
    statement: >-
      The Line-Up is not refilled. After each turn, exactly one main deck card joins it.
    source: Crisis Expansion Pack 1 rulebook, summary page
  - id: crisis-villain
    needs: [under-crisis, buy-villain]
    statement: >-
      A Villain that is bought or gained from the Line-Up is destroyed, and a defeated
      Super-Villain leaves the game.
    source: Crisis Expansion Pack 1 rulebook, summary page
  - id: crisis-gate
    needs: [under-crisis, defeat]
    statement: >-
      A Crisis can be beaten only while no Villain is in the Line-Up, and a Super-Villain defeated
      only once its Crisis is beaten.
    source: Crisis Expansion Pack 1 rulebook, summary page
  - id: crisis-attempt
    needs: [attempt]
    statement: >-
      The team has one attempt a turn at the face-up Crisis. Every player does what it demands at
      the same time, and it is beaten only if its condition is then met.
    source: Crisis Expansion Pack 1 rulebook, summary page
  - id: impossible-weakness
    needs: [under-impossible, to-weakness]
    statement: >-
      With Impossible Super-Villains, a Weakness that is destroyed goes back to its stack.
    source: Crisis Expansion Pack 1 rulebook, summary page
  - id: crisis-end
    needs: [under-crisis, finished]
    statement: >-
      The team wins by clearing both stacks. It loses when a card is due in the Line-Up and the
      main deck is empty.
    source: Crisis Expansion Pack 1 rulebook, summary page
  - id: crossover-sets
    needs: [under-crossover-crisis]
    statement: >-
      The pack is played with a base set and a Crisis expansion.
    source: Crossover Crisis Pack 1 rulebook, Crisis Mode Setup
  - id: crossover-main-deck
    needs: [under-crossover-crisis, deal]
    statement: >-
      The main deck has 110 cards: all of the pack's, one of each from one Crisis expansion, all of
      Crossover Pack 1's if it is used, and the rest from one base set.
    source: Crossover Crisis Pack 1 rulebook, Main Deck Setup
  - id: crossover-solo
    needs: [under-crossover-crisis, solo, deal]
    statement: >-
      A solo game starts with 30 destroyed cards: the main deck's top 20, and a whole Starter deck.
    source: Crossover Crisis Pack 1 rulebook, Main Deck Setup
  - id: crossover-crisis-stack
    needs: [under-crossover-crisis, deal]
    statement: >-
      Injustice for All is the first Crisis and King of Tears Ritual the last. Between them lie as
      many random Crises, of any set, as the SETUP card says.
    source: Crossover Crisis Pack 1 rulebook, Crisis Stack Setup
  - id: crossover-crisis-advice
    needs: [under-crossover-crisis, deal]
    statement: >-
      Atlantis Attacks, World Domination, Frozen City and Permanent Eclipse are legal in this mode,
      but advised against.
    source: Crossover Crisis Pack 1 rulebook, Crisis Stack Setup
  - id: crossover-nemesis-stack
    needs: [under-crossover-crisis, deal]
    statement: >-
      From the top: Icicle, Super-Villains costing 9 to 12, those costing 13 or more, and Crisis
      Johnny Sorrow. Those between are Impossible Mode ones of the pack and the chosen Crisis
      expansion, in the numbers on the SETUP card.
    source: Crossover Crisis Pack 1 rulebook, Super-Villain Stack Setup
  - id: crossover-challenge
    needs: [under-crossover-crisis, deal, challenge]
    statement: >-
      For a harder game, in any mix: destroy the main deck's top 10 at the start; swap a
      Super-Villain costing 9 to 12 for one costing 13 or more; add a card to each of the two stacks.
    source: Crossover Crisis Pack 1 rulebook, Increasing Challenge Options
  - id: golden-age-side
    needs: [under-golden-age]
    statement: >-
      The Golden Age Crisis is part of the pack's setup, and shows the side for the number of
      players.
    source: Crossover Crisis Pack 1 rulebook, Golden Age Crisis Setup
  - id: golden-age-count
    needs: [under-golden-age, defeat]
    statement: >-
      The Golden Age Crisis's effects add up as Super-Villains are defeated. One that a Crisis
      added to the game does not count.
    source: Crossover Crisis Pack 1 rulebook, Golden Age Crisis Setup
  - id: golden-age-holdback
    needs: [to-held-back]
    statement: >-
      With 3 to 5 players and until the first defeat, a card costing 6 or more that would enter the
      Line-Up is held back, and a Surge follows. After that defeat those cards are shuffled and go
      under the main deck.
    source: Crossover Crisis Pack 1 rulebook, Golden Age Crisis Card
  - id: golden-age-effect
    needs: [under-golden-age, defeat, end_turn]
    statement: >-
      Each effect of the Golden Age Crisis applies once its number of Super-Villains is defeated.
      `dcverify card Golden Age Crisis` lists them.
    source: Crossover Crisis Pack 1 rulebook, Golden Age Crisis Card
