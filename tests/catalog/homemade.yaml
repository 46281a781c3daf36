# Invented cards, which between them use most of what docs/packs.md describes.
format: 1
set: homemade
cards:
  - name: Lamplighter
    type: Hero
    cost: 3
    vp: 1
    copies: 4
    play:
      - choose: {draw: [draw: 1], power: [power: 2]}
  - name: Ragpicker
    type: Villain
    cost: 3
    vp: 1
    copies: 4
    play:
      - if: {count: discard, card: Starter, at_least: 2}
        then: [power: 3]
        else: [power: 1]
  - name: Tally Engine
    type: Equipment
    cost: 4
    vp: {worth: 1, card: Equipment}
    copies: 3
    play:
      - power: {count: played, different: type}
  - name: Fog Baron
    aliases: [Baron]
    type: Villain
    cost: 4
    vp: 1
    copies: 4
    play:
      - power: 2
      - attack:
          - discard: {from: hand, card: {min_cost: 1}}
            else: [gain: {from: weakness}]
  - name: Tin Parasol
    type: Equipment
    cost: 2
    vp: 1
    copies: 4
    may_gain_to: deck
    play: [power: 1]
    defense: {by: discard, then: [draw: 1]}
  - name: Mirror Skin
    type: Super Power
    cost: 4
    vp: 1
    copies: 2
    play:
      - guess: {even: {parity: even}, odd: {parity: odd}}
        then: [power: 3]
        else: [power: 1]
    defense: {by: reveal}
  - name: Clockwork Quay
    type: Location
    cost: 4
    vp: 1
    copies: 3
    ongoing:
      - {when: play, card: Hero, first: true, do: [power: 1]}
      - {price: -1, card: Equipment, from: lineup}
  - name: Pocket Magpie
    type: Hero
    cost: 4
    vp: 1
    copies: 4
    play:
      - play: {from: lineup, card: {is: [Equipment, Villain], max_cost: 5}, back: cleanup}
  - name: Moth Girl
    type: Hero
    cost: 2
    vp: 1
    copies: 4
    play:
      - power: 1
      - if: {count: played, card: Punch, at_least: 2}
        then: [transform: Moon Moth]
  - name: Moon Moth
    role: transformed
    type: Hero
    cost: 5
    vp: 2
    copies: 4
    play:
      - power: 3
      - destroy: {from: [hand, discard], may: true}
        else: [revert: Moth Girl]
  - name: Captain Kettle
    role: character
    ongoing:
      - {use: [discard: {from: hand}, draw: 1]}
  - name: Madam Abacus
    role: character
    ongoing:
      - {use: [draw: 1], pay: 2, times: any}
      - {when: gain, card: Hero, first: true, do: [power: 1]}
  - name: The Rust King
    role: nemesis
    type: Villain
    cost: 9
    vp: 5
    play: [power: 3]
    first_appearance:
      - discard: {from: hand, random: true}
    reward:
      - destroy: {from: [hand, discard], up_to: 2}
