# No available source gives these cards' text or copies, and the list may have gaps. The source's 0 VP
# may stand for a variable amount, so it is unknown here. To fill in the rest, run `dcverify pack new crisis-4`.
format: 1
set: crisis-4
title: Crisis Expansion Pack 4
source: >-
  The score table of the community's Tabletop Simulator mod (by 3vo, Bladecom and Coiser), as kept in
  jp-carvalho/Custom-DC-to-Marvel_Cards (GitHub) at 799e171.
stacks:
  crisis:
    nemesis: {top: Slade Wilson}
    crisis: {}
cards:
  # Main deck
  - {name: Damian Wayne, type: Hero, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Donna Troy, type: Hero, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Omen, type: Hero, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Wally West, type: Hero, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Blank, type: Villain, cost: 1, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Mara Al Ghul, type: Villain, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Nightstorm, type: Villain, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Plague, type: Villain, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Stone, type: Villain, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Titans Together, type: Super Power, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Vigilant Guard, type: Super Power, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Warm Embrace, type: Super Power, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Ancient Map, type: Equipment, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Biometric Exo-Suit, type: Equipment, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Birthday Cake, type: Equipment, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Waterbearer, type: Equipment, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Infinity Island, type: Location, cost: 7, vp: 2, unknown: [copies, text], unverified: true}

  # Impossible Mode Super-Villains
  - {name: Blackfire, role: nemesis, impossible: true, type: Villain, cost: 12, vp: 6, unknown: [text], unverified: true}
  - {name: Brother Blood, role: nemesis, impossible: true, type: Villain, cost: 12, vp: 6, unknown: [text], unverified: true}
  - {name: Cheshire, role: nemesis, impossible: true, type: Villain, cost: 11, vp: 5, unknown: [text], unverified: true}
  - {name: Clock King, role: nemesis, impossible: true, type: Villain, cost: 10, vp: 5, unknown: [text], unverified: true}
  - {name: Crisis Dr. Light, role: nemesis, impossible: true, type: Villain, cost: 13, vp: 6, unknown: [text], unverified: true}
  - {name: Crisis Superboy Prime, role: nemesis, impossible: true, type: Villain, cost: 13, vp: 6, unknown: [text], unverified: true}
  - {name: Crisis Trigon, role: nemesis, impossible: true, type: Villain, cost: 15, vp: 6, unknown: [text], unverified: true}
  - {name: Crisis Troia, role: nemesis, impossible: true, type: Villain, cost: 10, vp: 6, unknown: [text], unverified: true}
  - {name: Harvest, role: nemesis, impossible: true, type: Villain, cost: 10, vp: 5, unknown: [text], unverified: true}
  - {name: Psimon, role: nemesis, impossible: true, type: Villain, cost: 11, vp: 5, unknown: [text], unverified: true}
  - {name: Slade Wilson, role: nemesis, impossible: true, type: Villain, cost: 9, vp: 4, unknown: [text], unverified: true}
  - {name: Terra, role: nemesis, impossible: true, type: Villain, cost: 11, vp: 5, unknown: [text], unverified: true}
  - {name: "The Brain & Monsieur Mallah", role: nemesis, impossible: true, type: Villain, cost: 11, vp: 5, unknown: [text], unverified: true}

  # Characters
  - {name: Beast Boy, role: character, unknown: [text], unverified: true}
  - {name: Blue Beetle, role: character, unknown: [text], unverified: true}
  - {name: Kid Flash, role: character, unknown: [text], unverified: true}
  - {name: Raven, role: character, unknown: [text], unverified: true}
  - {name: Red Robin, role: character, unknown: [text], unverified: true}
  - {name: Starfire, role: character, unknown: [text], unverified: true}
  - {name: Superboy, role: character, unknown: [text], unverified: true}
  - {name: Wonder Girl, role: character, unknown: [text], unverified: true}
  - {name: Arsenal, role: character, unknown: [text], unverified: true}
  - {name: Donna Troy, role: character, unknown: [text], unverified: true}
  - {name: Nightwing, role: character, unknown: [text], unverified: true}
  - {name: Omen, role: character, unknown: [text], unverified: true}
  - {name: Tempest, role: character, unknown: [text], unverified: true}
  - {name: The Flash, role: character, unknown: [text], unverified: true}

  # Crises
