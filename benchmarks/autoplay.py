"""Autoplay: whole rounds of the Word Hunt practice game, in Chromium on a private display.

python benchmarks/autoplay.py [--full]      --full adds quicker timings, and a game of SpellCast

It needs Xvfb and Chromium. The counts and points are the game's own, not what autoplay believes.
"""

import re
import sys
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import expect, sync_playwright

from workbench import wordhunt
from workbench.autoplay import Timing
from workbench.ui.table import Table

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.display import lab_on, xvfb
from tests.lab import Lab

BEST_KNOWN = "pers latg sine ters"
USUAL, QUICK = Timing(), Timing(press=0.01, tile=0.01, gap=0.03)
ROUND = """
import ipywidgets
import workbench as wb
from workbench.autoplay import Timing
practice = wb.WordHuntGame({board!r}, seconds=900, keep=False)
dashboard = wb.Dashboard(timing={timing!r})
practice.layout = dashboard.layout = dict(width="600px")
practice.start()
demo = ipywidgets.HBox([practice, dashboard], layout=dict(align_items="flex-start"))
"""


def median_board() -> str:
    boards = wordhunt.survey(10_001, seed=0, progress=False)
    return str(boards.board(int(boards.totals.argsort()[len(boards) // 2])))


def play(lab: Lab, setup: str, ending: str) -> None:
    lab.write("demo")
    lab.execute(setup)
    lab.run_all()
    dashboard = lab.page.locator(".wb-live")
    dashboard.get_by_role("button", name="Start").click()
    expect(dashboard.locator(".wb-live-doing")).to_have_text(re.compile(f"{ending}|Stopped"), timeout=600_000)
    if not re.search(ending, said := dashboard.locator(".wb-live-doing").inner_text()):
        raise SystemExit(said)
    lab.page.wait_for_timeout(1000)  # for the last swipe to reach the game


def round_of(lab: Lab, name: str, board: str, timing: Timing) -> tuple[Any, ...]:
    play(lab, ROUND.format(board=board, timing=timing), "Swiped")
    swipes, accepted, points, total = lab.evaluate(
        "[len(dashboard.played), len(practice.game.accepted), practice.game.score,"
        " practice.game.answers.total]"
    )
    speed = lab.page.locator(".wb-live-speed-now").inner_text()
    times = "/".join(f"{1000 * seconds:g}" for seconds in (timing.press, timing.tile, timing.gap))
    return name, board.upper(), times, swipes, f"{accepted / swipes:.1%}", speed, points, total


def main() -> None:
    full = "--full" in sys.argv
    rounds = [("median", median_board(), USUAL), ("best known", BEST_KNOWN, USUAL)]
    rounds += [("best known", BEST_KNOWN, QUICK)] * full
    with (
        tempfile.TemporaryDirectory() as folder,
        xvfb() as display,
        sync_playwright() as playwright,
        lab_on(display, playwright.chromium, Path(folder)) as lab,
    ):
        headings = [
            "board",
            "",
            "press/tile/gap ms",
            "swipes",
            "accepted",
            "words/s",
            "points",
            "on the board",
        ]
        print(Table(headings, [round_of(lab, *each) for each in rounds]).to_text())
        if full:
            play(
                lab,
                "import workbench as wb; demo = wb.Dashboard.demo('spellcast', seed=2)",
                "The game is over",
            )
            print(
                "\nSpellCast:",
                *lab.evaluate("[repr(x) for x in (demo.practice.game, *demo.dashboard.played)]"),
                sep="\n",
            )


if __name__ == "__main__":
    main()
