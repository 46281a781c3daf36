"""Terminal output. A line is a sequence of (text, style) spans, and contains no markup."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from verifier.audit.report import (
    VERDICTS,
    Coverage,
    Finding,
    GameReport,
    LineEdit,
    RulesInForce,
    Suggestion,
    Verdict,
)
from verifier.catalog.rules import load_bundled_rules, load_bundled_rulings
from verifier.formatting import format_card_list, format_repeat_count, inflect_noun
from verifier.model.zones import NEMESIS_STACKS, PLAYER_PILES
from verifier.reports.finding_groups import group_findings
from verifier.reports.power_statistics import PowerHistogram
from verifier.reports.statistics import Statistic
from verifier.version import VERSION
lazy from verifier.audit.next_moves import Moves
lazy from verifier.audit.snapshots import Table

type StyledLine = Sequence[tuple[str, str]]

STYLES = {
    "violation": "bold red",
    "illegal": "bold red",
    "error": "bold magenta",
    "unreadable": "bold magenta",
    "unchecked": "bold yellow",
    "undetermined": "bold yellow",
    "note": "bold cyan",
    "legal": "bold green",
    "possible": "bold green",
    "impossible": "bold red",
}
SKIP_REASON = "skipped, not a log"
_GUTTER_STYLE = "blue"


def escape_control_characters(text: str) -> str:
    """Return `text` with control characters escaped and other whitespace made spaces."""
    if text.isprintable():
        return text
    return "".join(map(_escape_character, text))


def _escape_character(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character).startswith("C"):
        return character.encode("unicode_escape").decode()
    return character


def format_plain_line(line: StyledLine) -> str:
    """Return `line` as escaped, unstyled text that ends in a newline."""
    return "".join(escape_control_characters(text) for text, _ in line) + "\n"


def iter_finding_lines(finding: Finding, source: str) -> Iterator[StyledLine]:
    yield _format_heading(finding, finding.message)
    width = len(str(finding.line or 0))
    margin = " " * width
    note_gutter = f"{margin} = ", _GUTTER_STYLE
    yield [(f"{margin}--> ", _GUTTER_STYLE), (_format_location(finding, source), "")]
    for citation in finding.because:
        yield [(f"{citation.line:>{width}} | ", _GUTTER_STYLE), (citation.excerpt, "dim")]
    if finding.excerpt:
        yield [(f"{finding.line} | ", _GUTTER_STYLE), (finding.excerpt, "")]
    if finding.required:
        yield [note_gutter, (finding.required, "")]
    if finding.severity == "violation" and finding.rule in load_bundled_rules():
        rule = load_bundled_rules()[finding.rule]
        yield [note_gutter, (f"Rule: {rule.statement} ({rule.source})", "dim")]
    elif finding.rule in load_bundled_rulings():
        yield [note_gutter, (f"See `dcverify rulings show {finding.rule}`.", "dim")]
    yield from iter_suggestion_lines(finding.suggestions, margin)
    yield []


def iter_suggestion_lines(suggestions: list[Suggestion], margin: str) -> Iterator[StyledLine]:
    for suggestion in suggestions:
        yield [
            (f"{margin} = ", _GUTTER_STYLE),
            ("Suggestion: ", "bold cyan"),
            (suggestion.message, ""),
        ]
        for edit in suggestion.edits:
            yield [(f"{margin}   {_describe_edit(edit)}", "")]
            for text in edit.insert:
                yield [(f"{margin} + ", _GUTTER_STYLE), (text, "green")]


def _describe_edit(edit: LineEdit) -> str:
    """Return the instruction for `edit`, which its inserted lines follow."""
    if not edit.delete_count:
        return f"Insert before line {edit.line}:"
    last_line = edit.line + edit.delete_count - 1
    lines = f"lines {edit.line} to {last_line}" if last_line > edit.line else f"line {edit.line}"
    return f"Replace {lines} with:" if edit.insert else f"Delete {lines}."


def _format_location(finding: Finding, source: str) -> str:
    """Return the file and line of `finding`, with its turn and player if it has them."""
    location = source if finding.line is None else f"{source}:{finding.line}"
    context = []
    if finding.turn:
        context.append(f"turn {finding.turn}")
    if finding.player:
        context.append(finding.player)
    return f"{location} ({', '.join(context)})" if context else location


def iter_game_lines(game: GameReport) -> Iterator[StyledLine]:
    new_findings = [finding for finding in game.findings if not finding.accepted]
    groups = group_findings(new_findings)
    for finding in groups.detailed:
        yield from iter_finding_lines(finding, game.source)
    if shortfalls := groups.smaller_shortfalls:
        title = f"Unknown text must also have paid for {format_count(len(shortfalls), 'purchase')}."
        yield from _iter_list_lines(title, shortfalls, _format_shortfall)
        yield []
    if notices := groups.notices:
        title = "Some data of these cards is unknown."
        yield from _iter_list_lines(title, notices, lambda notice: notice.message)
        yield [("  = ", _GUTTER_STYLE), (f"For the first: {notices[0].required}", "")]
        yield []
    yield format_verdict_line(game)
    if new_findings:
        yield []


def _iter_list_lines(
    title: str, findings: Sequence[Finding], format_row: Callable[[Finding], str]
) -> Iterator[StyledLine]:
    """Yield `findings`, which have one rule and severity, as one list under `title`."""
    yield _format_heading(findings[0], title)
    width = max(len(str(finding.line)) for finding in findings)
    for finding in findings:
        yield [(f"{finding.line!s:>{width}} | ", _GUTTER_STYLE), (format_row(finding), "")]


def _format_heading(finding: Finding, message: str) -> StyledLine:
    label = f"{finding.severity}[{finding.rule}]"
    return [(label, STYLES[finding.severity]), (f": {message}", "bold")]


def _format_shortfall(finding: Finding) -> str:
    context = f"turn {finding.turn}, {finding.player}"
    return f"{finding.cards[0]}: at least {finding.shortfall} Power ({context})"


def format_verdict_line(game: GameReport) -> StyledLine:
    location = game.source if game.line in (None, 1) else f"{game.source}:{game.line}"
    label = f" ({game.label})" if game.label else ""
    return [
        (f"{location}{label}: ", "bold"),
        (game.verdict, STYLES[game.verdict]),
        ("".join(f"; {detail}" for detail in _iter_verdict_details(game)), ""),
    ]


def _iter_verdict_details(game: GameReport) -> Iterator[str]:
    counts = Counter(finding.severity for finding in game.findings)
    if counts["violation"]:
        yield format_count(counts["violation"], "violation")
    if game.verdict == "undetermined":
        yield f"no violation found, {counts['unchecked']} unchecked"
    if accepted_findings := [finding for finding in game.findings if finding.accepted]:
        yield f"{format_count(len(accepted_findings), 'finding')} accepted by the baseline"
    if game.verdict != "unreadable":
        status = "finished" if game.finished else "unfinished"
        yield f"{status} after {format_count(game.turns, 'turn')}"
    if game.team_result:
        yield "the team won" if game.team_result == "win" else "the team lost"
    if game.placings:
        seats = sorted(range(len(game.players)), key=lambda seat: game.placings[seat])
        yield ", ".join(f"{game.players[seat]} {game.scores[seat]}" for seat in seats)


def format_rules_line(rules: RulesInForce) -> StyledLine:
    name = f"the ruleset '{rules.ruleset}'" if rules.ruleset else "the default rules"
    prefix = "Judged strictly" if rules.strict else "Judged"
    return [(f"{prefix} by {name}, digest {rules.digest}, with dcverify {VERSION}.", "dim")]


def iter_skipped_lines(skipped: Sequence[str]) -> Iterator[StyledLine]:
    for path in skipped:
        yield [(f"{path}: {SKIP_REASON}", "dim")]


def iter_summary_lines(verdicts: Counter[Verdict], skipped: Sequence[str]) -> Iterator[StyledLine]:
    """Yield the `skipped` files and, if there are several games, the count of each verdict."""
    yield from iter_skipped_lines(skipped)
    if verdicts.total() <= 1:
        return
    line = [(f"{format_count(verdicts.total(), 'game')}:", "bold")]
    separator = ""
    for verdict in reversed(VERDICTS):
        if verdicts[verdict]:
            line += [(separator, ""), (f" {verdicts[verdict]} {verdict}", STYLES[verdict])]
            separator = ","
    yield line


def iter_statistics_lines(statistics: Sequence[Statistic]) -> Iterator[StyledLine]:
    for statistic in statistics:
        card_prefix = f"{statistic.card}: " if statistic.card else ""
        games = format_count(statistic.games, "game")
        yield [
            (f"{statistic.severity}[{statistic.rule}]", STYLES[statistic.severity]),
            (f" {card_prefix}{statistic.summary}, ", "bold"),
            (f"{format_repeat_count(statistic.count)} in {games}", ""),
            (f"  {statistic.example}", "dim"),
        ]


def iter_power_statistics_lines(histograms: Sequence[PowerHistogram]) -> Iterator[StyledLine]:
    if histograms:
        yield [("The least Power that unknown text must have given in a turn:", "bold")]
    for histogram in histograms:
        scope = "with other unknown text" if histogram.is_shared else "alone"
        counts = sorted(histogram.turn_counts.items(), reverse=True)
        yield [
            (f"  {histogram.card}, {scope}: ", "bold"),
            (
                ", ".join(f"{power} Power {format_repeat_count(count)}" for power, count in counts),
                "",
            ),
            (f"  {histogram.max_location}" if histogram.max_power else "", "dim"),
        ]


def iter_coverage_lines(coverage: Coverage) -> Iterator[StyledLine]:
    tallies = {"Cards": coverage.cards, "Rules": coverage.rules, "Rulings": coverage.rulings}
    for category, tally in tallies.items():
        total = len(tally.exercised) + len(tally.never)
        yield [(f"{category} exercised: {len(tally.exercised)} of {total}", "bold")]
        if tally.never:
            yield [("  never: ", "yellow"), (", ".join(tally.never), "")]
    if coverage.untracked:
        yield [(f"  cannot tell: {', '.join(coverage.untracked)}", "dim")]


def format_count(count: int, noun: str) -> str:
    """Return `count`, with thousands separators, and the form of `noun` that agrees with it."""
    return f"{count:,} {inflect_noun(count, noun)}"


def iter_moves_lines(moves: Moves) -> Iterator[StyledLine]:
    """Yield the table as comments and then the moves, so any line can be pasted into a log."""
    table = moves.table
    for row in (_format_turn_status(table), *_iter_shared_rows(table), *_iter_player_rows(table)):
        yield [(f"# {row}", "dim")]
    for move in moves.moves:
        yield [(move, "")]


def _format_turn_status(table: Table) -> str:
    if table.over:
        return "The game is over."
    if table.active is not None:
        power = "unknown" if table.power is None else table.power_sum
        return f"Turn {table.turn or '?'}: {table.active}. Power: {power}."
    if table.power is None and not table.turn:
        return "The turn is unknown."
    return f"Turn {table.turn} is over." if table.turn else "No turn has been taken."


def _iter_shared_rows(table: Table) -> Iterator[str]:
    zones = table.zones
    top_cards = [
        "face down" if stack in table.face_down_stacks else zones[stack][0]
        for stack in NEMESIS_STACKS
        if zones[stack]
    ]
    sizes = [
        f"{title} {'?' if zone in table.unknown_sizes else len(zones[zone])}"
        for title, zone in (("Main deck", "main"), ("Kicks", "kick"), ("Weaknesses", "weakness"))
    ]
    no_nemesis = "unknown" if "nemesis" in table.unknown_sizes else "none"
    yield f"Line-Up: {_format_zone_cards(table, 'lineup') or 'empty'}"
    yield f"Nemesis: {' and '.join(top_cards) or no_nemesis}. {', '.join(sizes)}."
    if zones["crisis"] or "crisis" in table.face_down_stacks:
        crisis = "beaten" if "crisis" in table.face_down_stacks else zones["crisis"][0]
        yield f"Crisis: {crisis}. Super-Villains defeated: {table.defeated}."
    for title, zone in (("Under the Crisis", "under-crisis"), ("Held back", "held-back")):
        if zones[zone]:
            yield f"{title}: {format_card_list(zones[zone])}"


def _iter_player_rows(table: Table) -> Iterator[str]:
    for seat, (name, characters) in enumerate(zip(table.players, table.characters, strict=True)):
        suffix = " (face down)" if name in table.face_down else ""
        yield f"{name} as {' and '.join(characters)}{suffix}"
        for pile in PLAYER_PILES:
            if table.zones[zone := f"{pile}:{seat}"]:
                yield f"  {pile}: {_format_zone_cards(table, zone)}"


def _format_zone_cards(table: Table, zone: str) -> str:
    cards = format_card_list(table.zones[zone])
    if zone not in table.unknown_sizes:
        return cards
    return f"{cards}, and perhaps more" if cards else "unknown"
