format: 1
set: crossover-1
title: Crossover Pack 1, Justice Society of America
source: >-
  Numbers and behaviour follow the fan implementation bluebasil/DC_Deck_Building_Game (GitHub),
  and the card scans kept there.
cards:
  # Main deck
  - name: Citizen Steel
    type: Hero
    cost: 5
    vp: 1
    play:
      - draw: 1
      - this_turn: {price: {count: played, card: Punch, times: -1}, from: nemesis}
  - name: Dr. Mid-Nite
    aliases: Doctor Mid-Nite
    type: Hero
    cost: 4
    vp: 1
    play:
      - power: 2
      - put: {from: deck, count: 2, to: held}
      - discard: {from: held, count: any}
      - put: {from: held, count: all, to: deck}
  - name: Liberty Belle
    type: Hero
    cost: 3
    vp: 1
    play: [power: 2]
    defense:
      then:
        - draw: 3
        - put: {from: hand, count: 2, to: deck}
  - name: Girl Power
    type: Super Power
    cost: 5
    vp: 1
    play: [power: 2]
    defense:
      by: reveal
      then:
        - discard: {from: hand, card: [Girl Power, Punch]}
        - draw: 1
  - name: Mystic Bolts
    type: Super Power
    cost: 6
    vp: 2
    play:
      - power: 1
      - put: {from: discard, card: {max_cost: 5}, up_to: 2, different: cost, to: hand}
  - name: Per Degaton
    type: Villain
    cost: 5
    vp: 1
    play:
      - power: 2
      - discard: {from: hand, count: any}
      - power: {count: discarded}
      - this_turn: {when: discard, do: [power: 1]}
  - name: Scythe
    type: Villain
    cost: 3
    vp: 1
    play:
      - power: 2
      - attack:
          - reveal: {from: hand, card: Starter, may: true}
            else: [gain: {from: weakness}]
  - name: T-Spheres
    type: Equipment
    cost: 6
    vp: 2
    play:
      - power: 2
      - put: {from: deck, count: 3, to: held}
      - put: {from: held, count: all, only: one-name, to: hand}
      - put: {from: held, count: all, to: deck}
  - {name: The Hourglass, type: Equipment, cost: 4, vp: 1, play: [keep: {max_cost: 6}]}
  - name: Monument Point
    type: Location
    cost: 6
    vp: 2
    ongoing: [{when: play, card: Punch, first: true, do: [draw: 1]}]

  # Super-Villains
  - name: Solomon Grundy
    role: nemesis
    starts: true
    type: Villain
    cost: 8
    vp: {worth: 1, card: Starter}
    play: [power: 3]
    to_defeat: {count: played, card: Starter, at_least: 1}
  - name: Mordru the Merciless
    role: nemesis
    type: Villain
    cost: 9
    vp: 5
    play:
      - power: 3
      - put: {from: discard, card: {min_cost: 1}, count: all, may: true, to: deck}
        then: [shuffle: deck]
    first_appearance: [discard: {from: hand, card: {min_cost: 3}}]
  - name: Icicle
    role: nemesis
    type: Villain
    cost: 10
    vp: 5
    play:
      - power: 3
      - each: one-foe
        do: [{flip: down, until: own-turn-end}]
    first_appearance: [gain: {from: weakness, count: {count: lineup, card: Hero}}]
  - name: Kobra
    role: nemesis
    type: Villain
    cost: 11
    vp: 6
    play:
      - {draw: 4, sets_it: true}
      - discard: {from: it, count: 2}
    first_appearance:
      - put: {from: deck, count: 5, to: held}
      - reveal: {from: held, count: all}
      - discard: {from: held, card: {min_cost: 1}, count: all}
      - put: {from: held, count: all, to: deck}
  - name: Ultra-Humanite
    role: nemesis
    type: Villain
    cost: 12
    vp: 6
    play:
      - power: 2
      - put: {from: hand, count: any, to: deck, at: bottom}
      - draw: {count: it}
    first_appearance: [put: {from: weakness, count: 2, to: deck, at: bottom}]
  - name: Gentleman Ghost
    role: nemesis
    type: Villain
    cost: 13
    vp: 6
    play:
      - put: {from: discard, card: {max_cost: 0}, count: all, to: hand}
      - put: {from: hand, may: true, to: discard, of: each-foe, is_pass: true}
    first_appearance: [destroy: {from: discard, card: {min_cost: 1}, count: 2, different: name}]
  - name: Eclipso
    role: nemesis
    type: Villain
    cost: 14
    vp: 7
    play:
      - copy_characters: foes
      - each: foe
        do:
          - discard: {from: deck}
            then: [{each: active, do: [play: {from: it, may: true, later: true}]}]
    first_appearance: [discard: {from: hand, count: {count: hand, card: Villain}}]
  - name: Gog
    role: nemesis
    type: Villain
    cost: 15
    vp: 7
    ongoing:
      - when: turn-start
        do:
          - destroy: {from: discard, may: true}
            else: [discard: {from: hand}]
    first_appearance:
      - discard: {from: hand, random: true}
      - highest: {count: it, value: total-cost}
        then: [discard: {from: hand}]

  # Characters
  - name: Alan Scott
    role: character
    ongoing:
      - when: play
        card: Super Power
        different: true
        do:
          - reveal: {from: deck}
          - if: {it: {max_cost: 0}}
            then: [draw: 1]
  - name: Doctor Fate
    role: character
    ongoing:
      - {when: play, consecutive_costs: 2, do: [power: 1]}
      - {when: play, consecutive_costs: 3, do: [draw: 1]}
  - name: Jay Garrick
    role: character
    ongoing: [before_draw: [reveal: {from: deck}, discard: {from: it, may: true}]]
  - name: Mister Terrific
    aliases: Mr. Terrific
    role: character
    ongoing:
      - only_if: {count: hand, card: Punch, at_least: 1}
        use:
          - discard: {from: hand, card: Punch}
          - put: {from: deck, count: 3, to: held}
          - reveal: {from: held, count: all}
          - put: {from: held, card: Equipment, to: hand, is_draw: true}
          - put: {from: held, count: all, to: deck}
  - name: Power Girl
    role: character
    ongoing:
      - when: play
        card: Super Power
        different: true
        do: [put: {from: discard, card: Punch, to: hand}]
  - name: Stargirl
    role: character
    ongoing:
      - when: play
        card: Defense
        do: [choose: {decline: [], draw: [draw: 1, discard: {from: hand}]}]
      - when: avoid
        during: any-time
        do: [choose: {decline: [], draw: [draw: 1, discard: {from: hand}]}]
  - name: Wildcat
    role: character
    ongoing:
      - when: play
        card: Punch
        first: true
        do:
          - if: {count: played, card: Hero, at_least: 1}
            then: [draw: 1]
          - if: {count: played, card: Villain, at_least: 1}
            then: [draw: 1]
