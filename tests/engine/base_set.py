"""The base set's printed values, an oracle that is independent of the product's card data."""

from typing import NamedTuple


class PrintedFacts(NamedTuple):
    type: str
    cost: int
    vp: int | None  # None where it depends on the owner's other cards.
    copies: int


SUPPLY = {
    "Punch": PrintedFacts("Starter", 0, 0, 36),
    "Vulnerability": PrintedFacts("Starter", 0, 0, 16),
    "Kick": PrintedFacts("Super Power", 3, 1, 16),
    "Weakness": PrintedFacts("none", 0, -1, 20),
}
MAIN_DECK = {
    "Blue Beetle": PrintedFacts("Hero", 6, 2, 1),
    "Catwoman": PrintedFacts("Hero", 2, 1, 3),
    "Dark Knight": PrintedFacts("Hero", 5, 1, 1),
    "Emerald Knight": PrintedFacts("Hero", 5, 1, 1),
    "The Fastest Man Alive": PrintedFacts("Hero", 5, 1, 1),
    "Green Arrow": PrintedFacts("Hero", 5, None, 3),
    "High-Tech Hero": PrintedFacts("Hero", 3, 1, 3),
    "J'onn J'onzz": PrintedFacts("Hero", 6, 2, 1),
    "Kid Flash": PrintedFacts("Hero", 2, 1, 4),
    "King of Atlantis": PrintedFacts("Hero", 5, 1, 1),
    "Man of Steel": PrintedFacts("Hero", 8, 3, 1),
    "Mera": PrintedFacts("Hero", 3, 1, 2),
    "Princess Diana of Themyscira": PrintedFacts("Hero", 7, 2, 1),
    "Robin": PrintedFacts("Hero", 3, 1, 3),
    "Supergirl": PrintedFacts("Hero", 4, 1, 2),
    "Swamp Thing": PrintedFacts("Hero", 4, 1, 2),
    "Zatanna Zatara": PrintedFacts("Hero", 4, 1, 2),
    "Bane": PrintedFacts("Villain", 4, 1, 2),
    "Bizarro": PrintedFacts("Villain", 7, None, 1),
    "Cheetah": PrintedFacts("Villain", 2, 1, 2),
    "Clayface": PrintedFacts("Villain", 4, 1, 2),
    "Doomsday": PrintedFacts("Villain", 6, 2, 2),
    "Gorilla Grodd": PrintedFacts("Villain", 5, 2, 2),
    "Harley Quinn": PrintedFacts("Villain", 2, 1, 2),
    "Lobo": PrintedFacts("Villain", 7, 2, 1),
    "The Penguin": PrintedFacts("Villain", 3, 1, 2),
    "Poison Ivy": PrintedFacts("Villain", 3, 1, 2),
    "The Riddler": PrintedFacts("Villain", 3, 1, 2),
    "Scarecrow": PrintedFacts("Villain", 5, 1, 2),
    "Solomon Grundy": PrintedFacts("Villain", 6, 2, 2),
    "Starro": PrintedFacts("Villain", 7, 2, 1),
    "Suicide Squad": PrintedFacts("Villain", 4, None, 6),
    "Two-Face": PrintedFacts("Villain", 2, 1, 2),
    "Bulletproof": PrintedFacts("Super Power", 4, 1, 3),
    "Heat Vision": PrintedFacts("Super Power", 6, 2, 3),
    "Super Speed": PrintedFacts("Super Power", 3, 1, 4),
    "Super Strength": PrintedFacts("Super Power", 7, 2, 3),
    "X-Ray Vision": PrintedFacts("Super Power", 3, 1, 3),
    "Aquaman's Trident": PrintedFacts("Equipment", 3, 1, 3),
    "Batmobile": PrintedFacts("Equipment", 2, 1, 3),
    "The Bat-Signal": PrintedFacts("Equipment", 5, 1, 3),
    "The Cape and Cowl": PrintedFacts("Equipment", 4, 1, 3),
    "Green Arrow's Bow": PrintedFacts("Equipment", 4, 1, 3),
    "Lasso of Truth": PrintedFacts("Equipment", 2, 1, 3),
    "Nth Metal": PrintedFacts("Equipment", 3, 1, 4),
    "Power Ring": PrintedFacts("Equipment", 3, 1, 3),
    "Utility Belt": PrintedFacts("Equipment", 5, None, 3),
    "Arkham Asylum": PrintedFacts("Location", 5, 1, 1),
    "The Batcave": PrintedFacts("Location", 5, 1, 1),
    "Fortress of Solitude": PrintedFacts("Location", 5, 1, 1),
    "Titans Tower": PrintedFacts("Location", 5, 1, 1),
    "The Watchtower": PrintedFacts("Location", 5, 1, 1),
}
NEMESES = {
    "Ra's al Ghul": PrintedFacts("Villain", 8, 4, 1),
    "The Anti-Monitor": PrintedFacts("Villain", 12, 6, 1),
    "Atrocitus": PrintedFacts("Villain", 10, 5, 1),
    "Black Manta": PrintedFacts("Villain", 8, 4, 1),
    "Brainiac": PrintedFacts("Villain", 11, 6, 1),
    "Captain Cold": PrintedFacts("Villain", 9, 5, 1),
    "Darkseid": PrintedFacts("Villain", 11, 6, 1),
    "Deathstroke": PrintedFacts("Villain", 9, 5, 1),
    "The Joker": PrintedFacts("Villain", 10, 5, 1),
    "Lex Luthor": PrintedFacts("Villain", 10, 5, 1),
    "Parallax": PrintedFacts("Villain", 12, 6, 1),
    "Sinestro": PrintedFacts("Villain", 10, 5, 1),
}
CARDS = SUPPLY | MAIN_DECK | NEMESES
CHARACTERS = (
    "The Flash",
    "Superman",
    "Batman",
    "Wonder Woman",
    "Green Lantern",
    "Aquaman",
    "Cyborg",
    "Martian Manhunter",
)
