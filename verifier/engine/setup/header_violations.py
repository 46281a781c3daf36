"""The kinds of finding about a header's players and position."""

from verifier.engine.violations import Violation
from verifier.formatting import format_card_list, format_counts


class WrongPlayerCount(Violation, frozen=True):
    rule: str
    player_count: int
    allowed_counts: tuple[int, ...]

    summary = "wrong number of players"
    zone = "players"

    @property
    def message(self) -> str:
        counts = format_counts(self.allowed_counts)
        return f"This game is for {counts} players, not {self.player_count}."


class WrongCharacterCount(Violation, frozen=True):
    rule: str
    player: str
    characters: tuple[str, ...]
    expected_count: int

    summary = "wrong number of Characters"
    zone = "players"

    @property
    def message(self) -> str:
        characters = format_card_list(self.characters) or "no Character"
        return f"{self.player} has {characters}; this mode gives {self.expected_count} each."


class DuplicateCharacter(Violation, frozen=True):
    character: str

    rule = "player-count"
    summary = "Character taken twice"
    zone = "players"

    @property
    def message(self) -> str:
        return f"{self.character} is taken more than once."


class BannedCharacter(Violation, frozen=True):
    character: str

    rule = "house-rule"
    summary = "banned Character"
    zone = "players"

    @property
    def message(self) -> str:
        return f"{self.character} is banned by a house rule."


class BannedCardInPosition(Violation, frozen=True):
    card: str

    rule = "house-rule"
    summary = "banned card"

    @property
    def message(self) -> str:
        return f"{self.card} is banned by a house rule."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)


class TooManyCopiesInPosition(Violation, frozen=True):
    card: str
    copy_count: int
    max_count: int

    rule = "supply"
    summary = "more copies than were printed"

    @property
    def message(self) -> str:
        copies = f"{self.copy_count} copies of {self.card}"
        return f"The position has {copies}, and the game only {self.max_count}."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)
