"""Findings that accuse no player: notes, and what could not be checked."""

from verifier.catalog.rules import load_bundled_rulings
from verifier.engine.violations import Violation
from verifier.formatting import format_series


def _format_data_hint(declaration: str, pack_id: str | None) -> str:
    """Return instructions to supply unknown data by `declaration`, or in the pack `pack_id`."""
    if pack_id is None:
        return ""
    pack_hint = f"type it into a pack (`dcverify pack new {pack_id}`) and pass that with --pack."
    if not declaration:
        return f"To have it checked, {pack_hint}"
    return f"To have it checked, read it off the card and add `{declaration}`, or {pack_hint}"


class MisnumberedTurn(Violation, frozen=True):
    rule = "turn-order"
    summary = "turn misnumbered"
    explanation = "Are lines missing?"
    logged_number: int
    previous_number: int

    @property
    def message(self) -> str:
        return (
            f"This turn is numbered {self.logged_number}, "
            f"but it follows turn {self.previous_number}."
        )


class JudgeCorrection(Violation, frozen=True):
    rule = "correction"
    summary = "a judge's correction"


class PowerCorrection(JudgeCorrection, frozen=True):
    power: int

    @property
    def message(self) -> str:
        return f"A judge set Power to {self.power}."


class MoveCorrection(JudgeCorrection, frozen=True):
    card: str
    source_title: str
    destination_title: str

    @property
    def message(self) -> str:
        return f"A judge moved {self.card} from {self.source_title} to {self.destination_title}."


class JudgePlacings(JudgeCorrection, frozen=True):
    @property
    def message(self) -> str:
        return "A judge decided the placings."


class ReadingRequired(Violation, frozen=True):
    """`reading` of the ruling `rule` makes `avoided_violation` legal."""

    rule: str
    reading: str
    avoided_violation: Violation

    @property
    def summary(self) -> str:
        return f"needs the reading '{self.reading}'"

    @property
    def message(self) -> str:
        return (
            f"This is legal only under the reading '{self.reading}' of the open ruling {self.rule}."
        )

    @property
    def explanation(self) -> str:
        ruling = load_bundled_rulings()[self.rule]
        return (
            f"{ruling.question} {ruling.readings[self.reading]} "
            f"Read otherwise: {self.avoided_violation.message}"
        )

    @property
    def cards(self) -> tuple[str, ...]:
        return self.avoided_violation.cards[:1]


class UnknownCardData(Violation, frozen=True):
    """The `unknown_fields` of `card` affected the game."""

    rule = "unknown-card"
    summary = "taken on trust"
    card: str
    unknown_fields: tuple[str, ...]
    pack_id: str | None
    declaration: str

    @property
    def message(self) -> str:
        fields = format_series([field.replace("vp", "VP") for field in self.unknown_fields])
        verb = "are" if len(self.unknown_fields) > 1 else "is"
        return f"{self.card} was taken on trust from here on: its {fields} {verb} unknown."

    @property
    def explanation(self) -> str:
        return _format_data_hint(self.declaration, self.pack_id)

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class UnknownScore(Violation, frozen=True):
    """The unknown VP of `cards` prevents checking a score."""

    rule = "unknown-card"
    summary = "score not checked"
    player: str
    cards: tuple[str, ...]
    pack_id: str | None
    declaration: str

    @property
    def message(self) -> str:
        cards = format_series(self.cards)
        return f"{self.player}'s score was not checked: the VP of {cards} is unknown."

    @property
    def explanation(self) -> str:
        return _format_data_hint(self.declaration, self.pack_id)


class GameOverBudget(Violation, frozen=True):
    """The audit of a game exceeded the limit that `limit_error` describes."""

    rule = "not-checked"
    summary = "not checked"
    limit_error: str

    @property
    def message(self) -> str:
        return f"This game was not checked: it goes {self.limit_error}."


class NoMovesToAudit(Violation, frozen=True):
    """The log is a record of `kind`: a result without moves."""

    rule = "not-checked"
    summary = "no moves recorded"
    kind: str

    @property
    def message(self) -> str:
        title = {"slip": "a result slip", "bye": "a bye", "ruling": "a judge's ruling"}[self.kind]
        return f"This is {title}, with no moves to audit."


class NamesFromCodePage(Violation, frozen=True):
    """Player `names` were decoded with a detected `code_page`, which a few bytes cannot prove."""

    rule = "not-checked"
    summary = "names decoded from a code page"
    explanation = "If a name is wrong, save the file as UTF-8."
    code_page: str
    names: tuple[str, ...]

    @property
    def message(self) -> str:
        names = ", ".join(self.names)
        return f"The file is not Unicode. Decoded as {self.code_page}, it names {names}."
