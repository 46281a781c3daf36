format: 1
set: base
title: DC Deck-Building Game (2012)
source: >-
  Numbers and behaviour follow the fan transcription in bitsai/repl-games (GitHub)
  and the card rulings in Cryptozoic's 2012 rulebook.
cards:
  # Starters and supply
  - {name: Punch, role: starter, type: Starter, copies: 36, per_deck: 7, play: [power: 1]}
  - {name: Vulnerability, role: starter, type: Starter, copies: 16, per_deck: 3}
  - {name: Kick, role: kick, type: Super Power, cost: 3, vp: 1, copies: 16, play: [power: 2]}
  - {name: Weakness, role: weakness, vp: -1, copies: 20}

  # Heroes
  - {name: Blue Beetle, type: Hero, cost: 6, vp: 2, play: [power: 3], defense: {by: reveal}}
  - {name: Catwoman, type: Hero, cost: 2, vp: 1, copies: 3, play: [power: 2]}
  - name: Dark Knight
    type: Hero
    cost: 5
    vp: 1
    play:
      - power: 2
      - gain: {card: Equipment, count: all}
      - once_played: Catwoman
        do: [this_turn: {redirect: hand, times: 1, earlier: true}]
  - name: Emerald Knight
    type: Hero
    cost: 5
    vp: 1
    play:
      - play: {from: lineup, card: [Equipment, Hero, Super Power]}
  - {name: The Fastest Man Alive, type: Hero, cost: 5, vp: 1, play: [draw: 2]}
  - name: Green Arrow
    type: Hero
    cost: 5
    vp: {worth: 5, card: Hero, with_others: 4}
    copies: 3
    play: [power: 2]
  - name: High-Tech Hero
    type: Hero
    cost: 3
    vp: 1
    copies: 3
    play:
      - power: 1
      - once_played: [Super Power, Equipment]
        do: [power: 2]
  - name: J'onn J'onzz
    aliases: J'onn J'onnz
    type: Hero
    cost: 6
    vp: 2
    play:
      - if: {any: [nemesis: face-up, {ruling: jonn-face-down, reading: plays-it}]}
        then: [play: {from: nemesis, back: now}]
  - {name: Kid Flash, type: Hero, cost: 2, vp: 1, copies: 4, play: [draw: 1]}
  - name: King of Atlantis
    type: Hero
    cost: 5
    vp: 1
    play:
      - destroy: {from: discard, may: true}
        then: [power: 3]
        else: [power: 1]
  - name: Man of Steel
    type: Hero
    cost: 8
    vp: 3
    play:
      - power: 3
      - put: {from: discard, card: Super Power, count: all, to: hand}
  - name: Mera
    type: Hero
    cost: 3
    vp: 1
    copies: 2
    play:
      - if: {count: discard, at_most: 0}
        then: [power: 4]
        else: [power: 2]
  - name: Princess Diana of Themyscira
    aliases: Princess Diana
    type: Hero
    cost: 7
    vp: 2
    play:
      - gain: {card: {is: Villain, max_cost: 7}, count: all}
  - name: Robin
    type: Hero
    cost: 3
    vp: 1
    copies: 3
    play:
      - power: 1
      - put: {from: discard, card: Equipment, to: hand}
  - name: Supergirl
    type: Hero
    cost: 4
    vp: 1
    copies: 2
    play:
      - put: {from: kick, to: hand, may: true, is_gain: {ruling: put-is-gain, reading: gained}}
  - name: Swamp Thing
    type: Hero
    cost: 4
    vp: 1
    copies: 2
    play:
      - if: {count: play, card: Location, at_least: 1}
        then: [power: 5]
        else: [power: 2]
  - name: Zatanna Zatara
    aliases: Zatanna
    type: Hero
    cost: 4
    vp: 1
    copies: 2
    play:
      - power: 1
      - put: {from: discard, up_to: 2, to: deck, at: bottom}

  # Villains
  - name: Bane
    type: Villain
    cost: 4
    vp: 1
    copies: 2
    play:
      - power: 2
      - attack: [discard: {from: hand}]
  - {name: Bizarro, type: Villain, cost: 7, vp: {worth: 2, card: Weakness}, play: [power: 3]}
  - {name: Cheetah, type: Villain, cost: 2, vp: 1, copies: 2, play: [gain: {card: {max_cost: 4}}]}
  - {name: Clayface, type: Villain, cost: 4, vp: 1, copies: 2, play: [replay: {except: Clayface}]}
  - {name: Doomsday, type: Villain, cost: 6, vp: 2, copies: 2, play: [power: 4]}
  - {name: Gorilla Grodd, type: Villain, cost: 5, vp: 2, copies: 2, play: [power: 3]}
  - name: Harley Quinn
    type: Villain
    cost: 2
    vp: 1
    copies: 2
    play:
      - power: 1
      - attack: [put: {from: discard, card: [Punch, Vulnerability], to: deck}]
  - name: Lobo
    type: Villain
    cost: 7
    vp: 2
    play:
      - power: 3
      - destroy: {from: [hand, discard], up_to: 2}
  - name: The Penguin
    type: Villain
    cost: 3
    vp: 1
    copies: 2
    play:
      - draw: 2
      - discard: {from: hand, count: 2}
  - name: Poison Ivy
    type: Villain
    cost: 3
    vp: 1
    copies: 2
    play:
      - power: 1
      - attack:
          - discard: {from: deck}
          - if: {it: {min_cost: 1}}
            then: [gain: {from: weakness}]
  - name: The Riddler
    type: Villain
    cost: 3
    vp: 1
    copies: 2
    play:
      - this_turn:
          use: [gain: {from: main}]
          pay: 3
          times: any
          unused_power: 1
          later: {ruling: riddler-window, reading: all-turn}
  - name: Scarecrow
    type: Villain
    cost: 5
    vp: 1
    copies: 2
    play:
      - power: 2
      - attack: [gain: {from: weakness}]
  - {name: Solomon Grundy, type: Villain, cost: 6, vp: 2, copies: 2, may_gain_to: deck, play: [power: 3]}
  - name: Starro
    type: Villain
    cost: 7
    vp: 2
    play:
      - attack:
          - discard: {from: deck}
            then:
              - each: active
                do:
                  - play:
                      from: it
                      card: {except: Location}
                      may: true
                      later: {ruling: borrow-window, reading: all-turn}
  - name: Suicide Squad
    type: Villain
    cost: 4
    vp: {worth: 1, card: Suicide Squad}
    copies: 6
    play:
      - power: 2
      - if: {count: played, card: Suicide Squad, at_least: 2}
        then:
          - each: foe
            do: [discard: {from: hand, count: all}]
  - name: Two-Face
    type: Villain
    cost: 2
    vp: 1
    copies: 2
    play:
      - power: 1
      - guess: {even: {parity: even}, odd: {parity: odd}}
        then: [draw: {count: it}]
        else: [discard: {from: it}]

  # Super Powers
  - name: Bulletproof
    type: Super Power
    cost: 4
    vp: 1
    copies: 3
    play: [power: 2]
    defense:
      then:
        - draw: 1
        - destroy: {from: discard, may: true}
  - name: Heat Vision
    type: Super Power
    cost: 6
    vp: 2
    copies: 3
    play:
      - power: 3
      - destroy: {from: [hand, discard], may: true}
  - {name: Super Speed, type: Super Power, cost: 3, vp: 1, copies: 4, play: [draw: 1], defense: {then: [draw: 2]}}
  - {name: Super Strength, type: Super Power, cost: 7, vp: 2, copies: 3, play: [power: 5]}
  - name: X-Ray Vision
    type: Super Power
    cost: 3
    vp: 1
    copies: 3
    play:
      - each: foe
        do: [reveal: {from: deck}]
      - play:
          from: it
          card: {except: Location}
          may: true
          back: now
          later: {ruling: borrow-window, reading: all-turn}

  # Equipment
  - name: Aquaman's Trident
    type: Equipment
    cost: 3
    vp: 1
    copies: 3
    play:
      - power: 2
      - this_turn: {redirect: deck, times: 1, earlier: {ruling: trident-window, reading: earlier-too}}
  - name: Batmobile
    type: Equipment
    cost: 2
    vp: 1
    copies: 3
    play:
      - if: {count: played, at_most: 0}
        then:
          - discard: {from: hand, count: all}
          - draw: 5
        else: [power: 1]
  - name: The Bat-Signal
    type: Equipment
    cost: 5
    vp: 1
    copies: 3
    play:
      - power: 1
      - put: {from: discard, card: Hero, to: hand}
  - {name: The Cape and Cowl, aliases: Cape & Cowl, type: Equipment, cost: 4, vp: 1, copies: 3, play: [power: 2], defense: {then: [draw: 2]}}
  - name: Green Arrow's Bow
    type: Equipment
    cost: 4
    vp: 1
    copies: 3
    play:
      - power: 2
      - this_turn: {price: -2, card: Nemesis, from: nemesis}
      - this_turn:
          price: -2
          card: Nemesis
          from: lineup
          only: {ruling: lineup-nemesis, reading: discounted}
  - {name: Lasso of Truth, type: Equipment, cost: 2, vp: 1, copies: 3, play: [power: 1], defense: {then: [draw: 1]}}
  - name: Nth Metal
    type: Equipment
    cost: 3
    vp: 1
    copies: 4
    play:
      - power: 1
      - look: deck
      - destroy: {from: it, may: true}
  - name: Power Ring
    type: Equipment
    cost: 3
    vp: 1
    copies: 3
    play:
      - reveal: {from: deck}
      - if: {it: {min_cost: 1}}
        then: [power: 3]
        else: [power: 2]
  - name: Utility Belt
    type: Equipment
    cost: 5
    vp: {worth: 5, card: Equipment, with_others: 4}
    copies: 3
    play: [power: 2]

  # Locations
  - name: Arkham Asylum
    type: Location
    cost: 5
    vp: 1
    ongoing: [{when: play, card: Villain, first: true, do: [draw: 1]}]
  - name: The Batcave
    type: Location
    cost: 5
    vp: 1
    ongoing: [{when: play, card: Equipment, first: true, do: [draw: 1]}]
  - name: Fortress of Solitude
    type: Location
    cost: 5
    vp: 1
    ongoing: [{when: play, card: Super Power, first: true, do: [draw: 1]}]
  - name: Titans Tower
    type: Location
    cost: 5
    vp: 1
    ongoing: [{when: play, card: {min_cost: 2, max_cost: 3}, first: true, do: [draw: 1]}]
  - name: The Watchtower
    type: Location
    cost: 5
    vp: 1
    ongoing: [{when: play, card: Hero, first: true, do: [draw: 1]}]

  # Super-Villains
  - name: Ra's al Ghul
    role: nemesis
    type: Villain
    cost: 8
    vp: 4
    starts: true
    play:
      - power: 3
      - this_turn:
          when: turn-end
          do:
            - if:
                any:
                  - this: own
                  - {this: borrowed, not: {ruling: borrowed-ras, reading: goes-home}}
                  - {this: returned, ruling: borrowed-ras, reading: even-if-returned}
              then: [put: {from: this, to: deck, at: bottom, of: owner}]
  - name: The Anti-Monitor
    role: nemesis
    type: Villain
    cost: 12
    vp: 6
    play:
      - power: 2
      - destroy: {from: lineup, count: any}
      - refill: {count: it}
    first_appearance:
      - reveal: {from: hand, count: all}
      - put: {from: hand, card: {min_cost: 1}, to: lineup}
  - name: Atrocitus
    role: nemesis
    type: Villain
    cost: 10
    vp: 5
    play:
      - power: 2
      - destroy: {from: discard, up_to: 2}
    first_appearance:
      - put: {from: hand, random: true, to: under}
    defeated:
      - each: player
        do: [put: {from: under, count: all, to: deck}]
  - name: Black Manta
    role: nemesis
    type: Villain
    cost: 8
    vp: 4
    play: [power: 3, draw: 1]
    first_appearance:
      - discard: {from: deck}
      - if: {it: {min_cost: 1}}
        then:
          - choose:
              destroy: [destroy: {from: it}]
              discard: [discard: {from: hand, count: all}]
  - name: Brainiac
    role: nemesis
    type: Villain
    cost: 11
    vp: 6
    play:
      - each: foe
        do: [reveal: {from: hand, random: true}]
      - play:
          from: it
          card: {except: Location}
          count: all
          back: either
          to_discard: {ruling: brainiac-return, reading: discard-pile}
    first_appearance: [pool_and_deal: 2]
  - name: Captain Cold
    role: nemesis
    type: Villain
    cost: 9
    vp: 5
    play:
      - power: 2
      - each: foe
        do:
          - if: {count: discard, card: Hero, at_least: 1}
            then: [power: 1]
    first_appearance: [flip: down]
    defeated:
      - each: player
        do: [flip: up]
  - name: Darkseid
    role: nemesis
    type: Villain
    cost: 11
    vp: 6
    play:
      - destroy: {from: hand, count: 2, may: true}
        then: [power: 5]
        else: [power: 3]
    first_appearance:
      - reveal: {from: hand, card: Villain, may: true}
        else: [discard: {from: hand, count: 2}]
  - name: Deathstroke
    role: nemesis
    type: Villain
    cost: 9
    vp: 5
    play:
      - gain: {card: [Hero, Villain], may: true}
        else: [power: 3]
    first_appearance:
      - reveal: {from: hand, count: all}
      - destroy: {from: [hand, discard], card: [Hero, Super Power, Equipment]}
  - name: The Joker
    role: nemesis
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
                  draw: [{each: active, do: [draw: 1]}]
                  discard: [discard: {from: hand, random: true}]
            else: [{each: active, do: [draw: 1]}]
    first_appearance:
      - pass_left: {from: hand, to_self: {ruling: joker-alone, reading: passes-to-self}}
      - if: {it: {min_cost: 1}}
        then: [put: {from: weakness, to: deck}]
  - name: Lex Luthor
    role: nemesis
    type: Villain
    cost: 10
    vp: 5
    play: [draw: 3]
    first_appearance:
      - gain: {from: weakness, count: {count: lineup, card: Villain}}
  - name: Parallax
    role: nemesis
    type: Villain
    cost: 12
    vp: 6
    play:
      - double_power:
          later: {ruling: parallax-later-power, reading: doubled}
          spent: {ruling: parallax-spent-power, reading: doubled}
    first_appearance:
      - reveal: {from: hand, count: all}
      - discard: {from: hand, card: {max_cost: 2}, count: all}
  - name: Sinestro
    role: nemesis
    type: Villain
    cost: 10
    vp: 5
    play:
      - reveal: {from: main}
      - if: {it: Hero}
        then:
          - power: 3
          - destroy: {from: it}
        else:
          - put: {from: it, to: hand, is_gain: {ruling: put-is-gain, reading: gained}}
    first_appearance:
      - reveal: {from: hand, count: all}
      - discard: {from: hand, count: {count: hand, card: Hero}}

  # Characters
  - name: The Flash
    role: character
    starts: true
    ongoing: [{when: draw, first: true, do: [draw: 1]}]
  - name: Superman
    role: character
    ongoing: [{when: play, card: Super Power, different: true, do: [power: 1]}]
  - name: Batman
    role: character
    ongoing: [{when: play, card: Equipment, do: [power: 1]}]
  - name: Wonder Woman
    role: character
    ongoing:
      - when: gain
        card: Villain
        do: [extra_cards: {early: {ruling: wonder-woman-draw, reading: before-cleanup}}]
  - name: Green Lantern
    role: character
    ongoing: [{when: play, card: {min_cost: 1}, different: true, at_least: 3, do: [power: 3]}]
  - name: Aquaman
    role: character
    ongoing: [{redirect: deck, card: {max_cost: 5}}]
  - name: Cyborg
    role: character
    ongoing:
      - {when: play, card: Super Power, at_least: 1, do: [power: 1]}
      - {when: play, card: Equipment, at_least: 1, do: [draw: 1]}
  - name: Martian Manhunter
    role: character
    ongoing:
      - {when: play, card: Villain, at_least: 2, do: [power: 3]}
      - {when: play, card: Hero, at_least: 2, do: [power: 3]}
