"""The verbs of the notation, and their other forms."""

from verifier.catalog.name_index import NameIndex

_VERB_FORMS = {
    "play": "played",
    "buy": "bought purchase purchased",
    "defeat": "defeated",
    "gain": "gained",
    "discard": "discarded",
    "destroy": "destroyed",
    "reveal": "revealed show showed",
    "draw": "drew",
    "put": "",
    "pass": "passed",
    "defend": "defended defense defence",
    "use": "used",
    "choose": "chose",
    "skip": "skipped",
    "end": "ended",
    "refill": "refilled",
    "nemesis": "super-villain",
    "undo": "",
    "concede": "conceded",
    "power": "",
    "hand": "",
    "move": "moved",
    "shuffle": "shuffled reshuffle",
    "flip": "flipped",
    "seal": "sealed",
    "dispel": "dispelled",
    "transform": "transformed",
    "revert": "reverted",
    "reward": "",
    "crisis": "",
    "attack": "attacked",
    "attempt": "attempted",
    "beat": "beaten",
    "surge": "surged",
    "lose": "lost",
    "steal": "stole",
    "freeze": "froze",
    "unfreeze": "unfroze",
}
VERB_INDEX = NameIndex(
    "verb", ((form, verb) for verb, more in _VERB_FORMS.items() for form in (verb, *more.split()))
)
