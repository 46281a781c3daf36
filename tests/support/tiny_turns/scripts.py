"""Random scenarios, and random logs for them, of which some are impossible."""

from typing import NamedTuple

from tests.support.tiny_turns import model
from tests.support.tiny_turns.model import Piles, Scenario

NEXT_TURN = "Turn 10: Ben"
_FILLER_CARDS = ("Punch", "Punch", "Vulnerability", "Kick")
_COMPETING_CARDS = (
    ("Bane", "Poison Ivy"),
    ("The Penguin", "Two-Face"),
    ("Nth Metal", "Heat Vision"),
    ("Supergirl", "The Penguin", "Heat Vision"),
    model.EFFECT_CARDS,
)
"""Groups of cards whose responses resemble each other."""


class Response(NamedTuple):
    """A response line with one card. Every other line of a script is a string."""

    player: str
    verb: str
    card: str
    source: str | None = None
    destination: str | None = None
    cause: str | None = None

    def __str__(self):
        is_named = self.verb not in ("refill", "nemesis")
        words = [f"{self.player}:" if is_named else None, self.verb, self.card]
        words.append({"deck": "on deck", "hand": "in hand"}.get(self.destination))
        words += [self.source and f"from {self.source}", self.cause and f"by {self.cause}"]
        return " ".join(filter(None, words))


def generate_scenario(random):
    has_defeat = random.random() < 0.4
    play_count = random.randint(0, 2) if has_defeat else random.randint(2, 3)
    cards = random.sample(random.choice(_COMPETING_CARDS) * 2, play_count)
    actions = [("play", card) for card in cards]
    if random.random() < 0.3:
        actions.insert(random.randint(0, play_count), ("play", random.choice(_FILLER_CARDS)))
    if has_defeat:
        cards += ["Super Strength"] * 2
        actions[:0] = [("play", "Super Strength")] * 2
        actions.insert(random.randint(2, len(actions)), ("defeat", "Ra's al Ghul"))
    if random.random() < 0.4:
        purchase = "buy", random.choice(["Catwoman", "Kick"])
        actions.insert(random.randint(1, len(actions)), purchase)
    defenses = [model.DEFENSE] * (random.random() < 0.3)
    piles = {
        "Ana": _generate_piles(random, cards, deck_size=random.choice([1, 2, 5, 7])),
        "Ben": _generate_piles(random, defenses, deck_size=random.randint(0, 3)),
    }
    return Scenario(piles, actions)


def _generate_piles(random, named_cards, deck_size):
    hand, deck, discard = (
        tuple(random.choices(_FILLER_CARDS, k=size))
        for size in (random.randint(1, 2), deck_size, random.randint(0, 2))
    )
    match random.choice(["nothing", "deck", "both"]):
        case "deck":
            return Piles((*named_cards, *hand), (), discard, deck, 0)
        case "both":
            return Piles(tuple(named_cards), (), discard, hand + deck, len(hand))
    return Piles((*named_cards, *hand), deck, discard, (), 0)


def format_log(scenario, script):
    lines = [
        "Player: Ana as Aquaman",
        "Player: Ben as Batman",
        "Position: turn 9",
        "Line-Up: Catwoman, Doomsday, Mera, Robin, Bizarro",
        f"Main deck: {model.NEXT_MAIN_CARD}, Starro",
        f"Nemesis: Ra's al Ghul, {model.NEXT_NEMESIS}, Lex Luthor",
    ]
    for name, piles in scenario.piles.items():
        unseen_deck_count = len(piles.unseen) - piles.unseen_hand_count
        cards_by_pile = {
            "hand": piles.hand + ("?",) * piles.unseen_hand_count,
            "deck": piles.deck + ("?",) * unseen_deck_count,
            "discard": piles.discard,
            "unseen": piles.unseen,
        }
        lines += [
            f"{name}'s {p}: {', '.join(cards)}" for p, cards in cards_by_pile.items() if cards
        ]
    return "\n".join([*lines, "Turn 9: Ana", *map(str, script)])


def generate_script(random, scenario, play_throughs):
    """Return the lines that record one of `play_throughs`, with up to two mutations."""
    facts, claims = random.choice(play_throughs)
    if random.random() < 0.25:
        claims = random.choice(play_throughs).claims
    claims = [[claim] if random.random() < 0.4 else [] for claim in claims]
    action_count = len(scenario.actions)
    responses = [[] for _ in range(action_count + 1)]
    has_end = random.random() < 0.5
    for fact in facts:
        if fact.cause == model.CLEANUP and not has_end:
            continue
        if fact.is_required or (fact.is_documented and random.random() < _get_write_rate(fact)):
            index = fact.action_index
            if index < action_count and random.random() < 0.3:
                index = random.randrange(index, action_count)
            responses[index].append(_describe_fact(random, fact))
    script = []
    for (verb, card), lines in zip(scenario.actions, responses, strict=False):
        script += [f"{verb} {card}", *lines]
    script += [*claims[0], *claims[1], *["end"] * has_end, *responses[-1]]
    script += [NEXT_TURN, *claims[2], *claims[3]]
    for _ in range(random.choice([0, 1, 1, 2])):
        _mutate_script(random, script, scenario)
    return script


def _get_write_rate(fact):
    if fact.cause == model.CLEANUP:
        return 0.1
    return 0.3 if fact.verb == "draw" else 0.65


def _describe_fact(random, fact):
    response = Response(fact.player, fact.verb, fact.card)
    if fact.verb in ("choose", "defend", "nemesis"):
        return response
    if random.random() < 0.15:
        response = response._replace(card="?")
    if fact.verb == "put":
        return response._replace(destination=fact.destination)
    if fact.verb in ("discard", "destroy") and random.random() < 0.25:
        response = response._replace(source=fact.source)
    if fact.cause in (*model.EFFECT_CARDS, model.NEXT_NEMESIS) and random.random() < 0.15:
        response = response._replace(cause=fact.cause)
    return response


def _mutate_script(random, script, scenario):
    """Delete, repeat, move or change one response of `script`."""
    indexes = [index for index, line in enumerate(script) if isinstance(line, Response)]
    if not indexes:
        return
    index = random.choice(indexes)
    response = script[index]
    match random.choice(["delete", "repeat", "move", "move", "change", "change"]):
        case "delete":
            del script[index]
        case "repeat" if response.verb != "nemesis":
            script.insert(index, response)
        case "move":
            del script[index]
            last_index = script.index(NEXT_TURN) + 1
            script.insert(random.randint(0, last_index), response)
        case _:
            script[index] = _change_response(random, response, scenario)


def _change_response(random, response, scenario):
    if response.verb == "choose":
        opposites = {"even": "odd", "odd": "even", "destroy": "discard", "discard": "destroy"}
        return response._replace(card=opposites[response.card])
    if response.verb not in ("discard", "destroy", "draw"):
        return response
    changes = [
        {"card": random.choice(_FILLER_CARDS)},
        {"card": random.choice(_FILLER_CARDS)},
        {"player": "Ben" if response.player == "Ana" else "Ana"},
    ]
    if response.verb != "draw":
        changes.append({"source": random.choice(["hand", "deck"])})
    if causes := [card for _, card in scenario.actions if card in model.EFFECT_CARDS]:
        changes.append({"cause": random.choice(causes)})
    return response._replace(**random.choice(changes))
