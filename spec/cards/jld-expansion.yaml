# No available source gives these cards' text. This file holds what the rulebook states, and the names
# and numbers of a fan source. To fill in the rest from your own box, run `dcverify pack new jld-expansion`.
format: 1
set: jld-expansion
title: Justice League Dark Expansion
source: >-
  Cryptozoic's rulebook for the expansion. What is marked `unverified` is from
  the score table of the community's Tabletop Simulator mod (by 3vo, Bladecom and Coiser), as kept in
  jp-carvalho/Custom-DC-to-Marvel_Cards (GitHub) at 799e171.
cards:
  - name: Lepsid Esruc
    aliases: [Lepsid Ersuc, Lepsid]
    role: starter
    type: Starter
    copies: 4
    replaces: Punch
    unknown: [cost, vp, text]
  - name: Cursed Weakness
    aliases: Curse
    role: curse
    stands_in: true
    copies: 20
    unknown: [cost, vp, text]
  - {name: Reward card, role: reward, stands_in: true, copies: 8, unknown: [text]}
  - name: Unnamed Super Hero Nemesis
    role: nemesis
    side: hero
    stands_in: true
    copies: 10
    reward: []
    unknown: [type, cost, vp, text]
  - {name: Avatar of the Red, role: nemesis, side: hero, reward: [], type: Hero, cost: 9, vp: 6, unknown: [text], unverified: true}
  - {name: Avatar of the Rot, role: nemesis, side: hero, reward: [], type: Hero, cost: 12, vp: 7, unknown: [text], unverified: true}
  - {name: Giovanni Zatara, role: nemesis, side: hero, reward: [], type: Hero, cost: 8, vp: 5, unknown: [text], unverified: true}
  - {name: Nightmaster, role: nemesis, side: hero, reward: [], type: Hero, cost: 10, vp: 6, unknown: [text], unverified: true}
  - {name: Ragman, role: nemesis, side: hero, reward: [], type: Hero, cost: 9, vp: 6, unknown: [text], unverified: true}

  - {name: Unnamed Justice League Dark card, stands_in: true, copies: 8, unknown: [type, cost, vp, text]}
  - {name: "Blackbriar Thorn, Druid", type: Villain, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Born On A Monday, type: Super Power, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - name: Doctor Occult
    unknown: [type, cost, vp, copies, text]
    play:
      # The rulebook's ruling: a wrong guess gives 2 Power.
      - choose:
          right: [unknown: any]
          wrong: [power: 2, unknown: no-loss]

  - {name: Unnamed Transformed card, role: transformed, stands_in: true, copies: 3, unknown: [type, cost, vp, text]}
  - {name: Rose Psychic, role: transformed, unknown: [type, cost, vp, copies, text]}
  - name: Blackbriar Thorn, Elemental
    role: transformed
    type: Villain
    cost: 6
    vp: 1
    unknown: [copies, text]
    unverified: [type, cost, vp]

  - {name: Circe, aliases: Witchmarked Circe, role: character, side: villain, unknown: [text]}
  - {name: Klarion, role: character, side: villain, unknown: [text]}
  - name: Floronic Man
    role: character
    side: villain
    unknown: [text]
    # The rulebook's ruling: a Location that he controls goes back at the turn's end, even if Sealed.
    ongoing: [{use: [unknown: lends-locations], times: any}]
  - name: Solomon Grundy
    role: character
    side: villain
    unknown: [text]
    # The rulebook's ruling: any number of uses, on his own turn only.
    ongoing: [{use: [unknown: any], times: any}]
  - {name: Enchantress, role: character, side: villain, unknown: [text]}
  - {name: Papa Midnite, role: character, side: villain, unknown: [text]}
  # The rulebook's example of a team names him. He comes from the core set.
  - {name: Swamp Thing, role: character, promo: true, unknown: [text]}
  # A fan list files these two with the expansion, but they are not among its six.
  - {name: Black Adam, role: character, side: villain, promo: true, unknown: [text]}
  - {name: Felix Faust, role: character, side: villain, promo: true, unknown: [text]}
