format: 1
set: crisis-1
title: Crisis Expansion Pack 1 (2014)
source: Numbers and behaviour follow the fan transcription in bitsai/repl-games (GitHub).
stacks:
  # No available source gives the stacks' sizes. A pack or a ruleset can add them under `players`.
  crisis:
    nemesis: {top: Ra's al Ghul (Impossible Mode), bottom: Crisis Anti-Monitor}
    crisis: {top: Arkham Breakout}
cards:
  # Main deck
  - name: Animal Man
    type: Hero
    cost: 4
    vp: 1
    copies: 3
    play:
      - power: 2
      - guess:
          Starter: Starter
          Hero: Hero
          Villain: Villain
          Super Power: Super Power
          Equipment: Equipment
          Location: Location
        then: [draw: {count: it}]
  - name: Captain Atom
    type: Hero
    cost: 6
    vp: 2
    copies: 2
    play:
      - gain: {card: {max_cost: 4}, may: true, to: hand, any_player: true}
        else: [power: 2]
  - name: John Constantine
    type: Hero
    cost: 5
    vp: 1
    copies: 2
    play:
      - put: {from: deck, count: 2, to: held}
      - put: {from: held, to: hand, is_draw: true}
      - destroy: {from: held, may: true}
      - put: {from: held, count: all, to: deck}
  - name: Avatar of the Rot
    type: Villain
    cost: 7
    vp: 3
    play:
      - power: 3
      - attack: [gain: {from: weakness, count: 2}]
  - name: Killer Frost
    type: Villain
    cost: 4
    vp: 1
    copies: 2
    play:
      - power: 1
      - attack: [put: {from: play, card: Location, to: discard}]
        else: [draw: 1]
  - name: Psycho Pirate
    type: Villain
    cost: 4
    vp: 1
    copies: 2
    play:
      - power: 2
      - attack:
          - reveal: {from: hand, count: all}
          - discard: {from: hand, count: all, only: duplicates}
  - name: Strife
    type: Villain
    cost: 3
    vp: 1
    copies: 2
    play:
      - gain: {same_name_in: hand, may: true}
        else: [power: 1]
      - attack:
          - reveal: {from: hand, count: all}
          - discard: {from: hand, count: all, same_name_in: lineup}
  - name: Flight
    type: Super Power
    cost: 2
    vp: 1
    copies: 4
    play: [power: 1]
    defense: {then: [put: {from: discard, may: true, to: deck}]}
  - name: Magic
    type: Super Power
    cost: 5
    vp: 1
    copies: 2
    play:
      - replay: {}
      - destroy: {from: it}
  - name: Power of the Red
    type: Super Power
    cost: 4
    vp: 1
    copies: 3
    play:
      - discard: {from: hand, count: any}
      - draw: {count: it}
  - name: Bo Staff
    type: Equipment
    cost: 3
    vp: 1
    copies: 2
    play:
      - if: {count: lineup, card: Villain, at_least: 1}
        then: [power: 3]
        else: [power: 2]
  - name: Magician's Corset
    type: Equipment
    cost: 5
    vp: 1
    play:
      - each: some
        do:
          - if: {any: [{count: deck, at_least: 1}, {count: discard, at_least: 1}]}
            then: [draw: 1, power: 1]
  - name: Quiver of Arrows
    type: Equipment
    cost: 1
    vp: 1
    copies: 2
    play:
      - each: some
        do:
          - reveal: {from: deck}
          - discard: {from: it, may: true}
  - name: Signature Trenchcoat
    type: Equipment
    cost: 4
    vp: 1
    copies: 2
    play:
      - gain: {from: destroyed, card: {max_cost: 5}, may: true}
        else: [power: 2]
  - name: House of Mystery
    type: Location
    cost: 4
    vp: 1
    ongoing: [{when: play, card: {min_cost: 5}, first: true, do: [draw: 1]}]
  - name: The Rot
    type: Location
    cost: 4
    vp: 1
    ongoing: [{when: play, card: [Weakness, Vulnerability], first: true, do: [draw: 1]}]

  # Impossible Mode Super-Villains
  - name: Ra's al Ghul (Impossible Mode)
    replaces: Ra's al Ghul
    role: nemesis
    impossible: true
    type: Villain
    cost: 9
    vp: 4
    starts: true
    play:
      - power: 4
      - this_turn:
          when: turn-end
          do:
            - if:
                any:
                  - this: own
                  - {this: borrowed, not: {ruling: borrowed-ras, reading: goes-home}}
                  - {this: returned, ruling: borrowed-ras, reading: even-if-returned}
              then: [put: {from: this, to: deck, at: bottom, of: owner}]
    ongoing:
      - when: before-cleanup
        do:
          - if: {count: gained, from: lineup, at_most: 0, ruling: ras-timing, reading: before-cleanup}
            then: [refill: 1]
      - when: turn-end
        do:
          - if: {count: gained, from: lineup, at_most: 0, ruling: ras-timing, reading: before-draw}
            then: [refill: 1]
      - when: after-cleanup
        do:
          - if: {count: gained, from: lineup, at_most: 0, ruling: ras-timing, reading: after-draw}
            then: [refill: 1]
  - name: Atrocitus (Impossible Mode)
    replaces: Atrocitus
    role: nemesis
    impossible: true
    type: Villain
    cost: 11
    vp: 5
    play:
      - power: 3
      - destroy: {from: discard, up_to: 3}
    first_appearance: [put: {from: hand, count: all, to: under}]
    if_avoided: [put: {from: hand, random: true, to: under}]
    defeated:
      - each: player
        do: [discard: {from: under, count: all}]
  - name: Black Manta (Impossible Mode)
    replaces: Black Manta
    role: nemesis
    impossible: true
    type: Villain
    cost: 10
    vp: 5
    play:
      - gain: {card: {is: Equipment, max_cost: 5}, count: all, may: true, to: hand}
        else: [power: 4]
    ongoing: [{price: {count: lineup, card: Equipment, times: 3}, from: nemesis}]
    first_appearance: [put: {from: hand, card: Equipment, count: all, to: lineup}]
  - name: Brainiac (Impossible Mode)
    replaces: Brainiac
    role: nemesis
    impossible: true
    type: Villain
    cost: 12
    vp: 6
    play:
      - each: foe
        do:
          - reveal: {from: hand, count: 2, random: true}
          - each: active
            do:
              - play:
                  from: it
                  card: {except: Location}
                  back: either
                  to_discard: {ruling: brainiac-return, reading: discard-pile}
    first_appearance:
      - discard: {from: hand, random: true}
      - destroy: {from: main, count: {count: it, value: total-cost}}
  - name: Captain Cold (Impossible Mode)
    replaces: Captain Cold
    role: nemesis
    impossible: true
    type: Villain
    cost: 10
    vp: 5
    play:
      - power: 4
      - each: foe
        do:
          - if: {count: discard, card: Hero, at_least: 1}
            then: [power: 1]
    first_appearance: [flip: down]
    defeated:
      - each: player
        do:
          - discard: {from: hand, random: true, may: true}
            then: [flip: up]
  - name: Darkseid (Impossible Mode)
    replaces: Darkseid
    role: nemesis
    impossible: true
    type: Villain
    cost: 10
    vp: 5
    play:
      - gain: {card: {is: Super Power, max_cost: 5}, count: all, may: true, to: hand}
        else: [power: 4]
    ongoing: [{price: {count: lineup, card: Super Power, times: 3}, from: nemesis}]
    first_appearance: [put: {from: hand, card: Super Power, count: all, to: lineup}]
  - name: Deathstroke (Impossible Mode)
    replaces: Deathstroke
    role: nemesis
    impossible: true
    type: Villain
    cost: 10
    vp: 5
    play:
      - if: {count: lineup, card: Hero, at_least: 1}
        then:
          - gain: {card: Hero, may: true}
            then: [gain: {card: Villain}]
            else: [power: 4]
        else:
          - gain: {card: Villain, may: true}
            else: [power: 4]
    first_appearance:
      - destroy: {from: hand, card: Hero}
      - destroy: {from: hand, card: Super Power}
      - destroy: {from: hand, card: Equipment}
  - name: Hades
    aliases: Hades (Impossible Mode)
    role: nemesis
    impossible: true
    type: Villain
    cost: 12
    vp: 6
    play: [gain: {from: destroyed, to: hand}]
    first_appearance:
      - refill: 2
      - gain: {from: weakness, count: {count: it, value: any-cost}}
  - name: The Joker (Impossible Mode)
    replaces: The Joker
    role: nemesis
    impossible: true
    type: Villain
    cost: 10
    vp: 5
    play:
      - power: 2
      - each: foe
        do:
          - if: {count: hand, at_least: 1}
            then:
              - choose:
                  draw: [{each: active, do: [draw: 2]}]
                  discard: [discard: {from: hand, count: 2, random: true}]
            else: [{each: active, do: [draw: 2]}]
    first_appearance:
      - pass_left:
          from: hand
          random: true
          until: {min_cost: 1}
          to_self: {ruling: joker-alone, reading: passes-to-self}
          to_defender: {ruling: impossible-joker, reading: receives}
  - name: Lex Luthor (Impossible Mode)
    replaces: Lex Luthor
    role: nemesis
    impossible: true
    type: Villain
    cost: 11
    vp: 5
    play: [draw: 4]
    unavoidable: true
    first_appearance: [gain: {from: weakness, count: {count: hand, value: highest-vp}}]
  - name: Parallax (Impossible Mode)
    replaces: Parallax
    role: nemesis
    impossible: true
    type: Villain
    cost: 13
    vp: 6
    play:
      - draw: 1
      - double_power:
          later: {ruling: parallax-later-power, reading: doubled}
          spent: {ruling: parallax-spent-power, reading: doubled}
    first_appearance:
      - reveal: {from: hand, count: all}
      - discard: {from: hand, card: {max_cost: 3}, count: all}
  - name: Sinestro (Impossible Mode)
    replaces: Sinestro
    role: nemesis
    impossible: true
    type: Villain
    cost: 10
    vp: 5
    play:
      - gain: {card: {is: Hero, max_cost: 5}, count: all, may: true, to: hand}
        else: [power: 4]
    ongoing: [{price: {count: lineup, card: Hero, times: 3}, from: nemesis}]
    first_appearance: [put: {from: hand, card: Hero, count: all, to: lineup}]
  - name: Crisis Anti-Monitor
    aliases: Crisis Anti-Monitor (Impossible Mode)
    replaces: The Anti-Monitor
    role: nemesis
    impossible: true
    type: Villain
    cost: 13
    each_defeats: true
    ongoing:
      - when: enter
        card: Hero
        do: [{each: player, do: [put: {from: weakness, to: deck}]}]
      - {price: {count: lineup}, from: nemesis}

  # Characters
  - name: The Flash (Crisis)
    role: character
    starts: true
    ongoing: [{when: play, at_least: 8, later: true, do: [{each: one, do: [draw: 1]}]}]
  - name: Superman (Crisis)
    role: character
    ongoing:
      - {when: play, card: Super Power, total: cost, at_least: 7, later: true, do: [{each: one, do: [draw: 1]}]}
  - name: Batman (Crisis)
    role: character
    ongoing:
      - when: play
        card: Equipment
        at_least: 2
        do:
          - this_turn:
              use:
                - each: one
                  do:
                    - discard: {from: hand, count: all}
                    - draw: {count: it, plus: -1}
  - name: Wonder Woman (Crisis)
    role: character
    ongoing:
      - when: gain
        card: Villain
        from: lineup
        do:
          - each: one
            do: [destroy: {from: [hand, discard], card: [Vulnerability, Weakness], may: true}]
  - name: Green Lantern (Crisis)
    role: character
    ongoing: [shield: {from: hand, count: 3}]
  - name: Aquaman (Crisis)
    role: character
    ongoing: [{redirect: discard, any_player: true, card: {max_cost: 5}}]
  - name: Cyborg (Crisis)
    role: character
    ongoing:
      - when: play
        card: Super Power
        at_least: 1
        do:
          - once_played: Equipment
            do:
              - this_turn:
                  use:
                    - each: one
                      do: [put: {from: discard, card: {min_cost: 1}, may: true, to: main, at: bottom}]
  - name: Martian Manhunter (Crisis)
    role: character
    ongoing:
      - when: play
        card: Hero
        at_least: 2
        do:
          - this_turn:
              use: [{each: one, do: [put: {from: discard, card: Hero, may: true, to: deck}]}]
  - name: Animal Man
    role: character
    ongoing: [{when: play, different: type, at_least: 3, do: [power: 2]}]
  - name: Constantine
    role: character
    ongoing:
      - use:
          - reveal: {from: deck}
          - play: {from: it, card: {min_cost: 1}, may: true}
            then:
              - power: 1
              - this_turn: {when: turn-end, do: [destroy: {from: it}]}
  - name: Green Arrow
    role: character
    ongoing:
      - use:
          - discard: {from: hand, card: Punch}
            then: [this_turn: {price: -2, card: [Villain, Nemesis]}]
  - name: Robin
    role: character
    ongoing: [instead_of_draw: {from: discard, card: Equipment, may: true, to: hand}]
  - name: Swamp Thing
    role: character
    ongoing: [control: Location]
  - name: Zatanna Zatara
    aliases: Zatanna
    role: character
    ongoing:
      - use:
          - put: {from: hand, card: {min_cost: 1}, to: deck, at: bottom}
            then: [draw: 1]

  # Crises
  - name: A Death in the Family
    aliases: Death in the Family
    role: crisis
    ongoing:
      - when: turn-start
        do:
          - destroy: {from: lineup, card: Hero}
            else: [refill: 1]
    to_beat: {each: [{do: destroy, card: Defense}]}
  - name: Alternate Reality
    role: crisis
    ongoing:
      - when: turn-start
        do:
          - destroy: {from: hand, card: Hero, count: all}
          - gain: {from: destroyed, card: Villain, random: true, count: {count: it}, to: hand}
    to_beat: {team: [{do: destroy, from: discard, card: Hero, count: 12, worth: cost}]}
  - name: Arkham Breakout
    role: crisis
    ongoing: [{when: enter, card: Villain, do: [unleash: {from: it, against: everyone}]}]
    to_beat: {each: [do: discard], if_different: true}
  - name: Atlantis Attacks
    role: crisis
    ongoing:
      - when: turn-start
        do:
          - unleash: {from: lineup, card: Villain}
            else: [refill: 1]
    to_beat:
      each:
        - {do: discard, card: [Hero, Villain, Super Power, Equipment, Location], count: 3, different: type}
  - name: Collapsing Parallel Worlds
    role: crisis
    collects: true
    to_beat:
      when: {count: under-crisis, at_least: 10}
      then: [{each: one, do: [new_deck: under-crisis]}]
  - name: Dimension Shift
    role: crisis
    turned_up: [refill: 3]
    ongoing: [{price: 2, from: lineup}]
    to_beat: {each: [{do: reveal, from: deck}], if_any: {min_cost: 2, max_cost: 2}}
  - name: Electromagnetic Pulse
    role: crisis
    turned_up: [refill: 3]
    ongoing: [{rewrite: Equipment, text: [power: 1]}]
    to_beat: {each: [{do: destroy, card: Equipment}]}
  - name: Final Countdown
    role: crisis
    ongoing: [{when: turn-start, do: [put: {from: hand, card: {min_cost: 1}, to: lineup}]}]
    to_beat:
      team:
        - {do: destroy, from: lineup, card: {min_cost: 7, max_cost: 7}}
        - {do: destroy, from: lineup, card: {min_cost: 6, max_cost: 6}}
        - {do: destroy, from: lineup, card: {min_cost: 5, max_cost: 5}}
        - {do: destroy, from: lineup, card: {min_cost: 4, max_cost: 4}}
        - {do: destroy, from: lineup, card: {min_cost: 3, max_cost: 3}}
        - {do: destroy, from: lineup, card: {min_cost: 2, max_cost: 2}}
  - name: Identity Crisis
    role: crisis
    unavoidable: true
    turned_up: [{each: player, do: [flip: down]}]
    to_beat:
      each: [{do: discard, count: 6, worth: power}]
      then: [{each: player, do: [flip: up]}]
  - name: Kryptonite Meteor
    role: crisis
    turned_up: [refill: 3]
    ongoing: [{rewrite: Super Power, text: [power: 1]}]
    to_beat: {each: [{do: destroy, card: Super Power}]}
  - name: Legion of Doom
    role: crisis
    turned_up: [refill: 3]
    ongoing: [{rewrite: Hero, text: [power: 1]}]
    to_beat: {each: [{do: destroy, card: Hero}]}
  - name: Rise of the Rot
    role: crisis
    ongoing:
      - when: turn-start
        do:
          - reveal: {from: hand, card: Weakness, may: true}
            else: [gain: {from: weakness}]
    to_beat:
      each: [{do: discard, card: Weakness}]
      when: {count: weakness, at_most: 0}
  - name: Untouchable Villain
    role: crisis
    ongoing:
      - when: turn-start
        do:
          - refill: 1
          - if: {it: {except: Villain}}
            then: [discard: {from: hand}]
    to_beat: {each: [{do: destroy, card: {min_cost: 1}, count: 8, worth: cost}]}
  - name: Wave of Terror
    role: crisis
    ongoing: [{when: turn-start, do: [discard: {from: hand, count: all, only: lowest-cost}]}]
    to_beat: {each: [{do: discard, random: true}], if_all: {min_cost: 1}}
  - name: World Domination
    role: crisis
    ongoing:
      - when: turn-start
        do:
          - unleash: {from: nemesis}
            else: [discard: {from: hand, random: true}]
    to_beat: {each: [{do: destroy, from: deck}], if_all: {min_cost: 1}}
