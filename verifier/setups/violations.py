"""The kinds of finding about a setup."""

from verifier.engine.violations import Violation


class ConflictingSetup(Violation, frozen=True):
    """No setup satisfies both the rules in `rule_sentences` and the facts in `fact_sentences`."""

    rule: str
    summary: str
    rule_sentences: tuple[str, ...]
    fact_sentences: tuple[str, ...]
    cards: tuple[str, ...]
    zone: str

    @property
    def message(self) -> str:
        return " ".join(self.fact_sentences) or "This game cannot be set up."

    @property
    def explanation(self) -> str:
        return " ".join(dict.fromkeys(self.rule_sentences))


class ImpossibleStackCard(Violation, frozen=True):
    """`card` was revealed from a stack, which results in `conflict`."""

    card: str
    conflict: ConflictingSetup
    dedup_scope = "game"

    @property
    def rule(self) -> str:
        return self.conflict.rule

    @property
    def summary(self) -> str:
        return self.conflict.summary

    @property
    def message(self) -> str:
        return f"No legal setup lets {self.card} turn up here."

    @property
    def explanation(self) -> str:
        return f"{self.conflict.explanation} {self.conflict.message}"

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.card, *self.conflict.cards)))

    @property
    def zone(self) -> str:
        return self.conflict.zone


class UncheckedSetup(Violation, frozen=True):
    """The solver exceeded its budget. `reason` names the limit."""

    reason: str
    rule = "not-checked"
    summary = ""

    @property
    def message(self) -> str:
        return f"The setup was not checked: it goes {self.reason}."
