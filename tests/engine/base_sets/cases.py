"""Short table logs of one turn, each with what a card's text says must result.

A legal table log's witness has passed the full auditor, so each case tests both details.
"""

from collections import Counter
from dataclasses import dataclass, field, replace

import verifier
from tests.support.scenario_builder import parse_card_list

DEFAULT_PILES = {
    "ana_deck": "Kick, Vulnerability, 3 Punch",
    "ana_discard": "nothing",
    "ben_hand": "Punch, Kick",
    "ben_deck": "Kick, 2 Punch",
    "ben_discard": "nothing",
}
HEADER_KEYS = {"lineup": "Line-Up", "main": "Main deck", "tokens": "VP tokens"}


@dataclass(frozen=True)
class Case:
    """Ana's turn, in which `lines` show `card`. A key such as `ben_hand` names a pile."""

    card: str
    lines: str
    position: dict = field(default_factory=dict)
    power: int | None = None
    piles: dict = field(default_factory=dict)
    rule: str | None = None

    def expect(self, power=None, **piles):
        return replace(self, power=power, piles=piles)

    def expect_violation(self, rule="card-effect"):
        return replace(self, rule=rule)

    def __str__(self):
        return f"{self.card}: {self.lines}"


def build_play(card, lines="", hand="", before="", **position):
    """Ana plays the cards `before`, and then `card`. `hand` is the rest of her hand."""
    cards = ", ".join(filter(None, (before, card)))
    hand = ", ".join(filter(None, (cards, hand)))
    return Case(card, f"play {cards}; {lines}", {"ana_hand": hand} | position)


def build_turn(card, lines, hand="nothing", **position):
    return Case(card, lines, {"ana_hand": hand} | position)


def build_score(card, others, score, **position):
    """Ana owns `card` and `others`, and Ben nothing."""
    piles = dict.fromkeys(DEFAULT_PILES, "nothing") | {"ana_discard": others, "ended": "time"}
    return build_turn(card, f"Result: Ana {score}, Ben 0", card, **piles | position)


@dataclass(frozen=True)
class SetUnderTest:
    set_id: str
    characters: tuple[str, str]
    first_nemesis: str
    default_piles: dict

    def build_appearance(self, card, lines="", **position):
        """Ana defeats the first Nemesis, draws her whole deck, and `card` turns up."""
        start = f"Judge: power 8; defeat {self.first_nemesis}; end; nemesis {card}"
        return build_turn(
            card, f"{start}; {lines}", nemesis=f"{self.first_nemesis}, {card}", **position
        )

    def format_log(self, case):
        position = DEFAULT_PILES | self.default_piles | case.position
        lines = [f"Sets: {self.set_id}"]
        face_down_players = []
        unused_characters = [name for name in self.characters if name not in position.values()]
        for name in ("Ana", "Ben"):
            character = position.pop(name.lower(), None)
            lines.append(f"Player: {name} as {character or unused_characters.pop()}")
            face_down_players += [] if character else [name]
        lines += ["Position: turn 9", f"Face down: {', '.join(face_down_players)}"]
        for key, cards in position.items():
            header = HEADER_KEYS.get(key, key.capitalize().replace("_", "'s "))
            lines.append(f"{header}: {cards}")
        return "\n".join([*lines, "Turn 9: Ana", *case.lines.split("; "), ""])

    def check_case(self, case):
        text = self.format_log(case)
        (game,) = verifier.audit_data(text, strict=True).games
        details = "\n".join([*(f"{f.line}: {f.message}" for f in game.findings), text])
        if case.rule is not None:
            assert game.verdict == "illegal", details
            assert game.findings[0].rule == case.rule, details
            return
        assert game.verdict == "legal", details
        auditor = verifier.Auditor(strict=True)
        (log,) = auditor.parse(text)
        table = auditor.moves(log).table
        assert case.power in (None, table.power), table.power_sum
        for key, cards in case.piles.items():
            player, _, pile = key.rpartition("_")
            zone = f"{pile}:{('ana', 'ben').index(player)}" if player else pile
            arrange = list if pile in ("deck", "main") else Counter
            assert arrange(table.zones[zone]) == arrange(parse_card_list(cards)), key

    def list_untested_cards(self, cases):
        pack, _ = verifier.find_cards(f"{self.first_nemesis} ({self.set_id})")[0]
        cards = {
            card.name for card in pack.cards if card.role not in ("starter", "kick", "weakness")
        }
        return sorted(cards - {case.card for case in cases})
