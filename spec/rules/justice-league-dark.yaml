format: 1
rules:
  - id: blue-nemesis-last
    needs: [jld-expansion, defeat]
    statement: >-
      The blue-backed Nemesis can be nowhere in its stack but last.
    source: Justice League Dark Expansion rulebook, Super Hero Nemesis Cards
  - id: nemesis-reward
    needs: [defeat, to-score]
    statement: >-
      When you defeat a Nemesis that has a Reward, resolve the Reward and put the Nemesis in
      your score pile.
    source: Justice League Dark Expansion rulebook, Super Hero Nemesis Cards
  - id: score-pile
    needs: [to-score]
    statement: >-
      Cards in your score pile count for your VP at the end, and stay there unless a card takes
      them out.
    source: Justice League Dark Expansion rulebook, Super Hero Nemesis Cards
  - id: reward-reveal
    needs: [under-nemesis-rewards, defeat]
    statement: >-
      The top Reward card is turned up with a Nemesis that has no Reward of its own, and only
      then.
    source: Justice League Dark Expansion rulebook, Nemesis Reward Cards
  - id: reward-cost
    needs: [reward]
    statement: >-
      Defeating such a Nemesis resolves one Reward on that card, whose cost is at most the
      Nemesis's.
    source: Justice League Dark Expansion rulebook, Nemesis Reward Cards
  - id: reward-stack
    needs: [from-reward]
    statement: >-
      The 8 Reward cards start shuffled and face down. A used one is discarded face up, and the
      discards are shuffled into a new stack when the stack runs out.
    source: Justice League Dark Expansion rulebook, Nemesis Reward Cards
  - id: transformed-aside
    needs: [jld-expansion, deal]
    statement: >-
      Transformed cards start set aside, outside the main deck, and only a Transform gains one.
    source: Justice League Dark Expansion rulebook, Main Deck and Transformed Cards
  - id: transform
    needs: [from-aside]
    statement: >-
      When you play a Transform card and meet its condition, Seal it and take its set-aside
      version into your hand.
    source: Justice League Dark Expansion rulebook, Main Deck and Transformed Cards
  - id: revert
    needs: [from-score]
    statement: >-
      A card that Reverts Seals itself, and you take the card that it names from your score pile
      into your discard pile.
    source: Justice League Dark Expansion rulebook, Main Deck and Transformed Cards
  - id: cursed-stack
    needs: [under-cursed-weakness, deal]
    statement: >-
      The 20 Cursed Weaknesses, shuffled, replace the whole Weakness stack. The two kinds never
      mix.
    source: Justice League Dark Expansion rulebook, Cursed Weakness Cards and Lepsid Esruc
  - id: lepsid-swap
    needs: [under-cursed-weakness, deal]
    statement: >-
      With Cursed Weaknesses, and only then, one Punch in each starting deck is swapped for a
      Lepsid Esruc. The box has four.
    source: Justice League Dark Expansion rulebook, Cursed Weakness Cards and Lepsid Esruc
  - id: curse-first
    needs: [under-cursed-weakness, play-curse]
    statement: >-
      While a Cursed Weakness is in your hand you may play nothing else, not even Lepsid Esruc.
    source: Justice League Dark Expansion rulebook, Cursed Weakness Cards and Lepsid Esruc
  - id: curse-dispel
    needs: [under-cursed-weakness, to-weakness]
    statement: >-
      Lepsid Esruc returns a Curse to its stack, but one in your hand must first be played and
      suffered.
    source: Justice League Dark Expansion rulebook, Cursed Weakness Cards and Lepsid Esruc
  - id: curse-destroyed
    needs: [under-cursed-weakness, to-weakness]
    statement: >-
      A Cursed Weakness that is destroyed goes to the bottom of its stack.
    source: Justice League Dark Expansion rulebook, Cursed Weakness Cards and Lepsid Esruc
  - id: team-setup
    needs: [under-team, deal]
    statement: >-
      Two Super Heroes play against two Super-Villains, with one Nemesis stack of each side.
      Four cards a stack, one of each Level, is the recommendation. Teammates should sit together.
    source: Justice League Dark Expansion rulebook, Team Variant
  - id: team-turn-order
    needs: [under-team, turn]
    statement: >-
      The teams take turns alternately, in an order that never changes.
    source: Justice League Dark Expansion rulebook, Team Variant
  - id: team-nemesis
    needs: [under-team, defeat]
    statement: >-
      A team defeats only the Nemeses of the other side.
    source: Justice League Dark Expansion rulebook, Team Variant
  - id: team-first-appearance
    needs: [under-team, defeat, end_turn]
    statement: >-
      A First Appearance hits only the team that defeated the Nemesis before it.
    source: Justice League Dark Expansion rulebook, Team Variant
  - id: team-attack
    needs: [under-team, play-attack]
    statement: >-
      An Attack card hits only the other team, and a Defense may protect a teammate.
    source: Justice League Dark Expansion rulebook, Team Variant
  - id: team-seal
    needs: [under-team, to-score]
    statement: >-
      A Super Hero at once Seals each Villain gained from the Line-Up, and a Super-Villain each
      Hero.
    source: Justice League Dark Expansion rulebook, Team Variant
  - id: team-end
    needs: [under-team, finished]
    statement: >-
      The game ends when either Nemesis stack or the main deck runs out. The team with more VP
      together wins.
    source: Justice League Dark Expansion rulebook, Team Variant
