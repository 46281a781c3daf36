# No available source gives these cards' text or copies, and the list may have gaps. The source's 0 VP
# may stand for a variable amount, so it is unknown here. To fill in the rest, run `dcverify pack new crisis-3`.
format: 1
set: crisis-3
title: Crisis Expansion Pack 3
source: >-
  The score table of the community's Tabletop Simulator mod (by 3vo, Bladecom and Coiser), as kept in
  jp-carvalho/Custom-DC-to-Marvel_Cards (GitHub) at 799e171.
stacks:
  crisis:
    nemesis: {top: The Outsider}
    crisis: {}
cards:
  # Main deck
  - {name: Black Orchid, type: Hero, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Frankenstein, type: Hero, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Madame Xanadu, type: Hero, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Nightmare Nurse, type: Hero, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Black Mask, type: Villain, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Copperhead, type: Villain, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Joker's Daughter, type: Villain, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Shadow Thief, type: Villain, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Cat-Like Reflexes, type: Super Power, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Chlorokinesis, type: Super Power, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Iced Over, type: Super Power, cost: 6, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Savagery, type: Super Power, cost: 1, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Boomerang, type: Equipment, cost: 7, unknown: [vp, copies, text], unverified: true}
  - {name: Porthole to Nowhere, type: Equipment, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Sniper Rifle, type: Equipment, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Tarot Cards, type: Equipment, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Level 7, type: Location, cost: 7, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Nanda Parbat, type: Location, cost: 4, vp: 1, unknown: [copies, text], unverified: true}

  # Impossible Mode Super-Villains
  - {name: Atomica, role: nemesis, impossible: true, type: Villain, cost: 10, vp: 5, unknown: [text], unverified: true}
  - {name: Blight, role: nemesis, impossible: true, type: Villain, cost: 12, vp: 6, unknown: [text], unverified: true}
  - {name: "Crisis Mazahs!", role: nemesis, impossible: true, type: Villain, cost: 14, vp: 7, unknown: [text], unverified: true}
  - {name: Deathstorm, role: nemesis, impossible: true, type: Villain, cost: 10, vp: 5, unknown: [text], unverified: true}
  - {name: Felix Faust, role: nemesis, impossible: true, type: Villain, cost: 12, vp: 6, unknown: [text], unverified: true}
  - {name: Grid, role: nemesis, impossible: true, type: Villain, cost: 11, vp: 6, unknown: [text], unverified: true}
  - {name: Johnny Quick, role: nemesis, impossible: true, type: Villain, cost: 10, vp: 5, unknown: [text], unverified: true}
  - {name: Nick Necro, role: nemesis, impossible: true, type: Villain, cost: 11, vp: 6, unknown: [text], unverified: true}
  - {name: Owlman, role: nemesis, impossible: true, type: Villain, cost: 13, vp: 6, unknown: [text], unverified: true}
  - {name: Power Ring, role: nemesis, impossible: true, type: Villain, cost: 12, vp: 6, unknown: [text], unverified: true}
  - {name: Sea King, role: nemesis, impossible: true, type: Villain, cost: 11, vp: 6, unknown: [text], unverified: true}
  - {name: Superwoman, role: nemesis, impossible: true, type: Villain, cost: 13, vp: 6, unknown: [text], unverified: true}
  - {name: The Outsider, role: nemesis, impossible: true, type: Villain, cost: 9, vp: 5, unknown: [text], unverified: true}
  - {name: Ultraman, role: nemesis, impossible: true, type: Villain, cost: 14, vp: 7, unknown: [text], unverified: true}

  # Characters
  - {name: Bane, role: character, unknown: [text], unverified: true}
  - {name: Bizarro, role: character, unknown: [text], unverified: true}
  - {name: Black Adam, role: character, unknown: [text], unverified: true}
  - {name: Black Manta, role: character, unknown: [text], unverified: true}
  - {name: Deathstroke, role: character, unknown: [text], unverified: true}
  - {name: Harley Quinn, role: character, unknown: [text], unverified: true}
  - {name: Lex Luthor, role: character, unknown: [text], unverified: true}
  - {name: Sinestro, role: character, unknown: [text], unverified: true}
  - {name: Captain Boomerang, role: character, unknown: [text], unverified: true}
  - {name: Cheetah, role: character, unknown: [text], unverified: true}
  - {name: Deadshot, role: character, unknown: [text], unverified: true}
  - {name: Killer Frost, role: character, unknown: [text], unverified: true}
  - {name: King Shark, role: character, unknown: [text], unverified: true}
  - {name: Poison Ivy, role: character, unknown: [text], unverified: true}

  # Crises
  - {name: A City Destroyed, role: crisis, unknown: [text], unverified: true}
  - {name: Abandon All Hope, role: crisis, unknown: [text], unverified: true}
  - {name: Exposed, role: crisis, unknown: [text], unverified: true}
  - {name: Hunted by The Crime Syndicate, role: crisis, unknown: [text], unverified: true}
  - {name: Lost in Time, role: crisis, unknown: [text], unverified: true}
  - {name: Murder Machine, role: crisis, unknown: [text], unverified: true}
  - {name: Permanent Eclipse, role: crisis, unknown: [text], unverified: true}
  - {name: Powerless, role: crisis, unknown: [text], unverified: true}
  - {name: Psychic Static, role: crisis, unknown: [text], unverified: true}
  - {name: Releasing The Prisoners, role: crisis, unknown: [text], unverified: true}
  - {name: The Justice League is Dead, role: crisis, unknown: [text], unverified: true}
  - {name: The Penalty is Death, role: crisis, unknown: [text], unverified: true}
  - {name: This World is Ours, role: crisis, unknown: [text], unverified: true}
  - {name: Trinity War, role: crisis, unknown: [text], unverified: true}
  - {name: Villains in Control, role: crisis, unknown: [text], unverified: true}
