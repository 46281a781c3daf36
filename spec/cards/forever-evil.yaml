format: 1
set: forever-evil
title: Forever Evil
source: >-
  Numbers and behaviour follow the fan transcription in bitsai/repl-games (GitHub), corrected from
  the scans in bluebasil/DC_Deck_Building_Game. The sizes of the supply are assumed to be those of
  the 2012 set.
cards:
  # Starters and supply
  - {name: Punch, role: starter, type: Starter, copies: 36, per_deck: 7, play: [power: 1]}
  - {name: Vulnerability, role: starter, type: Starter, copies: 16, per_deck: 3}
  - {name: Kick, role: kick, type: Super Power, cost: 3, vp: 1, copies: 16, play: [power: 2]}
  - {name: Weakness, role: weakness, vp: -1, copies: 20}

  # Heroes
  - name: Amanda Waller
    type: Hero
    cost: 4
    vp: 1
    copies: 2
    play:
      - destroy: {from: [hand, discard], may: true}
        then: [{if: {it: Villain}, then: [power: {count: it, value: total-cost}]}]
        else: [power: 2]
  - name: Catwoman
    type: Hero
    cost: 3
    vp: 1
    copies: 2
    play:
      - power: 1
      - each: one-foe
        do: [attack: [{vp_tokens: -1, then: [{each: active, do: [vp_tokens: 1]}]}]]
  - name: Commissioner Gordon
    type: Hero
    cost: 2
    vp: 1
    copies: 3
    play: [power: 1]
    defense: {then: [vp_tokens: 1]}
  - name: Dr. Light
    type: Hero
    cost: 3
    vp: 1
    copies: 2
    play:
      - draw: 1
      - each: one-foe
        do: [attack: [put: {from: play, card: Location, to: discard}]]
  - name: Element Woman
    type: Hero
    cost: 4
    vp: 1
    copies: 2
    also_types: [Super Power, Equipment, Villain]
    play: [power: 2]
  - name: Firestorm
    type: Hero
    cost: 6
    vp: 2
    play:
      - {retain: {from: deck}, to: under}
      - {copy_text: {}, of: retained}
  - name: Pandora
    type: Hero
    cost: 7
    vp: 2
    play: [refill: 1, power: {count: lineup, different: cost}]
  - name: Phantom Stranger
    type: Hero
    cost: 5
    vp: {base: 10, worth: -1, card: {max_cost: 0}}
    play:
      - destroy: {from: hand, may: true}
      - destroy: {from: discard, may: true}
  - {name: Power Girl, type: Hero, cost: 5, vp: 2, copies: 3, play: [power: 3]}
  - name: Stargirl
    type: Hero
    cost: 4
    vp: 1
    copies: 2
    play: [power: 2]
    defense:
      then:
        - draw: 1
        - put: {from: destroyed, card: {min_cost: 1}, to: main, at: bottom}
  - name: Steel
    type: Hero
    cost: 3
    vp: 1
    copies: 2
    play:
      - destroy: {from: [hand, discard], card: {except: Hero}, may: true}
      - if: {it: {min_cost: 1}}
        then: [vp_tokens: 1]
  - name: Steve Trevor
    type: Hero
    cost: 1
    copies: 2
    when_destroyed: [draw: 2, discard: {from: hand}]
  - name: Vibe
    type: Hero
    cost: 2
    vp: 1
    copies: 2
    play:
      - power: 1
      - put: {from: discard, card: {is: [Hero, Super Power], max_cost: 5}, to: deck, may: true}

  # Villains
  - name: Atomica
    type: Villain
    cost: 3
    vp: 1
    copies: 2
    play:
      - destroy: {from: [hand, discard], card: {except: Villain}, may: true}
      - if: {it: {min_cost: 1}}
        then: [vp_tokens: 1]
  - name: The Blight
    type: Villain
    cost: 4
    vp: 1
    copies: 2
    play:
      - destroy: {from: [hand, discard], may: true}
        then: [{if: {it: Super Power}, then: [power: {count: it, value: total-cost}]}]
        else: [power: 2]
  - name: Deathstorm
    type: Villain
    cost: 4
    vp: {base: 10, worth: -1, over: 20}
    play: [destroy: {from: hand, may: true}]
  - name: Despero
    type: Villain
    cost: 6
    vp: 2
    play:
      - draw: 2
      - each: one-foe
        do: [attack: [discard: {card: {min_cost: 1}}]]
  - {name: Emperor Penguin, type: Villain, cost: 1, copies: 2, when_destroyed: [vp_tokens: 2]}
  - name: Giganta
    type: Villain
    cost: 4
    vp: 1
    copies: 2
    play:
      - if: {count: discard, card: {max_cost: 3}, at_most: 0}
        then: [power: 4]
        else: [power: 2]
  - name: Grid
    type: Villain
    cost: 2
    vp: 1
    copies: 2
    play:
      - power: 1
      - put: {from: discard, card: {is: [Villain, Equipment], max_cost: 5}, to: deck, may: true}
  - {name: Johnny Quick, type: Villain, cost: 2, vp: 1, copies: 2, play: [draw: 1]}
  - name: Man-Bat
    type: Villain
    cost: 3
    vp: 1
    copies: 2
    play: [power: 2]
    defense: {then: [{vp_tokens: 1, from: attacker}]}
  - name: Owlman
    type: Villain
    cost: 6
    vp: 2
    play:
      - destroy: {from: lineup, card: Equipment, may: true}
      - power: {count: destroyed, card: Equipment, different: name}
  - name: Power Ring
    type: Villain
    cost: 6
    vp: 2
    play:
      - destroy: {from: lineup, card: Hero, may: true}
      - power: {count: destroyed, card: Hero, different: name}
  - name: Royal Flush Gang
    type: Villain
    cost: 5
    copies: 5
    play:
      - draw: 2
      - discard: {count: 2}
      - per_played: {card: Royal Flush Gang}
        do: [vp_tokens: 1]
  - name: Superwoman
    type: Villain
    cost: 7
    vp: 3
    play:
      - destroy: {from: lineup, card: Villain, may: true}
      - power: {count: destroyed, card: Villain, different: name}
  - name: Ultraman
    type: Villain
    cost: 8
    vp: 3
    play:
      - destroy: {from: lineup, may: true}
      - power: {count: destroyed, card: Super Power, different: name}

  # Super Powers
  - name: Bizarro Power
    type: Super Power
    cost: 6
    vp: -1
    copies: 2
    play: [power: 4, gain: {from: weakness}, attack: [gain: {from: weakness}]]
  - name: Constructs of Fear
    type: Super Power
    cost: 7
    vp: 2
    copies: 2
    play: [power: 3, attack: [discard: {count: 2}]]
  - name: Expert Marksman
    type: Super Power
    cost: 3
    vp: 1
    copies: 2
    play:
      - destroy: {from: [hand, discard], card: {except: Super Power}, may: true}
      - if: {it: {min_cost: 1}}
        then: [vp_tokens: 1]
  - {name: Giant Growth, type: Super Power, cost: 2, vp: 1, copies: 3, play: [power: 2]}
  - name: Insanity
    type: Super Power
    cost: 2
    vp: 1
    copies: 3
    play:
      - if: {count: played, at_most: 0}
        then: [pass_around: [left]]
    defense: {then: [put: {from: [hand, discard], to: hand, of: attacker, may: true}]}
  - name: Invulnerable
    type: Super Power
    cost: 3
    vp: 1
    copies: 3
    play: [power: 1]
    defense:
      by: reveal
      then:
        - destroy: {from: [hand, discard], card: Vulnerability, may: true}
          else: [discard: {from: this}]
  - name: Power Drain
    type: Super Power
    cost: 4
    vp: 1
    copies: 2
    play:
      - power: 2
      - each: one-foe
        do: [attack: [reveal: {count: all}, discard: {from: hand}]]
  - name: Super Intellect
    type: Super Power
    cost: 4
    vp: 1
    copies: 2
    play:
      - destroy: {from: [hand, discard], may: true}
        then: [{if: {it: Equipment}, then: [power: {count: it, value: total-cost}]}]
        else: [power: 2]
  - name: Transmutation
    type: Super Power
    cost: 5
    vp: 1
    copies: 3
    play:
      - destroy: {from: [hand, discard]}
        then:
          - vp_tokens: 1
          - gain: {may: true, max_cost: {count: it, value: total-cost}}
        else: [{if: {ruling: transmutation-no-card, reading: gains-vp}, then: [vp_tokens: 1]}]
  - {name: Ultra Strength, type: Super Power, cost: 9, vp: 3, play: [power: 3, draw: 2]}
  - name: Word of Power
    type: Super Power
    cost: 1
    copies: 2
    when_destroyed:
      - if: {turn: own}
        then: [this_turn: {price: -4, card: {all: [Nemesis, Hero]}}]

  # Equipment
  - name: Broadsword
    type: Equipment
    cost: 6
    vp: 2
    copies: 2
    play:
      - power: 2
      - each: one-foe
        do: [attack: [{destroy: {from: discard, card: {min_cost: 1, max_cost: 3}}, by: attacker}]]
  - {name: Cold Gun, type: Equipment, cost: 2, vp: 1, copies: 3, play: [power: 1, freeze: 1]}
  - name: Cosmic Staff
    type: Equipment
    cost: 5
    vp: 1
    copies: 3
    play: [power: 2]
    defense: {then: [gain: {from: main, end: bottom}]}
  - name: Firestorm Matrix
    type: Equipment
    cost: 7
    vp: 2
    copies: 2
    play:
      - play: {from: deck}
        then:
          - if: {it: {max_cost: 5}}
            then:
              - destroy: {from: this, may: true}
                keeps_it: true
                then: [{retain: {from: it}, to: play}]
  - name: Mallet
    type: Equipment
    cost: 4
    vp: 1
    copies: 3
    play:
      - reveal: {from: deck}
        then:
          - choose:
              draw: [draw: 1]
              pass: [put: {from: it, to: discard, of: any, is_pass: true}]
  - name: Man-Bat Serum
    type: Equipment
    cost: 3
    vp: 1
    copies: 3
    play:
      - power: {count: vp-tokens}
      - if: {count: vp-tokens, at_least: 5}
        then:
          - this_turn:
              when: turn-end
              do:
                - if:
                    this: own
                    any:
                      - {count: vp-tokens, at_least: 5}
                      - {ruling: serum-check, reading: when-played}
                  then: [destroy: {from: this}]
        else:
          - this_turn:
              when: turn-end
              do:
                - if: {this: own, count: vp-tokens, at_least: 5, ruling: serum-check, reading: turn-end}
                  then: [destroy: {from: this}]
  - name: Pandora's Box
    type: Equipment
    cost: 2
    vp: 1
    copies: 2
    play: [reveal: {from: main}, refill: {count: it, value: total-cost}]
  - name: Power Armor
    type: Equipment
    cost: 8
    vp: 3
    play: [power: 3]
    defense: {by: reveal, then: [destroy: {from: [hand, discard], may: true}]}
  - name: Secret Society Communicator
    type: Equipment
    cost: 4
    vp: 1
    copies: 2
    play:
      - destroy: {from: [hand, discard], may: true}
        then: [{if: {it: Hero}, then: [power: {count: it, value: total-cost}]}]
        else: [power: 2]
  - name: Sledgehammer
    type: Equipment
    cost: 3
    vp: 1
    copies: 2
    play:
      - destroy: {from: [hand, discard], card: {except: Equipment}, may: true}
      - if: {it: {min_cost: 1}}
        then: [vp_tokens: 1]
  - name: Venom Injector
    type: Equipment
    cost: 1
    copies: 2
    when_destroyed: [{if: {turn: own}, then: [power: 2]}]

  # Locations
  - name: Belle Reve
    type: Location
    cost: 5
    vp: 1
    ongoing: [{when: play, card: Villain, do: [power: 1]}]
  - name: Blackgate Prison
    type: Location
    cost: 4
    vp: 1
    ongoing:
      - use:
          - reveal: {from: deck}
          - destroy: {from: it, card: [Vulnerability, Weakness]}
            then: [vp_tokens: 1]
  - name: Central City
    type: Location
    cost: 5
    vp: 1
    ongoing: [{when: play, card: {is: Super Power, except: Kick}, do: [power: 1]}]
  - name: Earth-3
    type: Location
    cost: 6
    vp: 1
    ongoing:
      - use:
          - reveal: {from: deck}
          - destroy: {from: it, card: Punch}
            then: [vp_tokens: 1]
  - name: Happy Harbor
    type: Location
    cost: 5
    vp: 1
    ongoing: [{when: play, card: Hero, do: [power: 1]}]
  - name: S.T.A.R. Labs
    type: Location
    cost: 5
    vp: 1
    ongoing: [{when: play, card: Equipment, do: [power: 1]}]

  # Nemeses
  - name: The Flash
    role: nemesis
    side: hero
    type: Hero
    cost: 8
    vp: 4
    starts: true
    play: [draw: 3, discard: {from: hand}]
  - name: Green Arrow
    role: nemesis
    side: hero
    type: Hero
    cost: 9
    vp: 5
    stays_in_play: true
    ongoing: [{when: play, card: Punch, do: [power: 1]}]
    first_appearance:
      - discard: {card: Punch, count: 2}
      - gain: {from: weakness, count: {count: it, times: -1, plus: 2}}
  - name: Swamp Thing
    role: nemesis
    side: hero
    type: Hero
    cost: 9
    vp: 5
    play: [power: {count: in-play, card: Location, times: 2}]
    first_appearance:
      - put: {from: play, card: Location, to: discard}
        else: [gain: {from: weakness}]
  - name: Constantine
    role: nemesis
    side: hero
    type: Hero
    cost: 10
    vp: 5
    play:
      - put: {from: deck, count: 3, to: held}
      - reveal: {from: held, count: all}
      - put: {from: held, to: hand, is_draw: true}
      - destroy: {from: held}
      - if: {it: [Weakness, Bizarro Power], ruling: negative-vp, reading: loses}
        then: [vp_tokens: {count: it, value: total-vp}]
        else: [vp_tokens: {count: it, value: highest-vp}]
      - put: {from: held, to: deck}
    first_appearance: [{vp_tokens: -3, else: [gain: {from: weakness}]}]
  - name: Cyborg
    role: nemesis
    side: hero
    type: Hero
    cost: 10
    vp: 5
    play:
      - per_played: {card: [Super Power, Equipment], itself: true}
        do: [power: 2]
      - per_played: {card: {all: [Super Power, Equipment]}}
        do: [{if: {ruling: several-types, reading: each-type}, then: [power: 2]}]
    first_appearance:
      - discard: {card: Super Power}
        then: [discard: {card: Equipment}]
        else: [{discard: {card: Equipment}, else: [gain: {from: weakness}]}]
  - name: Aquaman
    role: nemesis
    side: hero
    type: Hero
    cost: 11
    vp: 6
    play: [{put: {from: discard, up_to: 3, to: deck}, else: [power: 3]}]
    first_appearance:
      - put: {from: discard, card: {max_cost: 0}, count: 4, to: deck}
        else: [gain: {from: weakness}]
  - name: Batman
    role: nemesis
    side: hero
    type: Hero
    cost: 11
    vp: 6
    play:
      - play:
          from: destroyed
          card: {is: Equipment, max_cost: 6}
          up_to: 3
          back: now
          back_to: main-bottom
        else: [power: 3]
    first_appearance:
      - destroy: {from: [hand, discard], card: Equipment}
        else: [gain: {from: weakness}]
  - name: Green Lantern
    role: nemesis
    side: hero
    type: Hero
    cost: 11
    vp: 6
    play:
      - play:
          from: destroyed
          card: {is: Hero, max_cost: 6}
          up_to: 3
          back: now
          back_to: main-bottom
        else: [power: 3]
    first_appearance:
      - destroy: {from: [hand, discard], card: Hero}
        else: [gain: {from: weakness}]
  - name: Wonder Woman
    role: nemesis
    side: hero
    type: Hero
    cost: 11
    vp: 6
    play:
      - play:
          from: destroyed
          card: {is: Villain, max_cost: 6}
          up_to: 3
          back: now
          back_to: main-bottom
        else: [power: 3]
    first_appearance:
      - destroy: {from: [hand, discard], card: Villain}
        else: [gain: {from: weakness}]
  - name: Martian Manhunter
    role: nemesis
    side: hero
    type: Hero
    cost: 12
    vp: 6
    play:
      - per_played: {card: [Hero, Villain], itself: {ruling: counts-itself, reading: counts}}
        do: [power: 2]
      - per_played: {card: {all: [Hero, Villain]}}
        do: [{if: {ruling: several-types, reading: each-type}, then: [power: 2]}]
    first_appearance:
      - discard: {card: Hero}
        then: [discard: {card: Villain}]
        else: [{discard: {card: Villain}, else: [gain: {from: weakness}]}]
  - name: Shazam!
    role: nemesis
    side: hero
    type: Hero
    cost: 12
    vp: 6
    play:
      - gain: {from: main, count: 2}
      - play: {from: it, count: all}
        then: [destroy: {from: it}]
    first_appearance:
      - put: {from: [hand, discard], card: {min_cost: 5}, to: main, at: bottom}
        else: [gain: {from: weakness}]
  - name: Superman
    role: nemesis
    side: hero
    type: Hero
    cost: 13
    vp: 6
    play:
      - play:
          from: destroyed
          card: Super Power
          up_to: 3
          back: now
          back_to: main-bottom
        else: [power: 4]
    first_appearance:
      - destroy: {from: [hand, discard], card: Super Power}
        else: [gain: {from: weakness, count: 2}]

  # Characters
  - name: Bizarro
    role: character
    side: villain
    ongoing:
      - {when: destroy, during: any-time, mandatory: true, do: [gain: {from: weakness}]}
      - use: [put: {from: discard, card: Weakness, count: 2, to: weakness}, draw: 1]
        times: any
        only_if: {count: discard, card: Weakness, at_least: 2}
  - name: Lex Luthor
    role: character
    side: villain
    ongoing:
      - when: gain
        card: Hero
        do: [extra_cards: {early: {ruling: wonder-woman-draw, reading: before-cleanup}}]
  - {name: Deathstroke, role: character, side: villain, ongoing: [{when: destroy, do: [power: 1]}]}
  - name: Harley Quinn
    role: character
    side: villain
    ongoing: [{when: discard, or_when: pass, during: any-turn, first: true, do: [draw: 1]}]
  - name: Sinestro
    role: character
    side: villain
    ongoing:
      - {when: hit, do: [vp_tokens: 1]}
      - {when: gain-vp, first: true, do: [draw: 1]}
  - name: Black Manta
    role: character
    side: villain
    ongoing: [{redirect: deck, at: bottom, from: lineup}]
  - name: Black Adam
    role: character
    side: villain
    ongoing:
      - when: play
        card: Super Power
        first: true
        do: [{destroy: {from: it, may: true}, then: [draw: 1, vp_tokens: 1]}]
  - name: Bane
    role: character
    side: villain
    ongoing:
      - when: play
        first: true
        do:
          - if: {it: {min_cost: 1}}
            then:
              - this_turn:
                  use: [{destroy: {from: it}, then: [power: 2]}]
                  only_if:
                    any: [{count: played, at_most: 1}, {ruling: bane-window, reading: all-turn}]
  - name: The Joker
    role: character
    promo: true
    side: villain
    ongoing:
      - use:
          - destroy: {from: play, card: Villain, same_name_in: played}
            then: [draw: 1, attack: [gain: {from: weakness}]]
