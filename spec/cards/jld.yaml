# No available source gives these cards' text or copies, and the list may have gaps. The source's 0 VP
# may stand for a variable amount, so it is unknown here. To fill in the rest, run `dcverify pack new jld`.
format: 1
set: jld
title: Justice League Dark (core set)
source: >-
  The score table of the community's Tabletop Simulator mod (by 3vo, Bladecom and Coiser), as kept in
  jp-carvalho/Custom-DC-to-Marvel_Cards (GitHub) at 799e171.
cards:
  # Starters and supply
  - {name: Punch, role: starter, type: Starter, play: [power: 1], unknown: [copies], unverified: [name]}
  - {name: Vulnerability, role: starter, type: Starter, unknown: [copies], unverified: [name]}
  - {name: Incantation, role: starter, type: Starter, cost: 0, unknown: [vp, copies, text], unverified: true}
  - {name: Sealed Defense, role: starter, type: Starter, cost: 0, unknown: [vp, copies, text], unverified: true}
  - {name: Mystic Ritual, role: kick, cost: 3, vp: 1, unknown: [type, copies, text], unverified: true}
  - {name: Weakness, role: weakness, cost: 0, vp: -2, unknown: [copies, text], unverified: true}

  # Main deck
  - {name: Billy Batson, type: Hero, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Black Alice, type: Hero, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Deadman, type: Hero, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Detective Chimp, type: Hero, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Doctor Mist, type: Hero, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Dr. Kirk Langstrom, type: Hero, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Hellblazer, type: Hero, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: "Jason Blood, Soul Bound", type: Hero, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Kent Nelson, type: Hero, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Khalid Nassour, type: Hero, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Madame Xanadu, type: Hero, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Mary Bromfield, type: Hero, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Nightmare Nurse, type: Hero, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: "Ragman, Redeemer", type: Hero, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: "Raven, Rachel", type: Hero, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: "Shade, The Changing Man", type: Hero, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Traci 13, type: Hero, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Wonder Woman, type: Hero, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Zach Zatara, type: Hero, cost: 3, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Zatanna Zatara, type: Hero, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Arion The Sorcerer, type: Villain, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: "Circe, Witch of Aeaea", type: Villain, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Ember, type: Villain, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: "Enchantress, Dzamor", type: Villain, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: "Felix Faust, Power Hungry", type: Villain, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: "Floronic Man, Woodrue", type: Villain, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Fuseli, type: Villain, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Jinx, type: Villain, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Klarion, type: Villain, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Mister E, type: Villain, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Nergal, type: Villain, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Nick Necro, type: Villain, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Papa Midnite, type: Villain, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Solomon Grundy, type: Villain, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Tannarak, type: Villain, cost: 5, unknown: [vp, copies, text], unverified: true}
  - {name: Teekl, type: Villain, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: The Demons Three, type: Villain, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Witchmarked Black Orchid, type: Villain, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Witchmarked Manitou Dawn, type: Villain, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Witchmarked Witchfire, type: Villain, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Ankh Portal, type: Super Power, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Chains of Fate, type: Super Power, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Channel The Green, type: Super Power, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Eldritch Magic, type: Super Power, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Leather Wings, type: Super Power, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Magical Portal, type: Super Power, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Magical Shield, type: Super Power, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Noitanivid, type: Super Power, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Polymorph, type: Super Power, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Possession, type: Super Power, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Protection Spell, type: Super Power, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Raeppasid, type: Super Power, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Sealing Spell, type: Super Power, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Rip Asunder, type: Super Power, cost: 7, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Sigil of Fate, type: Super Power, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Soul Siphon, type: Super Power, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Witchmark of Hecate, type: Super Power, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Word of Power, type: Super Power, cost: 4, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Ace of Winchesters, type: Equipment, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Ancient Tomes, type: Equipment, cost: 2, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Boots of Delphi, type: Equipment, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Breastplate of Hoku, type: Equipment, cost: 6, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Cloak of Cyra, type: Equipment, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Dreamstone, type: Equipment, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Eight-Dimensional Map, type: Equipment, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Gauntlets of Myrath, type: Equipment, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Heart of Darkness, type: Equipment, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Helmet of Fate, type: Equipment, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Houdini Key, type: Equipment, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Man-Bat Serum, type: Equipment, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: "Moonblade, New Moon", type: Equipment, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Scarab Necklace, type: Equipment, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Skeleton Key, type: Equipment, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Staff of Merlin, type: Equipment, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Suit of Souls, type: Equipment, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Sword of Night, type: Equipment, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Aeaea, type: Location, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Hall of Justice Archives, type: Location, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: House of Mystery, type: Location, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: House of Secrets, type: Location, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Limbo Town, type: Location, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Myrra, type: Location, cost: 3, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Nanda Parbat, type: Location, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Oblivion Bar, type: Location, cost: 5, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Tower of Fate, type: Location, cost: 6, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Tree of Wonder, type: Location, cost: 6, vp: 2, unknown: [copies, text], unverified: true}

  # Transformed cards
  - {name: Defend, role: transformed, type: Starter, cost: 0, vp: 1, unknown: [copies, text], unverified: true}
  - {name: "Mary Marvel, New Champion", role: transformed, type: Hero, cost: 6, vp: 1, unknown: [copies, text], unverified: true}
  - {name: "Ragman, Soul Powered", role: transformed, type: Hero, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: "Shazam!, Champion of Magic", role: transformed, type: Hero, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: Witchmarked Wonder Woman, role: transformed, type: Hero, cost: 9, vp: 2, unknown: [copies, text], unverified: true}
  - {name: "Arion, Risen", role: transformed, type: Villain, cost: 8, vp: 3, unknown: [copies, text], unverified: true}
  - {name: "Black Adam, Corrupted Champion", role: transformed, type: Villain, cost: 8, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Dark Raven, role: transformed, type: Villain, cost: 6, vp: -3, unknown: [copies, text], unverified: true}
  - {name: "Eclipso, Possessor", role: transformed, type: Villain, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: "Etrigan, Soul Bound", role: transformed, type: Villain, cost: 9, vp: 2, unknown: [copies, text], unverified: true}
  - {name: "Felix Faust, Unbound", role: transformed, type: Villain, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: "June Moon, Freelancer", role: transformed, type: Villain, cost: 4, vp: 1, unknown: [copies, text], unverified: true}
  - {name: "Man-Bat, Mutated Scientist", role: transformed, type: Villain, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: "Mary Marvel, Corrupted", role: transformed, type: Villain, cost: 5, vp: 2, unknown: [copies, text], unverified: true}
  - {name: New Avatar of The Green, role: transformed, type: Villain, cost: 8, vp: 2, unknown: [copies, text], unverified: true}
  - {name: Witchmarked Circe, role: transformed, type: Villain, cost: 7, vp: 2, unknown: [copies, text], unverified: true}
  - {name: "Moonblade, Full Moon", role: transformed, type: Equipment, cost: 6, vp: 2, unknown: [copies, text], unverified: true}
  - {name: The Books of Magic, role: transformed, type: Equipment, cost: 5, vp: 2, unknown: [copies, text], unverified: true}

  # Nemeses
  - {name: Anton Arcane, role: nemesis, type: Villain, cost: 9, vp: 5, unknown: [text], unverified: true}
  - {name: Brother Night, role: nemesis, type: Villain, cost: 9, vp: 5, unknown: [text], unverified: true}
  - {name: Doctor Destiny, role: nemesis, type: Villain, cost: 9, vp: 5, unknown: [text], unverified: true}
  - {name: Enchantress, role: nemesis, starts: true, type: Villain, cost: 8, vp: 4, unknown: [text], unverified: true}
  - {name: Hecate, role: nemesis, starts: true, type: Villain, cost: 8, vp: 4, unknown: [text], unverified: true}
  - {name: Lord Satanus, role: nemesis, type: Villain, cost: 11, vp: 6, unknown: [text], unverified: true}
  - {name: Lords of Order, role: nemesis, type: Villain, cost: 12, vp: 7, unknown: [text], unverified: true}
  - {name: Merlin, role: nemesis, type: Villain, cost: 12, vp: 7, unknown: [text], unverified: true}
  - {name: Mordru, role: nemesis, type: Villain, cost: 11, vp: 6, unknown: [text], unverified: true}
  - {name: Morgaine Le Fey, role: nemesis, type: Villain, cost: 9, vp: 6, unknown: [text], unverified: true}
  - {name: Neron, role: nemesis, type: Villain, cost: 11, vp: 6, unknown: [text], unverified: true}
  - {name: Queen of Fables, role: nemesis, type: Villain, cost: 9, vp: 5, unknown: [text], unverified: true}
  - {name: The Otherkind, role: nemesis, type: Villain, cost: 9, vp: 5, unknown: [text], unverified: true}
  - {name: Upside Down Man, role: nemesis, last: true, type: Villain, cost: 13, vp: 8, unknown: [text], unverified: true}
  - {name: "Xanadoth, Lord of Chaos", role: nemesis, last: true, type: Villain, cost: 13, vp: 8, unknown: [text], unverified: true}

  # Characters
  - {name: Deadman, role: character, unknown: [text], unverified: true}
  - {name: Detective Chimp, role: character, unknown: [text], unverified: true}
  - {name: Doctor Fate, role: character, unknown: [text], unverified: true}
  - {name: John Constantine, role: character, unknown: [text], unverified: true}
  - {name: Madame Xanadu, role: character, unknown: [text], unverified: true}
  - {name: Man-Bat, role: character, unknown: [text], unverified: true}
  - {name: Ragman, role: character, unknown: [text], unverified: true}
  - {name: Swamp Thing, role: character, unknown: [text], unverified: true}
  - {name: Wonder Woman, role: character, unknown: [text], unverified: true}
  - {name: Zatanna Zatara, role: character, unknown: [text], unverified: true}
