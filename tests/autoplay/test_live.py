"""End to end: the practice games in Chromium on a private display, played by the screen and mouse alone."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.display import SIZE, lab_on, until, xdotool, xvfb
from workbench.autoplay.desktop import x11

# On a busy machine a page can take many seconds to answer, and a look at the screen is slow too.
SLOW = 120_000
# Another Python can serve the games and play them, such as one that has only the built wheel.
PYTHON = os.environ.get("WORKBENCH_PYTHON", sys.executable)
SHORT_COUNTDOWNS = """
from workbench.autoplay.desktop.hand import Hand
Hand.count_down = lambda hand, _, tick, usual=Hand.count_down: usual(hand, 1, tick)
"""
LAST_TWO_ROUNDS = """
from dataclasses import replace
from workbench.lexicon import EVERYDAY
game = wb.spellcast.Game.new(None, wb.Lexicon.default("spellcast").common(EVERYDAY), seed=2, players=2)
for _ in range(6):
    game = game.skip()
demo.practice._opponent = "everyday"
demo.practice._show(replace(game, purses=(10, 0)))
demo.dashboard._lexicon, demo.dashboard._before_playing = game.lexicon, str
demo.dashboard._act("set", name="round", value=4)
"""


@pytest.fixture(scope="module")
def _live(browser, tmp_path_factory):
    with (
        xvfb() as display,
        lab_on(display, browser.browser_type, tmp_path_factory.mktemp("live"), python=PYTHON) as lab,
    ):
        lab.write()
        lab.execute(SHORT_COUNTDOWNS)
        yield lab


@pytest.fixture
def live(_live):
    xdotool("mousemove", 800, 20)
    yield _live
    _live.close()
    assert not [error for error in _live.script_errors if "blob:" in error]
    assert not pointer().mask & 0x100, "the button is held"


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
    expect(dashboard.locator(".wb-live-doing")).to_have_text(re.compile(f"{pattern}|Stopped"), timeout=SLOW)
    assert re.search(pattern, dashboard.locator(".wb-live-doing").inner_text()), dashboard.inner_text()


def is_swiping(dashboard):
    expect(dashboard.locator(".wb-live-count-now")).not_to_have_text("0", timeout=SLOW)


def test_a_word_hunt_round_beside_the_dashboard_and_every_way_to_stop_one(live):
    dashboard = demo(live, "seed=4, seconds=600")
    assert live.evaluate("wb.autoplay.doctor().ok") and (pointer().root_x, pointer().root_y) == (800, 20)

    words = live.evaluate("demo.practice.game.answers.words[:5]")
    live.execute(f"demo.dashboard._lexicon = wb.Lexicon({words})")
    press(dashboard, "Start")
    says(dashboard, "No word is left. Swiped 5 words, .* points")
    until(lambda: live.evaluate("sorted(demo.practice.game.found.words)") == sorted(words), 30)
    expect(dashboard.locator(".wb-live-preview image")).to_be_visible()

    # With the last run's preview still on the screen, a new board is played, and not the preview.
    live.execute("demo.dashboard._lexicon = None; demo.practice._act('choose', name='shape', key='donut')")
    stop = dashboard.get_by_role("button", name="Stop").first
    ways = {
        "Esc was pressed": lambda: xdotool("keydown", "Escape"),
        "Stop was pressed": lambda: stop.dispatch_event("click"),
        "interrupted": lambda: live.command("notebook:interrupt-kernel"),
    }
    for said, way in ways.items():
        press(dashboard, "Start")
        expect(dashboard.locator(".wb-live-doing")).not_to_contain_text(re.compile("Stopped|Swiped"))
        says(dashboard, "Playing")
        is_swiping(dashboard)
        live.page.evaluate("document.activeElement.blur()")
        way()
        says(dashboard, said)
        xdotool("keyup", "Escape")
        assert not pointer().mask & 0x100
    expect(dashboard.get_by_role("log")).to_contain_text(live.evaluate("str(demo.practice.game.board)"))
    assert live.evaluate("len(wb.practice.history())") == 0


def test_calibrating_on_a_capture_moves_nothing_on_the_page(live):
    dashboard = demo(live, "seed=4, seconds=600")
    live.execute("demo.practice.start()")
    dashboard.get_by_text("Calibrate").click()
    dashboard.get_by_role("button", name="Click on a capture").scroll_into_view_if_needed()
    tiles = [live.page.locator(f".wb-practice .wb-tile[data-cell={cell}]") for cell in ("A1", "D4")]
    boxes = [tile.bounding_box() for tile in tiles]
    press(dashboard, "Click on a capture")
    picture = dashboard.locator(".wb-live-capture > svg")
    expect(picture).to_be_in_viewport(ratio=1)
    left, top = live.page.evaluate(
        "[screenX + (outerWidth - innerWidth) / 2, screenY + outerHeight - innerHeight]"
    )
    scale = picture.bounding_box()["width"] / SIZE[0]
    for box in boxes:
        x, y = left + box["x"] + box["width"] / 2, top + box["y"] + box["height"] / 2
        picture.click(position={"x": scale * x, "y": scale * y})
    says(dashboard, f"Saved. The board there reads {live.evaluate('str(demo.practice.game.board)')}")
    assert [tile.bounding_box() for tile in tiles] == boxes


def test_in_spellcast_the_user_shuffles_and_picks_a_word_and_then_types_one_that_needs_a_swap(live):
    dashboard = demo(live, "'spellcast', seed=2")
    live.execute(LAST_TWO_ROUNDS)
    dashboard.get_by_label("Mode").select_option("choose")
    press(dashboard, "Start")
    says(dashboard, "Round 4, 10 gems")
    press(dashboard, "Shuffle")
    says(dashboard, "Round 4, 9 gems")
    picked = dashboard.locator(".wb-live-word").nth(2)
    words = [picked.get_attribute("data-word")]
    picked.click()
    says(dashboard, "Round 5, ")
    plays = "wb.spellcast.solve(demo.practice.game.board, game.lexicon, swaps=1, limit=30)"
    plain = "wb.spellcast.solve(demo.practice.game.board, game.lexicon).words"
    words.append(live.evaluate(f"next(play.word for play in {plays} if play.word not in {plain})"))
    dashboard.get_by_label("A word to play").fill(words[1].lower())
    dashboard.get_by_label("A word to play").press("Enter")
    says(dashboard, "The game is over")
    played = live.evaluate("[(play.word, play.score) for play in demo.dashboard.played]")
    turns = live.evaluate("[(t.play.word, t.score) for t in demo.practice.game.turns[6::2]]")
    assert turns == played and [word for word, _ in played] == words
    assert live.evaluate("len(demo.dashboard.played[1].swaps)") == 1


def test_the_command_line_plays_a_round_that_begins_after_it(live, tmp_path):
    game = live.run("game = wb.WordHuntGame('pers latg sine ters', seconds=900); game")
    (tmp_path / "words.txt").write_text("plaster\nrates\nline\npea\n")
    command = [PYTHON, "-m", "workbench", "wordhunt", "autoplay"]
    options = ["--words", "words.txt", "--json", "--wait", "600", "--seconds", "600", "--countdown", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command + options, cwd=tmp_path, **pipes) as process:
        try:
            assert any("Looking" in line for line in process.stderr)
            game.get_by_role("button", name="Start").click()
            answer = json.loads(process.stdout.read())
        finally:
            process.kill()
    until(lambda: live.evaluate("game.game.score") == answer["total"] > 0, 60)
