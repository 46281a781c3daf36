"""Makes a note-taker's slips in the text of a table log, and applies suggested edits to it.

It works on lines of notation, and shares no code with the repair search.
"""

import difflib
import re
from typing import NamedTuple

SLIP_KINDS = ("missing", "extra", "repeated", "swapped", "mistyped", "player", "count")


class Slip(NamedTuple):
    """Replaces `delete_count` lines, from line number `line` on, with the lines of `insert`."""

    line: int
    delete_count: int
    insert: list[str]


def apply_edits(text, edits):
    """Return `text` after `edits`, which are slips or the edits of suggestions."""
    lines = text.split("\n")
    for edit in sorted(edits, key=lambda edit: edit.line, reverse=True):
        lines[edit.line - 1 : edit.line - 1 + edit.delete_count] = edit.insert
    return "\n".join(lines)


class SlipGenerator:
    """Samples slips in `text`, which is `log` in the notation."""

    def __init__(self, log, text, random):
        self._random = random
        self._lines = dict(enumerate(text.split("\n"), 1))
        first_line = next(n for n, line in self._lines.items() if line.startswith("Turn "))
        self.move_lines = [n for n, line in self._lines.items() if n > first_line and line]
        self._players = log.header.player_names
        self._cards = sorted(log.catalog.cards, key=lambda name: (-len(name), name))
        self._card_pattern = re.compile("|".join(map(re.escape, self._cards)))
        self._logged_cards = self._card_pattern.findall(text)

    def sample_slip(self, kind, line_numbers=None):
        """Return a slip of `kind` in one of `line_numbers`, or None if that line allows none."""
        number = self._random.choice(line_numbers or self.move_lines)
        line = self._lines[number]
        match kind:
            case "missing":
                return Slip(number, 1, [])
            case "extra":
                return Slip(number, 0, [self._lines[self._random.choice(self.move_lines[:-1])]])
            case "repeated":
                return Slip(number, 0, [line])
            case "swapped":
                return self._swap_with_next_line(number)
            case "mistyped":
                new_line = self._change_card(line)
            case "player":
                new_line = self._change_player(line)
            case _:
                new_line = self._change_count(line)
        return None if new_line == line else Slip(number, 1, [new_line])

    def _swap_with_next_line(self, number):
        next_number = next((n for n in self.move_lines if n > number), None)
        if next_number is None:
            return None
        first, *blank_lines, last = (self._lines[n] for n in range(number, next_number + 1))
        return Slip(number, next_number + 1 - number, [last, *blank_lines, first])

    def _change_card(self, line):
        """Replace a card by one with a similar name, or by one that the log names elsewhere."""
        matches = list(self._card_pattern.finditer(line))
        if not matches:
            return line
        match = self._random.choice(matches)
        similar_cards = difflib.get_close_matches(match[0], self._cards, n=4, cutoff=0)[1:]
        card = self._random.choice(self._random.choice([similar_cards, self._logged_cards]))
        return line[: match.start()] + card + line[match.end() :]

    def _change_player(self, line):
        player = self._random.choice(self._players)
        prefix, colon, rest = line.partition(": ")
        if not colon:
            return f"{player}: {line}"
        if prefix.startswith("Turn "):
            return f"{prefix}: {player}"
        if prefix not in self._players:
            return line
        return self._random.choice([rest, f"{player}: {rest}"])

    def _change_count(self, line):
        """Add 1 or -1 to a score, or to the count of a card."""
        pattern = r"(-?\d+)()" if line.startswith("Result") else None
        matches = list(re.finditer(pattern or rf"(?:(\d+) )?({self._card_pattern.pattern})", line))
        if not matches:
            return line
        match = self._random.choice(matches)
        count = int(match[1] or 1)
        count += 1 if count == 1 else self._random.choice([-1, 1])
        return line[: match.start()] + f"{count} {match[2]}".strip() + line[match.end() :]
