"""The page and the saved viewer, in Chromium."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import verifier
from tests.api.servers import LOG
from verifier.reports.html import render_replays
from verifier.services.replays import build_replays

CHROMIUM = shutil.which("chromium")
OFFLINE_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no `chromium` on the PATH")
expect.set_options(timeout=30_000)


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=CHROMIUM, args=OFFLINE_ARGUMENTS
        ).new_page()
        errors = []

        def record_policy_violation(message):
            if "Security Policy" in message.text:
                errors.append(message.text)

        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", record_policy_violation)
        yield page
        assert errors == []


def test_a_proof_highlights_its_lines_and_the_arrow_keys_navigate(page, server):
    page.goto(str(server.base_url))
    page.get_by_label("Examples").select_option("3-one-kick-played-twice.dclog")
    expect(page.locator(".verdict .badge")).to_have_text("illegal")
    expect(page.locator(".line.current")).to_have_text("play Kick")
    expect(page.locator(".line.because")).to_have_text(["play 4 Punch", "play Kick, 2 Punch"])
    page.keyboard.press("ArrowUp")
    expect(page.locator(".line.because")).to_have_count(0)
    expect(page.locator(".table h2")).to_contain_text("Turn 8: Ben")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".finding")).to_contain_text("No order of Ben's deck")
    suggestion = page.locator(".suggestions li").first
    expect(suggestion).to_have_text("A purchase may be missing. Insert before line 19:buy Kick")


def test_three_turns_are_recorded_through_a_reload_and_a_lost_connection(page, server):
    def click_move(line):
        expect(page.locator("#record-status")).to_have_attribute("aria-busy", "false")
        page.locator("#moves").get_by_role("button", name=line, exact=True).click()

    def type_line(line):
        page.get_by_label("The next line").fill(line)
        page.keyboard.press("Enter")

    page.goto(f"{server.base_url}#record")
    page.get_by_label("Player 1").fill("Ana")
    page.get_by_label("Player 2").fill("Ben")
    page.get_by_label("Line-Up").fill("Catwoman, Bane, Mera, Robin, Nth Metal")
    page.get_by_role("button", name="Start").click()
    click_move("Turn 1: Ana")
    click_move("play Punch")
    type_line("buy Bane")
    expect(page.locator("#record-status .finding")).to_contain_text("Bane")
    page.get_by_role("button", name="Undo").click()
    click_move("Turn 2: Ben")
    page.context.set_offline(True)
    type_line("play 3 Punch")
    expect(page.locator("#record-status")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    page.reload()
    click_move("buy Kick")
    click_move("Turn 3: Ana")
    page.get_by_label("The next line").fill("play 2 vul")
    expect(page.locator("#completions option")).to_have_attribute("value", "play 2 Vulnerability")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    (game,) = verifier.audit_data(Path(download.value.path()).read_bytes()).games
    assert (game.verdict, game.turns, game.actions) == ("legal", 3, 8)


def test_a_mode_selects_the_sets_that_it_requires(page, server):
    page.goto(f"{server.base_url}#record")
    page.get_by_label("Mode").select_option("crisis")
    expect(page.locator("#sets [value=crisis-1]")).to_be_checked()


def test_two_heroes_are_set_up_and_the_ruleset_persists_across_a_reload(page, server):
    ruleset = b"format: 1\nname: League\nsetup: {banned_characters: [Batman]}"
    page.goto(str(server.base_url))
    page.get_by_label("Ruleset").set_input_files(
        {"name": "league.yaml", "mimeType": "text/plain", "buffer": ruleset}
    )
    page.get_by_role("link", name="Record").click()
    page.get_by_label("Mode").select_option("two-heroes")
    page.get_by_label("Player 1").fill("Ana")
    page.get_by_label("Player 2").fill("Ben")
    for label, name in {"1": "Batman", "2": "Superman"}.items():
        page.get_by_label(f"Second Character {label}").select_option(name)
    for label, name in {"1": "Cyborg", "2": "Aquaman"}.items():
        page.get_by_label(f"Character {label}", exact=True).select_option(name)
    page.get_by_role("button", name="Start").click()
    page.reload()
    expect(page.locator("#record-status .finding")).to_contain_text("Batman is banned")
    page.get_by_role("link", name="Audit").click()
    page.get_by_role("button", name="Default rules").click()
    expect(page.locator("#record-status .badge")).to_have_text("legal")


def write_report(directory, log=LOG, skipped=()):
    auditor = verifier.Auditor()
    games = build_replays(auditor.parse(log), auditor).games
    path = directory / "report.html"
    path.write_text("".join(render_replays(games, auditor.rules_in_force, skipped)), "utf-8")
    return path


def test_a_saved_viewer_needs_no_server_and_keeps_names_as_text(page, tmp_path):
    name = "</script><script>injected()</script>"
    log = f'Player: "{name}" as Batman\nPlayer: =1+1 as Cyborg\nTurn 1: @1\nbuy Kick\n'
    page.goto(write_report(tmp_path, log).as_uri())
    expect(page.locator(".finding")).to_contain_text(name)
    expect(page.locator(".seat h3")).to_have_text([f"{name} as Batman", "=1+1 as Cyborg"])


def test_a_saved_viewer_lists_the_skipped_files(page, tmp_path):
    page.goto(write_report(tmp_path, skipped=["<b>notes</b>.txt", "README.md"]).as_uri())
    page.get_by_text("Skipped files (2)").click()
    expect(page.locator("#skipped li")).to_contain_text(["<b>notes</b>.txt", "README.md"])


def test_the_policy_of_a_saved_viewer_blocks_an_injected_script(page, tmp_path):
    path = write_report(tmp_path)
    path.write_text(path.read_text("utf-8") + "<script>document.title = 'ran'</script>", "utf-8")
    unmonitored_page = page.context.browser.new_page()
    unmonitored_page.goto(path.as_uri())
    expect(unmonitored_page.locator(".verdict .badge")).to_have_text("illegal")
    assert unmonitored_page.title() == "dcverify audit"


def test_the_api_docs_send_a_request_under_the_policy(page, server):
    page.goto(str(server.base_url.join("/docs")))
    page.get_by_text("/v1/audit", exact=True).click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"verdict"')
