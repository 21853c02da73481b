"""End to end: the practice games in Chromium on a private display, played by the screen and mouse alone."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.display import PATIENCE, SIZE, lab_on, until, xdotool, xvfb
from workbench.autoplay.desktop import Region, Screen, x11

FOREVER = 1000 * PATIENCE
# Another Python can serve the games and play them, such as one that has only the built wheel.
PYTHON = os.environ.get("WORKBENCH_PYTHON", sys.executable)
LOCKSTEP = Path(__file__).with_name("lockstep.py").read_text()
# A dot whose colour says where the page last saw the pointer, and whether the button was held.
RECEIPT = """() => {
    const dot = document.body.appendChild(document.createElement("div"));
    dot.style = "position: fixed; left: 0; top: 0; width: 8px; height: 8px; z-index: 99999";
    const paint = ({ screenX, screenY, buttons }) =>
        (dot.style.background = `rgb(${screenX % 256}, ${screenY % 256}, ${255 * buttons})`);
    for (const name of ["pointerdown", "pointermove", "pointerup"]) addEventListener(name, paint, true);
}"""
SPELLCAST = """
import ipywidgets
import workbench as wb
from workbench.lexicon import EVERYDAY
words = wb.Lexicon.default("spellcast").common(EVERYDAY)
board = wb.Board.parse("nnlro atfoo uidsj arraw teony", gems="A2 B2 C2 D2 E2 A3 B3 C3 D3 E3")
practice = wb.SpellCastGame(board, words, seed=2, opponent="everyday")
dashboard = wb.Dashboard("spellcast", words)
practice.layout = dashboard.layout = {"width": "600px"}
pair = ipywidgets.HBox([practice, dashboard], layout={"align_items": "flex-start"})
"""


@pytest.fixture(scope="module")
def _live(browser, tmp_path_factory):
    with (
        xvfb() as display,
        lab_on(display, browser.browser_type, tmp_path_factory.mktemp("live"), python=PYTHON) as lab,
    ):
        lab.page.evaluate(RECEIPT)
        left, top = page_origin(lab)
        lab.lockstep = f"{LOCKSTEP}\ninstall({left + 4}, {top + 4})"
        lab.write()
        lab.execute(f"exec({lab.lockstep!r}, {{}})")
        yield lab


@pytest.fixture
def live(_live):
    xdotool("mousemove", 800, 20)
    yield _live
    _live.close()
    assert not [error for error in _live.script_errors if "blob:" in error]
    assert not pointer().mask & 0x100, "the button is held"


def page_origin(lab):
    origin = "[screenX + (outerWidth - innerWidth) / 2, screenY + outerHeight - innerHeight]"
    return map(round, lab.page.evaluate(origin))


def until_painted(lab):
    """Wait until the screen shows all that has happened on the page."""
    left, top = page_origin(lab)
    x, y = pointer().root_x % 200 + 20, top + 4
    xdotool("mousemove", x, y)
    with Screen() as screen:
        until(lambda: screen.grab(Region(left + 4, top + 4, 1, 1)).pixels[0, 0].tolist() == [x, y % 256, 0])


def pointer():
    with closing(x11.connect()) as connection:
        return connection.screen().root.query_pointer()


def demo(lab, arguments):
    lab.run(f"demo = wb.Dashboard.demo({arguments}); demo")
    assert lab.evaluate("os.sys.executable") == PYTHON
    dashboard = lab.page.locator(".wb-live")
    expect(dashboard).to_be_visible()
    return dashboard


def press(dashboard, name):
    dashboard.get_by_role("button", name=name, exact=True).click()


def says(dashboard, pattern):
    """Wait until the run says this, and fail at once if it stops instead."""
    expect(dashboard.locator(".wb-live-doing")).to_have_text(
        re.compile(f"{pattern}|Stopped"), timeout=FOREVER
    )
    assert re.search(pattern, dashboard.locator(".wb-live-doing").inner_text()), dashboard.inner_text()


def swipe_until(lab, count, stop, said):
    """Start a round, and stop it in some way after at least this many words."""
    dashboard = lab.page.locator(".wb-live")
    until_painted(lab)
    press(dashboard, "Start")
    expect(dashboard.locator(".wb-live-doing")).not_to_contain_text("Stopped", timeout=FOREVER)
    says(dashboard, "Playing")
    until(lambda: int(dashboard.locator(".wb-live-count-now").inner_text()) >= count)
    lab.page.evaluate("document.activeElement.blur()")
    stop()
    expect(dashboard.locator(".wb-live-doing")).to_contain_text(said, timeout=FOREVER)
    xdotool("keyup", "Escape")
    assert not pointer().mask & 0x100
    expect(dashboard.get_by_role("button", name="Start")).to_be_enabled(timeout=FOREVER)


def test_a_word_hunt_round_beside_the_dashboard_and_every_way_to_stop_one(live):
    dashboard = demo(live, "seed=4, seconds=600")
    assert live.evaluate("wb.autoplay.doctor().ok") and (pointer().root_x, pointer().root_y) == (800, 20)

    swipe_until(live, 5, lambda: xdotool("keydown", "Escape"), "Esc was pressed")
    played = dict(live.evaluate("[(play.word, play.score) for play in demo.dashboard.played]"))
    until(lambda: live.evaluate("len(demo.practice.game.swipes)") >= len(played))
    accepted = live.evaluate("[(swipe.word, swipe.score) for swipe in demo.practice.game.accepted]")
    assert len(played) >= 5 and dict(accepted[: len(played)]) == played
    expect(dashboard.locator(".wb-live-points-now")).to_have_text(f"{sum(played.values()):,}")
    expect(dashboard.locator(".wb-live-preview image")).to_be_visible()

    # With the last run's preview still on the screen, a new board is played, and not the preview.
    practice = live.page.locator(".wb-practice")
    press(practice, "Finish")
    press(practice, "New board")
    practice.get_by_label("Board").first.select_option("donut")
    until(lambda: "." in live.evaluate("str(demo.practice.game.board)"))
    stop = dashboard.get_by_role("button", name="Stop").first
    swipe_until(live, 1, lambda: stop.dispatch_event("click"), "Stop was pressed")
    expect(dashboard.get_by_role("log")).to_contain_text(live.evaluate("str(demo.practice.game.board)"))

    in_a_message = "import signal\ntry: signal.raise_signal(signal.SIGINT)\nexcept KeyboardInterrupt: pass"
    swipe_until(live, 1, lambda: live.execute(in_a_message), "interrupted")
    swipe_until(live, 1, lambda: live.command("notebook:interrupt-kernel"), "interrupted")
    assert live.evaluate("len(wb.practice.history())") == 0


def test_calibrating_on_a_capture_moves_nothing_on_the_page(live):
    dashboard = demo(live, "seed=4, seconds=600")
    live.execute("demo.practice.start()")
    dashboard.get_by_text("Calibrate").click()
    dashboard.get_by_role("button", name="Click on a capture").scroll_into_view_if_needed()
    tiles = [live.page.locator(f".wb-practice .wb-tile[data-cell={cell}]") for cell in ("A1", "D4")]
    expect(tiles[0]).to_be_visible()
    boxes = [tile.bounding_box() for tile in tiles]
    until_painted(live)
    press(dashboard, "Click on a capture")
    picture = dashboard.locator(".wb-live-capture > svg")
    expect(picture).to_be_in_viewport(ratio=1)
    left, top = page_origin(live)
    scale = picture.bounding_box()["width"] / SIZE[0]
    for box in boxes:
        x, y = left + box["x"] + box["width"] / 2, top + box["y"] + box["height"] / 2
        picture.click(position={"x": scale * x, "y": scale * y})
    says(dashboard, f"Saved. The board there reads {live.evaluate('str(demo.practice.game.board)')}")
    assert [tile.bounding_box() for tile in tiles] == boxes


def test_in_spellcast_the_user_types_a_word_that_needs_a_swap_and_then_shuffles_and_picks_one(live):
    live.write("pair")  # a long cell would push the game's buttons off the screen
    live.execute(SPELLCAST)
    live.run_all()
    dashboard = live.page.locator(".wb-live")
    dashboard.get_by_label("Mode").select_option("choose")
    dashboard.get_by_text("Options").click()
    dashboard.get_by_label("Round now").fill("4")
    dashboard.get_by_label("Round now").press("Enter")
    dashboard.get_by_text("Options").click()
    until_painted(live)
    press(dashboard, "Start")
    says(dashboard, "Round 4, 3 gems")
    dashboard.get_by_label("A word to play").fill("zoos")
    dashboard.get_by_label("A word to play").press("Enter")
    says(dashboard, "Round 5, ")
    gems = live.evaluate("practice.game.purses[0]")
    says(dashboard, f"Round 5, {gems} gems")
    press(dashboard, "Shuffle")
    says(dashboard, f"Round 5, {gems - 1} gem")
    picked = dashboard.locator(".wb-live-word").nth(2)
    words = ["ZOOS", picked.get_attribute("data-word")]
    picked.click()
    says(dashboard, "The game is over")
    played = live.evaluate("[(play.word, play.score) for play in dashboard.played]")
    turns = live.evaluate("[(turn.play.word, turn.score) for turn in practice.game.turns[::2]]")
    assert turns == played and [word for word, _ in played] == words
    assert live.evaluate("len(dashboard.played[0].swaps)") == 1


def test_the_command_line_plays_a_round_that_begins_after_it(live, tmp_path):
    game = live.run("game = wb.WordHuntGame('pers latg sine ters', seconds=900); game")
    (tmp_path / "words.txt").write_text("plaster\nrates\nline\npea\n")
    program = f"{live.lockstep}\nimport runpy; runpy.run_module('workbench', run_name='__main__')"
    command = [
        PYTHON,
        "-c",
        program,
        "wordhunt",
        "autoplay",
        "--words",
        "words.txt",
        "--json",
        "--seconds",
        "600",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        try:
            assert any("Looking" in line for line in process.stderr)
            game.get_by_role("button", name="Start").click()
            answer, said = json.loads(process.stdout.read()), process.stderr.read()
        finally:
            process.kill()
    words = [play["word"] for play in answer["plays"]]
    assert words == ["PLASTER", "RATES", "LINE", "PEA"] and answer["answered"]
    assert f"No word is left. Swiped 4 words, {answer['total']:,} points" in said
    until(lambda: live.evaluate("len(game.game.swipes)") == 4)
    assert live.evaluate("[sorted(game.game.found.words), game.game.score]") == [
        sorted(words),
        answer["total"],
    ]
