"""The replay viewer as a self-contained HTML file."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from html import escape
from importlib.resources import files

from verifier.audit.report import ReportModel, RulesInForce
from verifier.reports.text import format_plain_line, iter_skipped_lines
from verifier.services.replays import Replay

_ENTRY_POINT = 'showReplays($("viewer"), JSON.parse($("replays").textContent));'


def render_replays(
    replays: Iterable[Replay], rules: RulesInForce, skipped: Sequence[str] = ()
) -> Iterator[str]:
    """Yield the page in chunks, with `replays` embedded as JSON."""
    style = _read_asset("style.css")
    script = _read_asset("components.js") + _read_asset("viewer.js") + _ENTRY_POINT
    policy = (
        f"default-src 'none'; script-src {_compute_hash_source(script)}; "
        f"style-src {_compute_hash_source(style)}; base-uri 'none'; form-action 'none'"
    )
    yield f"""\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>dcverify audit</title>
<style>{style}</style>
<header><h1>dcverify</h1></header>
{_render_skipped_files(skipped)}
<main id="viewer"></main>
<script type="application/json" id="replays">{{"rules":{_dump_json(rules)},"games":["""
    separator = ""
    for replay in replays:
        yield separator + _dump_json(replay)
        separator = ","
    yield f"""]}}</script>
<script>{script}</script>
</html>
"""


def _render_skipped_files(skipped: Sequence[str]) -> str:
    if not skipped:
        return ""
    items = "".join(
        f"<li>{escape(format_plain_line(line))}</li>" for line in iter_skipped_lines(skipped)
    )
    summary = f"<summary>Skipped files ({len(skipped):,})</summary>"
    return f'<details id="skipped" class="panel">{summary}<ul>{items}</ul></details>'


def _dump_json(model: ReportModel) -> str:
    """Return `model` as JSON with `<` escaped, so that no string can close the script element."""
    return model.model_dump_json().replace("<", "\\u003c")


def _read_asset(name: str) -> str:
    return (files("verifier.api") / "page" / name).read_text("utf-8")


def _compute_hash_source(content: str) -> str:
    """Return the policy's source expression that allows an inline element with `content`."""
    return f"'sha256-{b64encode(sha256(content.encode()).digest()).decode()}'"
