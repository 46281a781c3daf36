format: 1
set: heroes-unite
title: Heroes Unite
source: >-
  Numbers and behaviour follow bluebasil/DC_Deck_Building_Game (GitHub) with its scans, and
  cloew/DeckBuilding. The sizes of the supply are assumed to be those of the 2012 set.
end_of_turn: edition-2013
cards:
  # Starters and supply
  - {name: Punch, role: starter, type: Starter, copies: 36, per_deck: 7, play: [power: 1]}
  - {name: Vulnerability, role: starter, type: Starter, copies: 16, per_deck: 3}
  - {name: Kick, role: kick, type: Super Power, cost: 3, vp: 1, copies: 16, play: [power: 2]}
  - {name: Weakness, role: weakness, vp: -1, copies: 20}

  # Heroes
  - name: Crimson Whirlwind
    type: Hero
    cost: 5
    vp: 1
    play:
      - power: 2
      - choose:
          discard: [put: {from: deck, count: {count: deck}, to: discard}]
          keep: []
  - name: Daughter of Gotham City
    type: Hero
    cost: 3
    vp: 1
    copies: 2
    play: [power: 1, put: {from: discard, card: Punch, up_to: 2, to: hand}]
  - name: Deadman
    type: Hero
    cost: 4
    vp: 1
    copies: 2
    play: [power: 2]
    when_gained:
      - if: {ruling: deadman-himself, reading: may}
        then: [destroy: {from: [hand, discard], up_to: 2}]
        else: [destroy: {from: [hand, discard], card: {except: Deadman}, up_to: 2}]
  - name: Hawkgirl
    type: Hero
    cost: 2
    vp: 1
    copies: 2
    play: [power: {count: discard, card: Hero, plus: 1}]
  - name: Hero of the Future
    type: Hero
    cost: 4
    vp: 1
    copies: 2
    play: [power: 2, {per_played: {card: Defense}, do: [power: 2]}]
  - name: Jason Blood
    type: Hero
    cost: 7
    vp: 2
    play: [power: 3, put: {from: discard, card: Villain, to: deck, may: true}]
  - name: Katana
    type: Hero
    cost: 2
    vp: 1
    copies: 4
    play: [power: 1]
    defense: {then: [draw: 1]}
  - name: Kyle Rayner
    type: Hero
    cost: 7
    vp: 2
    play:
      - power: 3
      - per_played: {card: Power Ring, different: name, also_in: discard}
        do: [power: 2]
      - if: {count: played, card: Power Ring, different: name, at_least: 3}
        then: [win: true]
        else:
          - this_turn: {when: play, card: Power Ring, different: true, at_least: 3, do: [win: true]}
  - name: Plastic Man
    type: Hero
    cost: 3
    vp: 1
    copies: 3
    play: [{copy_text: Equipment, of: discard-or-played}]
  - {name: Raven, type: Hero, cost: 3, vp: 1, copies: 3, play: [power: 1, draw: 1]}
  - name: Saint Walker
    type: Hero
    cost: 5
    copies: 2
    vp: {worth: 1, card: Hero, different: name}
    play: [draw: 1]
  - name: Sonic Siren
    type: Hero
    cost: 4
    vp: 1
    copies: 2
    play: [power: 2, {destroy: {from: lineup, may: true}, then: [refill: 1]}]
  - name: Superboy
    type: Hero
    cost: 5
    vp: 1
    copies: 2
    play: [power: 1, put: {from: discard, card: Super Power, to: hand}]
  - name: Warrior Princess
    type: Hero
    cost: 6
    vp: 2
    play: [power: 3, {once_played: Starbolt, do: [gain: {to: hand}]}]
  - name: Winged Warrior
    type: Hero
    cost: 6
    vp: 2
    play: [power: 2, {once_played: Hero, do: [power: 3]}]
  - name: Wonder of the Knight
    type: Hero
    cost: 5
    vp: 1
    play: [put: {from: discard, card: Equipment, to: hand}, draw: 1]
  - name: World's Mightiest Mortal
    type: Hero
    cost: 8
    vp: 3
    play:
      - power: 5
      - put: {from: main, count: 2, to: held}
      - reveal: {from: held, count: all}
      - put: {from: held, count: any, to: lineup}
      - put: {from: held, count: all, to: main}

  # Villains
  - name: Black Lantern Corps
    type: Villain
    cost: 6
    vp: 2
    copies: 2
    play:
      - power: 2
      - attack: [gain: {from: weakness}]
        then_needs: all
        else: [draw: 1]
  - {name: Brother Blood, type: Villain, cost: 6, vp: 2, copies: 2, play: [power: 4]}
  - name: Deadshot
    type: Villain
    cost: 2
    vp: 1
    copies: 2
    play:
      - power: 1
      - attack: [reveal: {from: deck}, discard: {from: it, card: {min_cost: 1}}]
  - name: The Demon Etrigan
    type: Villain
    cost: 7
    vp: 2
    play: [power: 4, put: {from: discard, card: Hero, to: deck, may: true}]
  - name: Dr. Sivana
    type: Villain
    cost: 4
    vp: 1
    copies: 2
    play: [power: 2, put: {from: discard, card: Super Power, to: deck, may: true}]
  - name: Granny Goodness
    type: Villain
    cost: 5
    vp: 1
    copies: 2
    play: [play: {from: lineup, card: [Hero, Villain]}]
  - name: Jervis Tetch
    type: Villain
    cost: 3
    vp: 1
    copies: 2
    play:
      - power: 1
      - look: deck
      - destroy: {from: it, may: true}
        keeps_it: true
        else: [discard: {from: it}]
  - name: Killer Croc
    type: Villain
    cost: 4
    vp: 1
    copies: 2
    play: [power: 2, {once_played: Villain, do: [power: 1]}]
  - name: Larfleeze
    type: Villain
    cost: 7
    copies: 2
    vp: {worth: 1, per: 7}
    play: [{gain: {count: any, max_total_cost: 5, to: hand}, else: [power: 3]}]
  - name: Manhunter
    type: Villain
    cost: 3
    vp: 1
    copies: 6
    play: [power: {count: discard, card: Manhunter, times: 2, plus: 1}]
  - name: Mr. Zsasz
    type: Villain
    cost: 3
    vp: 1
    copies: 2
    play:
      - power: 2
      - attack:
          - reveal: {from: deck}
          - if: {it: {parity: odd}}
            then: [gain: {from: weakness}]
  - name: Ocean Master
    type: Villain
    cost: 2
    vp: 1
    copies: 2
    play: [power: 1, {once_played: Villain, do: [destroy: {from: [hand, discard], may: true}]}]
  - name: Parasite
    type: Villain
    cost: 4
    vp: 1
    copies: 2
    play:
      - power: 2
      - attack:
          - reveal: {count: all}
          - discard: {card: {min_cost: 3}}
            then: [put: {from: discard, card: Punch, to: hand, may: true}]
  - name: Red Lantern Corps
    type: Villain
    cost: 5
    vp: 1
    copies: 2
    play: [{destroy: {from: hand, may: true}, then: [power: 3], else: [power: 1]}]
  - name: Talon
    type: Villain
    cost: 1
    vp: 1
    copies: 2
    play: [{once_played: Starter, do: [power: 2]}]

  # Super Powers
  - name: Canary Cry
    type: Super Power
    cost: 4
    vp: 1
    copies: 3
    play: [{put: {from: discard, card: Villain, to: deck, may: true}, else: [draw: 1]}]
    defense:
      then:
        - put: {from: discard, card: {is: Villain, max_cost: 7}, to: hand, may: true}
          else: [choose: {draw: [draw: 1], nothing: []}]
  - name: Force Field
    type: Super Power
    cost: 3
    vp: 1
    copies: 2
    stays_in_play: true
    play: [draw: 1]
    defense: {from: play}
  - name: Power of the Green
    type: Super Power
    cost: 3
    vp: 1
    copies: 2
    play:
      - if: {count: discard, card: Location, at_least: 1, ruling: put-is-play, reading: played}
        then: [play: {from: discard, card: Location}]
        else: [put: {from: discard, card: Location, to: play}]
      - if: {count: play, card: Location, at_least: 1}
        then: [power: 3]
        else: [power: 2]
  - name: Shazam!
    type: Super Power
    cost: 7
    vp: 2
    copies: 2
    play: [power: 2, reveal: {from: main}, play: {from: it, back: now}]
  - name: Starbolt
    type: Super Power
    cost: 5
    vp: 1
    copies: 3
    play: [power: {count: discard, card: Super Power, plus: 2}]
  - {name: Teleportation, type: Super Power, cost: 7, vp: 1, play: [gain: {from: main, to: hand}]}
  - name: Whirlwind
    type: Super Power
    cost: 2
    vp: 1
    copies: 3
    play:
      - power: 1
      - if: {count: played, at_most: 0}
        then:
          - choose:
              discard: [discard: {count: all}, draw: 4]
              keep: []

  # Equipment
  - {name: Batarang, type: Equipment, cost: 2, vp: 1, copies: 4, play: [power: 2]}
  - name: Blue Lantern Power Ring
    type: Equipment
    cost: 5
    keywords: Power Ring
    vp: {worth: 1, card: Power Ring}
    play:
      - power: 1
      - per_played: {card: Hero, also_in: discard, itself: true}
        do: [power: 1]
  - name: Green Lantern Power Ring
    type: Equipment
    cost: 5
    keywords: Power Ring
    vp: {worth: 1, card: Power Ring}
    play: [power: 2]
    defense: {then: [draw: 2]}
  - name: Helmet of Fate
    type: Equipment
    cost: 3
    vp: 1
    copies: 2
    play: [power: 2]
    defense: {then: [discard: {count: any}, draw: {count: it}]}
  - name: Indigo Tribe Power Ring
    type: Equipment
    cost: 5
    keywords: Power Ring
    vp: {worth: 1, card: Power Ring}
    play: [power: {count: played, value: any-power}]
  - {name: Legion Flight Ring, type: Equipment, cost: 2, vp: 1, copies: 4, play: [draw: 1]}
  - name: Mind Control Hat
    type: Equipment
    cost: 7
    vp: 2
    play:
      - draw: 2
      - attack: [discard: {random: true}]
      - once_played: Jervis Tetch
        do: [play: {from: lineup, card: [Hero, Villain], count: all, may: true, back: now}]
  - name: Orange Lantern Power Ring
    type: Equipment
    cost: 5
    keywords: Power Ring
    vp: {worth: 1, card: Power Ring}
    play: [{gain: {card: {is: Equipment, max_cost: 5}, to: hand, may: true}, else: [power: 2]}]
  - name: Red Lantern Power Ring
    type: Equipment
    cost: 5
    keywords: Power Ring
    vp: {worth: 1, card: Power Ring}
    play:
      - put: {from: deck, count: 2, to: held}
      - destroy: {from: held}
      - power: {count: it, value: total-cost}
      - put: {from: held, to: deck}
  - name: Sciencell
    type: Equipment
    cost: 6
    copies: 2
    vp: {worth: 1, card: Villain, different: name}
    play: [power: 2]
  - name: Skeets
    type: Equipment
    cost: 4
    vp: 1
    copies: 3
    play: [{put: {from: discard, card: Hero, to: deck, may: true}, else: [draw: 1]}]
    defense:
      then:
        - put: {from: discard, card: Hero, to: hand, may: true}
          else: [choose: {draw: [draw: 1], nothing: []}]
  - name: Soultaker Sword
    type: Equipment
    cost: 4
    vp: 1
    copies: 3
    play: [power: 2, destroy: {from: hand, may: true}]
  - name: Star Sapphire Power Ring
    type: Equipment
    cost: 5
    keywords: Power Ring
    vp: {worth: 1, card: Power Ring}
    play:
      - put: {from: deck, count: 2, to: held}
      - reveal: {from: held, count: all}
      - if:
          any:
            - {count: held, card: Starter, at_least: 2}
            - {count: held, card: Hero, at_least: 2}
            - {count: held, card: Villain, at_least: 2}
            - {count: held, card: Super Power, at_least: 2}
            - {count: held, card: Equipment, at_least: 2}
            - {count: held, card: Location, at_least: 2}
        then: [put: {from: held, count: all, to: deck}]
        else: [put: {from: held, count: all, to: hand, is_draw: true}]
  - name: White Lantern Power Battery
    type: Equipment
    cost: 7
    vp: 2
    play: [gain: {card: Power Ring, count: all, to: hand}, gain: {to: deck}]
  - name: Yellow Lantern Corps Power Ring
    type: Equipment
    cost: 5
    keywords: Power Ring
    vp: {worth: 1, card: Power Ring}
    play: [power: 2, attack: [discard: {from: hand}]]

  # Locations
  - name: Apokolips
    type: Location
    cost: 5
    vp: 1
    ongoing:
      - use:
          - reveal: {from: deck}
          - if: {it: Villain}
            then: [draw: 1]
            else: [discard: {from: it, may: true}]
  - name: Gotham City
    type: Location
    cost: 5
    vp: 1
    ongoing:
      - use:
          - reveal: {from: deck}
          - if: {it: Equipment}
            then: [draw: 1]
            else: [discard: {from: it, may: true}]
  - name: Metropolis
    type: Location
    cost: 5
    vp: 1
    ongoing:
      - use:
          - reveal: {from: deck}
          - if: {it: Super Power}
            then: [draw: 1]
            else: [discard: {from: it, may: true}]
  - name: New Genesis
    type: Location
    cost: 5
    vp: 1
    ongoing:
      - use:
          - reveal: {from: deck}
          - if: {it: Hero}
            then: [draw: 1]
            else: [discard: {from: it, may: true}]
  - name: Oa
    type: Location
    cost: 5
    vp: 1
    ongoing:
      - when: turn-start
        do: [look: nemesis, {if: {it: {min_cost: 10}}, then: [draw: 1]}]

  # Nemeses
  - name: Vandal Savage
    role: nemesis
    type: Villain
    cost: 8
    vp: 4
    starts: true
    stays_in_play: true
    play: [power: 1]
    ongoing: [{when: turn-start, do: [power: 1]}]
  - name: Graves
    role: nemesis
    type: Villain
    cost: 9
    vp: 5
    play: [power: 4, put: {from: discard, to: deck, may: true}]
    first_appearance:
      - destroy: {from: hand}
      - highest: {count: it, value: total-cost}
        alone: true
        then: [draw: 2]
  - name: H'el
    role: nemesis
    type: Villain
    cost: 9
    vp: 5
    play: [draw_until_cost: 7]
    first_appearance:
      - put: {from: deck, count: 3, to: held}
      - reveal: {from: held, count: all}
      - destroy: {from: held, card: {min_cost: 1}}
      - discard: {from: held, count: all}
  - name: Mr. Freeze
    role: nemesis
    type: Villain
    cost: 9
    vp: 5
    play: [{gain: {card: Equipment, count: all, may: true, to: hand}, else: [power: 3]}]
    first_appearance:
      - destroy: {from: lineup, card: Equipment, count: all}
      - put: {from: [hand, discard], card: Equipment, to: lineup}
    if_avoided:
      - if: {count: victims, at_most: 0, ruling: freeze-avoided, reading: destroys}
        then: [destroy: {from: lineup, card: Equipment, count: all}]
  - name: Amazo
    role: nemesis
    type: Villain
    cost: 10
    vp: 5
    play:
      - choose:
          power: [power: 3]
          replay:
            - {replay: {is: Villain, except: Amazo}, later: true}
            - {replay: Hero, later: true}
    first_appearance: [pass_around: [left, right]]
  - name: Arkillo
    role: nemesis
    type: Villain
    cost: 10
    vp: 5
    play: [power: 2, put: {from: discard, card: Equipment, count: all, to: hand}]
    first_appearance:
      - reveal: {count: all}
      - highest: {count: hand, value: total-cost}
        with_defenders: {ruling: defenders-compared, reading: compared}
        then: [gain: {from: weakness, count: 3}]
  - name: Helspont
    role: nemesis
    type: Villain
    cost: 10
    vp: 5
    play:
      - put: {from: discard, card: {except: Weakness, max_cost: 3}, count: any, same: type, to: hand}
        else: [power: 3]
    first_appearance:
      - put: {from: play, card: Location, to: discard}
        else: [discard: {count: 2}]
  - name: Black Adam
    role: nemesis
    type: Villain
    cost: 11
    vp: 6
    play:
      - per_played: {different: type, itself: true}
        do: [power: 2]
    first_appearance: [destroy: {from: [hand, discard], card: Hero}]
  - name: Hector Hammond
    role: nemesis
    type: Villain
    cost: 11
    vp: 6
    play: [{put: {from: discard, up_to: 2, to: hand}, else: [power: 3]}]
    first_appearance:
      - gain: {from: main}
      - if: {it: {min_cost: 4}}
        then: [gain: {from: weakness, count: 2}]
  - name: Mongul
    role: nemesis
    type: Villain
    cost: 11
    vp: 6
    play: [power: 2, draw: 2, destroy: {from: hand}]
    first_appearance:
      - discard: {card: Power Ring, may: true}
        else: [discard: {count: 2, random: true}]
  - name: Nekron
    role: nemesis
    type: Villain
    cost: 12
    vp: 6
    play: [destroy: {from: [hand, discard], up_to: 3}, draw: {count: it}]
    first_appearance:
      - highest: {count: hand, value: total-cost}
        then: [destroy: {from: hand, random: true}]
        else: [destroy: {from: hand}]
  - name: Trigon
    role: nemesis
    type: Villain
    cost: 12
    vp: 6
    play:
      - put: {from: main, count: 2, to: held}
      - put: {from: held, to: hand, is_gain: {ruling: put-is-gain, reading: gained}}
      - put: {from: held, to: main, at: bottom}
    first_appearance: [destroy: {from: hand, card: {min_cost: 1}}]

  # Characters
  - {name: Batgirl, role: character, ongoing: [{use: [{discard: {card: Punch}, then: [draw: 1]}]}]}
  - name: Black Canary
    role: character
    ongoing: [{when: play, card: Villain, different: true, do: [power: 1]}]
  - name: Booster Gold
    role: character
    ongoing:
      - {when: play, card: Defense, do: [power: 1]}
      - {when: avoid, during: any-time, do: [draw: 1]}
  - {name: Hawkman, role: character, ongoing: [{when: play, card: Hero, do: [power: 1]}]}
  - name: Nightwing
    role: character
    ongoing:
      - {when: play, card: Equipment, at_least: 1, do: [power: 1]}
      - {when: play, card: Equipment, at_least: 2, do: [draw: 1]}
  - name: Red Tornado
    role: character
    ongoing: [{use: [power: 2], only_if: {count: discard, different: type, at_least: 4}}]
  - name: Shazam!
    role: character
    ongoing: [{use: [gain: {from: main, or_to: deck}], pay: 4, times: any}]
  - name: Starfire
    role: character
    promo: true
    ongoing: [{use: [draw: 1], only_if: {count: lineup, card: Super Power, at_most: 0}}]
