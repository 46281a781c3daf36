# No available source gives these cards' text or copies, and the list may have gaps. The source's 0 VP
# may stand for a variable amount, so it is unknown here. To fill in the rest, run `dcverify pack new crisis-2`.
format: 1
set: crisis-2
title: Crisis Expansion Pack 2
source: >-
  The score table of the community's Tabletop Simulator mod (by 3vo, Bladecom and Coiser), as kept in
  jp-carvalho/Custom-DC-to-Marvel_Cards (GitHub) at 799e171.
stacks:
  crisis:
    nemesis: {top: Vandal Savage}
    crisis: {}
cards:
  # Main deck
  - {name: Ganthet, type: Hero, cost: 8, vp: 3, unknown: [copies, text], unverified: true}
  - {name: Indigo Tribe, type: Hero, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Star Sapphire, type: Hero, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: The Atom, type: Hero, cost: 1, vp: 1, unknown: [copies, text], unverified: true}
  - {name: White Lantern Corps, type: Hero, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Black Lantern Aquaman, type: Villain, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Black Lantern Batman, type: Villain, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Black Lantern Blue Beetle, type: Villain, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Black Lantern Green Arrow, type: Villain, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Black Lantern Martian Manhunter, type: Villain, cost: 8, vp: 3, unknown: [copies, text], unverified: true}
  - {name: Black Lantern Wonder Woman, type: Villain, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Channeling The Emotional Spectrum, type: Super Power, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Crystal Shield, type: Super Power, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Possession, type: Super Power, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Rage Blood, type: Super Power, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Black Lantern Power Ring, type: Equipment, cost: 5, unknown: [vp, copies, text], unverified: true}
  - {name: Escrima Sticks, type: Equipment, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Nth Metal Mace, type: Equipment, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Skull of Batman, type: Equipment, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: White Lantern Power Ring, type: Equipment, cost: 5, unknown: [vp, copies, text], unverified: true}
  - {name: Atlantis, type: Location, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Mogo, type: Location, cost: 7, vp: 2, unknown: [copies, text], unverified: true}

  # Impossible Mode Super-Villains
  - {name: Amazo, role: nemesis, impossible: true, type: Villain, cost: 11, vp: 5, unknown: [text], unverified: true}
  - {name: Arkillo, role: nemesis, impossible: true, type: Villain, cost: 11, vp: 5, unknown: [text], unverified: true}
  - {name: Black Adam, role: nemesis, impossible: true, type: Villain, cost: 13, vp: 6, unknown: [text], unverified: true}
  - {name: Black Hand, role: nemesis, impossible: true, type: Villain, cost: 11, vp: 5, unknown: [text], unverified: true}
  - {name: Black Lantern Superman, role: nemesis, impossible: true, type: Villain, cost: 13, vp: 6, unknown: [text], unverified: true}
  - {name: Crisis Nekron, role: nemesis, impossible: true, type: Villain, cost: 15, unknown: [vp, text], unverified: true}
  - {name: Doomsday, role: nemesis, impossible: true, type: Villain, cost: 12, vp: 6, unknown: [text], unverified: true}
  - {name: Graves, role: nemesis, impossible: true, type: Villain, cost: 10, vp: 5, unknown: [text], unverified: true}
  - {name: Hector Hammond, role: nemesis, impossible: true, type: Villain, cost: 12, vp: 6, unknown: [text], unverified: true}
  - {name: H'el, role: nemesis, impossible: true, type: Villain, cost: 12, vp: 6, unknown: [text], unverified: true}
  - {name: Helspont, role: nemesis, impossible: true, type: Villain, cost: 11, vp: 5, unknown: [text], unverified: true}
  - {name: Mongul, role: nemesis, impossible: true, type: Villain, cost: 12, vp: 6, unknown: [text], unverified: true}
  - {name: Mr. Freeze, role: nemesis, impossible: true, type: Villain, cost: 10, vp: 5, unknown: [text], unverified: true}
  - {name: Trigon, role: nemesis, impossible: true, type: Villain, cost: 13, vp: 5, unknown: [text], unverified: true}
  - {name: Vandal Savage, role: nemesis, impossible: true, type: Villain, cost: 9, vp: 4, unknown: [text], unverified: true}

  # Characters
  - {name: Batgirl, role: character, unknown: [text], unverified: true}
  - {name: Black Canary, role: character, unknown: [text], unverified: true}
  - {name: Booster Gold, role: character, unknown: [text], unverified: true}
  - {name: Hawkman, role: character, unknown: [text], unverified: true}
  - {name: Nightwing, role: character, unknown: [text], unverified: true}
  - {name: Red Tornado, role: character, unknown: [text], unverified: true}
  - {name: "Shazam!", role: character, unknown: [text], unverified: true}
  - {name: Starfire, role: character, unknown: [text], unverified: true}
  - {name: Indigo-1, role: character, unknown: [text], unverified: true}
  - {name: Kyle Rayner, role: character, unknown: [text], unverified: true}
  - {name: Red Lantern Supergirl, role: character, unknown: [text], unverified: true}
  - {name: Saint Walker, role: character, unknown: [text], unverified: true}
  - {name: Star Sapphire, role: character, unknown: [text], unverified: true}
  - {name: White Lantern Deadman, role: character, unknown: [text], unverified: true}

  # Crises
  - {name: Corrupted Companion, role: crisis, unknown: [text], unverified: true}
  - {name: Demonic Summoning, role: crisis, unknown: [text], unverified: true}
  - {name: Draining The Emotional Spectrum, role: crisis, unknown: [text], unverified: true}
  - {name: Frozen City, role: crisis, unknown: [text], unverified: true}
  - {name: Heroic Sacrifice, role: crisis, unknown: [text], unverified: true}
  - {name: Hunting Down The Lanterns, role: crisis, unknown: [text], unverified: true}
  - {name: Immortal Villain, role: crisis, unknown: [text], unverified: true}
  - {name: Manhunter Invasion, role: crisis, unknown: [text], unverified: true}
  - {name: Missing Heroes, role: crisis, unknown: [text], unverified: true}
  - {name: Reshaping Our World, role: crisis, unknown: [text], unverified: true}
  - {name: Rise of the Dead, role: crisis, unknown: [text], unverified: true}
  - {name: Seven Deadly Sins Unleashed, role: crisis, unknown: [text], unverified: true}
  - {name: Shifting Loyalties, role: crisis, unknown: [text], unverified: true}
  - {name: Super-Villains United, role: crisis, unknown: [text], unverified: true}
  - {name: Villains in Disguise, role: crisis, unknown: [text], unverified: true}
