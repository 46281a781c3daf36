# No available source gives these cards' text, nor how many the box has. This file holds what the rulebook
# states, and the names and numbers of a fan source. To fill in the rest, run `dcverify pack new crossover-crisis-1`.
format: 1
set: crossover-crisis-1
title: Crossover Crisis Pack 1
source: >-
  Cryptozoic's rulebook for the pack. What is marked `unverified` is from
  the score table of the community's Tabletop Simulator mod (by 3vo, Bladecom and Coiser), as kept in
  jp-carvalho/Custom-DC-to-Marvel_Cards (GitHub) at 799e171.
stacks:
  # The numbers on the SETUP card are unknown too. A pack or a ruleset can add them under `players`.
  crossover-crisis:
    nemesis: {top: Icicle, bottom: Crisis Johnny Sorrow}
    crisis: {top: Injustice for All, bottom: King of Tears Ritual}
    advised_against: [Atlantis Attacks, World Domination, Frozen City, Permanent Eclipse]
cards:
  - {name: Injustice for All, role: crisis, unknown: [text]}
  - {name: King of Tears Ritual, role: crisis, unknown: [text]}
  - {name: Icicle, role: nemesis, impossible: true, type: Villain, cost: 8, vp: 4, unknown: [text], unverified: [cost, vp]}
  - name: Crisis Johnny Sorrow
    aliases: Johnny Sorrow
    role: nemesis
    impossible: true
    type: Villain
    cost: 16
    vp: 7
    unknown: [text]
    unverified: [cost, vp]

  # Main deck
  - {name: Sand, type: Hero, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Killer Wasp, type: Villain, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Tigress, type: Villain, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Nine Lives, type: Super Power, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Starheart, type: Equipment, cost: 4, vp: 1, unknown: [copies, text], unverified: true}

  # Other Impossible Mode Super-Villains
  - {name: Black Adam, role: nemesis, impossible: true, type: Villain, cost: 13, vp: 6, unknown: [text], unverified: true}
  - {name: Eclipso, role: nemesis, impossible: true, type: Villain, cost: 14, vp: 7, unknown: [text], unverified: true}
  - {name: Gentleman Ghost, role: nemesis, impossible: true, type: Villain, cost: 11, vp: 6, unknown: [text], unverified: true}
  - {name: Mordru, role: nemesis, impossible: true, type: Villain, cost: 14, vp: 7, unknown: [text], unverified: true}
  - {name: Obsidian, role: nemesis, impossible: true, type: Villain, cost: 12, vp: 6, unknown: [text], unverified: true}
  - {name: Rag Doll, role: nemesis, impossible: true, type: Villain, cost: 9, vp: 5, unknown: [text], unverified: true}
  - {name: Solomon Grundy, role: nemesis, impossible: true, type: Villain, cost: 10, vp: 5, unknown: [text], unverified: true}

  # Characters
  - {name: Crisis Doctor Fate, role: character, unknown: [text], unverified: true}
  - {name: Crisis Green Lantern, role: character, unknown: [text], unverified: true}
  - {name: Crisis Mr. Terrific, role: character, unknown: [text], unverified: true}
  - {name: Crisis Power Girl, role: character, unknown: [text], unverified: true}
  - {name: Crisis Stargirl, role: character, unknown: [text], unverified: true}
  - {name: Crisis The Flash, role: character, unknown: [text], unverified: true}
  - {name: Crisis Wildcat, role: character, unknown: [text], unverified: true}

  # Other Crises
  - {name: Black Reign, role: crisis, unknown: [text], unverified: true}
  - {name: Princes of Darkness, role: crisis, unknown: [text], unverified: true}

  - {name: Unnamed Crossover Crisis card, stands_in: true, unknown: [type, cost, vp, copies, text]}
  - {name: Unnamed Crisis, role: crisis, stands_in: true, unknown: [copies, text]}
  - name: Unnamed Impossible Super-Villain
    role: nemesis
    impossible: true
    stands_in: true
    type: Villain
    unknown: [cost, vp, copies, text]

  - name: Golden Age Crisis
    role: tracker
    sides:
      - players: [3, 4, 5]
        holds_back: {min_cost: 6}
        stages:
          0: [{when: enter, do: [unleash: {from: it, against: everyone}]}]
          2: [{price: {count: lineup, different: type}, from: nemesis}]
          4: [{price: {count: lineup, different: type}, card: Villain, from: lineup}]
      - players: [1, 2]
        stages:
          0: [{when: enter, do: [unleash: {from: it, against: everyone}]}]
          3: [{price: {count: lineup, different: type}, card: Villain, from: lineup}]
          5:
            - when: enter
              card: {is: Villain, except: Attack}
              do: [{each: player, do: [gain: {from: weakness}]}]
            - {price: {count: lineup, different: type}, from: nemesis}
          7:
            - when: turn-start
              do:
                - if: {count: lineup, at_least: 6}
                  then:
                    - destroy: {from: lineup, card: {except: Villain}, count: 2}
                    - surge: 1
