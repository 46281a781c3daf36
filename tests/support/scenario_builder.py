"""Short scenarios, written as full logs and judged through the public audit.

    scenario = build_position(hand="Robin", discard="Lasso of Truth")
    scenario.play_card("Robin", "Lasso of Truth: discard > hand", power=1).assert_legal()

The players are Ana, Ben, Cy, Dee and Eve, and Ana's turn has just started. Cards are listed top
first, as in "2 Punch, Kick". `power` claims the unspent total after an action. An action's steps
are the active player's, unless they start with a name, as in "Ben: discard Punch":

    CARDS: ZONE > ZONE       a zone is `hand`, `hand:1`, `lineup`, `deck bottom` and so on
    draw CARDS               deck > hand
    discard CARDS            hand > discard
    gain CARDS               to the discard pile, from the Line-Up or the card's own stack
    shuffle CARDS            the deck's new order
    play CARD by CARD
    defend CARD [for NAME]
    reveal CARD in ZONE
    use CARD
    choose OPTION
    flip up|down

Scenarios are immutable, so one position can branch into a legal and an illegal line.
"""

import json
import re
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, replace

import verifier
from tests.engine.base_set import CHARACTERS, NEMESES
from verifier.catalog.pack_registry import load_bundled_registry

PLAYER_NAMES = ("Ana", "Ben", "Cy", "Dee", "Eve", "Fay")
PILES = ("deck", "hand", "play", "discard", "under", "held")
FILLER_CARDS = "4 Nth Metal, 4 Kid Flash, 3 Power Ring, 3 Robin, 3 The Bat-Signal"


def parse_card_list(text):
    """Expand `text`, such as "2 Punch, Kick", into a list with one name per copy."""
    return [
        name
        for count, name in re.findall(r"(?:(\d+) )?([^,\s][^,]*)", text)
        for _ in range(int(count or 1))
    ]


def build_seat(character=None, *, deck="5 Punch", **piles):
    """Return a player's `character` and piles for `build_position`.

    If `character` is None, the player gets an unused Character, face down, and so has no ability.
    """
    return character, {"deck": deck, **piles}


def build_position(*, character=None, others=None, mode="standard", ended=None, **zones):
    """Build a scenario at the start of Ana's turn.

    `zones` holds Ana's piles and the shared zones, and `others` the other seats. Omitted stacks are
    filled with cards that appear nowhere else.
    """
    ana = build_seat(character, **{pile: zones.pop(pile) for pile in PILES if pile in zones})
    seats = [ana, *(others or [build_seat()])]
    for seat_index, (_, piles) in enumerate(seats):
        zones |= {f"{pile}:{seat_index}": text for pile, text in piles.items()}
    setup = {zone: parse_card_list(text) for zone, text in zones.items()}
    placed_counts = Counter(card for pile in setup.values() for card in pile)
    filler = list((Counter(parse_card_list(FILLER_CARDS)) - placed_counts).elements())
    nemeses = [name for name in NEMESES if name not in placed_counts]
    character_names = [name for name, _ in seats]
    unused_characters = (name for name in CHARACTERS if name not in character_names)
    return build_scenario(
        [name or next(unused_characters) for name in character_names],
        {"lineup": filler[:5], "main": filler[5:], "nemesis": nemeses[:2]} | setup,
        mode=mode,
        ended=ended,
        position={
            "turn": 1,
            "face_down": [n for n, name in enumerate(character_names) if not name],
        },
    ).start_turn("Ana")


def build_scenario(characters, setup, **header):
    """Build a scenario that has a header and no events."""
    players = [{"name": PLAYER_NAMES[n], "character": name} for n, name in enumerate(characters)]
    default_header = {"event": "game", "format": 1, "detail": "full", "sets": ["base"]}
    return Scenario(default_header | {"players": players, "setup": setup} | header)


def build_first_appearance(nemesis, *, hand="5 Punch", deck="5 Punch", **zones):
    """Build a scenario in which Ana has just defeated a Nemesis.

    Ending her turn draws `hand` and turns up `nemesis`.
    """
    scenario = build_position(nemesis=f"Ra's al Ghul, {nemesis}", deck=f"{hand}, {deck}", **zones)
    return scenario.set_power(8).defeat_nemesis("Ra's al Ghul")


def build_borrow_steps(card, by, source_zone, *steps):
    """Return the steps that play `card` from `source_zone` and then return it there."""
    return [
        f"play {card} by {by}",
        f"{card}: {source_zone} > play",
        *steps,
        f"{card}: play > {source_zone}",
    ]


@dataclass(frozen=True)
class Scenario:
    """An immutable full log under construction. Each action method returns a new scenario."""

    header: dict
    events: tuple = ()
    active_seat: int = 0
    last_action_index: int = 0  # An index into `events`.

    # Actions

    def start_turn(self, name):
        scenario = replace(self, active_seat=PLAYER_NAMES.index(name))
        return scenario.add_action("turn")

    def play_card(self, card, *steps, power=None):
        return self.add_action("play", f"{card}: hand > play", *steps, card=card, power=power)

    def buy_card(self, card, *steps, to="discard", power=None):
        move = f"{card}: {_get_source_zone(card)} > {to}"
        verb = "defeat" if _get_source_zone(card) == "nemesis" else "buy"
        return self.add_action(verb, move, *steps, card=card, power=power)

    defeat_nemesis = buy_card

    def use_card(self, card, *steps, power=None):
        return self.add_action("use", *steps, card=card, power=power)

    def set_power(self, power):
        """Append a judge's correction that sets the active player's Power to `power`."""
        return self._begin_action({"event": "correction", "power": power})

    def end_turn(self, *steps, effects=(), draw=5, refill=None):
        """Append the clean-up, a draw of `draw` cards, the refill and then `steps`.

        `effects` are steps that precede the discard of the played cards. `refill` is the number of
        cards added to the Line-Up; by default it is filled to five.
        """
        scenario = self.add_action("end_turn")
        scenario = scenario.add_steps(
            *(f"discard {card}" for card in scenario.get_zone_cards("hand")), *effects
        )
        played = [card for card in scenario.get_zone_cards("play") if not _is_location(card)]
        scenario = scenario.add_steps(*(f"{card}: play > discard" for card in played))
        for _ in range(draw):
            if not scenario.get_zone_cards("deck"):
                scenario = scenario.add_steps(
                    f"shuffle {', '.join(scenario.get_zone_cards('discard'))}"
                )
            scenario = scenario.add_steps(f"draw {scenario.get_zone_cards('deck')[0]}")
        refill_count = (
            max(0, 5 - len(scenario.get_zone_cards("lineup"))) if refill is None else refill
        )
        return scenario.add_steps(
            *(f"{card}: main > lineup" for card in scenario.get_zone_cards("main")[:refill_count]),
            *steps,
        )

    def add_result(self, *scores):
        return self._begin_action({"event": "result", "scores": scores})

    def add_action(self, verb, *steps, power=None, **fields):
        """Append the action `verb` with exactly `steps`; no implicit step is added."""
        initial_event = {"event": verb, "player": self.active_seat, **fields}
        return self._begin_action(initial_event).add_steps(*steps, power=power)

    def add_steps(self, *steps, power=None):
        """Append `steps` to the last action, and a Power claim if `power` is given."""
        events = [event for step in steps for event in _parse_step(step, self.active_seat)]
        if power is not None:
            events.append({"event": "power", "player": self.active_seat, "total": power})
        return replace(self, events=(*self.events, *events))

    def _begin_action(self, initial_event):
        return replace(
            self, events=(*self.events, initial_event), last_action_index=len(self.events)
        )

    # Serialisation and audit

    def get_zone_cards(self, zone):
        """Return the cards in `zone` after all logged moves, top first."""
        zones = deepcopy(self.header["setup"])
        for event in self.events:
            if event["event"] == "shuffle":
                zones[event["zone"]] = list(event["order"])
                zones[event["zone"].replace("deck", "discard")] = []
            elif event["event"] == "move":
                if event["card"] in zones.get(event["from"], ()):
                    zones[event["from"]].remove(event["card"])
                target = zones.setdefault(event["to"], [])
                target.insert(0 if event["to_at"] == "top" else len(target), event["card"])
        return zones.get(_resolve_zone_id(zone, self.active_seat), [])

    def serialize_log(self):
        """Return the scenario as JSON Lines.

        One more action is appended, because the audit allows a log's last action to be incomplete.
        """
        last_action_type = self.events[self.last_action_index]["event"] if self.events else None
        if last_action_type == "end_turn":
            next_seat = (self.active_seat + 1) % len(self.header["players"])
            completed = self.start_turn(PLAYER_NAMES[next_seat])
        elif last_action_type in (None, "result"):
            completed = self
        else:
            completed = self.add_action("end_turn")
        return "\n".join(map(json.dumps, (self.header, *completed.events)))

    def run_audit(self, strict=True):
        return verifier.audit_data(self.serialize_log(), strict=strict).games[0]

    # Assertions

    def assert_legal(self, check_off_by_one=True):
        """Assert that the scenario is legal under the first readings.

        If `check_off_by_one` is true, also assert that changing any claimed Power or score by one
        makes it illegal.
        """
        game = self.run_audit()
        assert game.verdict == "legal", self._format_failure(game)
        if check_off_by_one:
            for mutant in self._generate_off_by_one_mutants():
                mutant._assert_illegal_when_strict("a number is off by one")
        return self

    def assert_forced(self):
        """Assert that the scenario is legal, and illegal if its last action omits any move."""
        for index, event in enumerate(self.events):
            if index > self.last_action_index and event["event"] in ("move", "flip"):
                self._replace_event(index)._assert_illegal_when_strict(f"it lacks {event}")
        return self.assert_legal()

    def assert_illegal(self, *rules):
        """Assert that the last action, and no other, is illegal under every reading.

        If `rules` is not empty, each violation's rule id must be in it.
        """
        first_line = self.last_action_index + 2 if self.events else 1
        lines = range(first_line, len(self.events) + 2)
        for strict in (True, False):
            game = self.run_audit(strict)
            violations = [finding for finding in game.findings if finding.severity == "violation"]
            assert game.verdict == "illegal", self._format_failure(game)
            assert all(finding.line in lines for finding in violations), self._format_failure(game)
            assert not rules or all(f.rule in rules for f in violations), self._format_failure(game)

    def assert_requires_ruling(self, ruling):
        """Assert that the scenario is legal only under a later reading of `ruling`.

        The report must have a note for `ruling`.
        """
        self._assert_illegal_when_strict("the first readings are pinned")
        game = self.run_audit(strict=False)
        notes = {finding.rule for finding in game.findings} - {"correction"}
        assert (game.verdict, notes) == ("legal", {ruling}), self._format_failure(game)

    def assert_legal_as_table_log(self):
        """Assert that the scenario is legal after redaction to a table log."""
        (log,) = verifier.Auditor().parse(self.serialize_log())
        text = verifier.write_log(verifier.redact(log), "dclog")
        (game,) = verifier.audit_data(text, strict=True).games
        assert game.verdict == "legal", (text, game.findings)
        return self

    def _assert_illegal_when_strict(self, reason):
        game = self.run_audit()
        assert game.verdict == "illegal", f"Although {reason}: {self._format_failure(game)}"

    def _generate_off_by_one_mutants(self):
        for index, event in enumerate(self.events):
            for delta in (-1, 1):
                if event["event"] == "power":
                    yield self._replace_event(index, event | {"total": event["total"] + delta})
                for seat_index in range(len(event.get("scores", ()))):
                    scores = list(event["scores"])
                    scores[seat_index] += delta
                    yield self._replace_event(index, event | {"scores": scores})

    def _replace_event(self, index, *events):
        return replace(self, events=(*self.events[:index], *events, *self.events[index + 1 :]))

    def _format_failure(self, game):
        findings = [f"line {f.line}, {f.rule}: {f.message} {f.required}" for f in game.findings]
        lines = [
            f"{number} {line}" for number, line in enumerate(self.serialize_log().splitlines(), 1)
        ]
        return "\n".join([game.verdict, *findings, *lines])


def _is_location(name):
    return any(card.type == "Location" for _, card in verifier.find_cards(name))


def _get_source_zone(card):
    if load_bundled_registry().find_first_card(card)[1].role == "nemesis":
        return "nemesis"
    return card.lower() if card in ("Kick", "Weakness") else "lineup"


def _resolve_zone_id(name, player):
    return f"{name}:{player}" if name in PILES else name


def _parse_step(step, player):
    if not isinstance(step, str):
        return [event for part in step for event in _parse_step(part, player)]
    name, _, rest = step.partition(": ")
    if name in PLAYER_NAMES:
        return _parse_step(rest, PLAYER_NAMES.index(name))
    if move := re.fullmatch(r"(.+): (\S+) > (\S+)(?: (bottom))?", step):
        names, source, to, insert_at = move.groups("top")
        move_fields = {
            "from": _resolve_zone_id(source, player),
            "to": _resolve_zone_id(to, player),
            "to_at": insert_at,
        }
        return [{"event": "move", "card": card, **move_fields} for card in parse_card_list(names)]
    verb, _, rest = step.partition(" ")
    base_event = {"event": verb, "player": player}
    match verb:
        case "draw":
            return _parse_step(f"{rest}: deck > hand", player)
        case "discard":
            return _parse_step(f"{rest}: hand > discard", player)
        case "gain":
            return _parse_step(
                [f"{c}: {_get_source_zone(c)} > discard" for c in parse_card_list(rest)], player
            )
        case "shuffle":
            return [{"event": verb, "zone": f"deck:{player}", "order": parse_card_list(rest)}]
        case "play":
            card, by = rest.split(" by ")
            return [base_event | {"card": card, "by": by}]
        case "defend":
            card, _, partner = rest.partition(" for ")
            protected_field = {"for": PLAYER_NAMES.index(partner)} if partner else {}
            return [base_event | {"card": card} | protected_field]
        case "reveal":
            card, zone = rest.split(" in ")
            return [{"event": verb, "card": card, "zone": _resolve_zone_id(zone, player)}]
        case "use":
            return [base_event | {"card": rest}]
        case "choose":
            return [base_event | {"option": rest}]
        case "flip":
            return [base_event | {"face": rest}]
    raise ValueError(f"expected a step in the notation of this module's docstring, got {step!r}")
