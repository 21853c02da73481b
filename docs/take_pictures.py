"""Retake the pictures in docs/pictures, from real JupyterLab in Chromium.

Run: uv run python docs/take_pictures.py [NAME...]

It needs Chromium and Xvfb. Live play takes the mouse of a private display, not yours.
"""

import io
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, expect, sync_playwright

import workbench as wb
from workbench.cli import main as workbench

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.display import lab_on, xvfb
from tests.lab import Lab
from tests.site.hosting import PHONE, Host, visitor

PICTURES = Path(__file__).parent / "pictures"
SCENES: dict[str, Callable[[Lab], bytes]] = {}
PAGE = {"width": 1320, "height": 1400}


def scene(take: Callable[[Lab], bytes]) -> Callable[[Lab], bytes]:
    SCENES[take.__name__.replace("_", "-")] = take
    return take


def shot(part: Locator) -> bytes:
    expect(part).to_be_visible()
    part.page.wait_for_timeout(2500)  # for Python's last answer, and any transition
    return part.screenshot(animations="disabled")


def type_into(widget: Locator, keys: str) -> None:
    widget.focus()
    widget.page.keyboard.type(keys, delay=60)


@scene
def viewer(lab: Lab) -> bytes:
    widget = lab.run("wb.BoardViewer(wb.sample_picture(), common=True)")
    expect(widget).to_contain_text("AILMENTS")
    return shot(widget)


@scene
def boggle(lab: Lab) -> bytes:
    widget = lab.run("wb.BoardViewer('qite rsan lepo dgin', rules='boggle', common=True)")
    expect(widget).to_contain_text("words")
    return shot(widget)


@scene
def spellcast_viewer(lab: Lab) -> bytes:
    widget = lab.run("wb.BoardViewer(wb.sample_picture('spellcast'), swaps=1, round=2, gems=4, common=True)")
    expect(widget).to_contain_text("later rounds")
    return shot(widget)


@scene
def spellcast(lab: Lab) -> bytes:
    widget = lab.run("one = wb.SpellCastGame(seed=7, opponent='everyday'); one")
    for turn in (2, 3):
        type_into(widget, lab.evaluate("wb.spellcast.solve(one.game.board, common=True)[3].word") + "\n")
        expect(widget).to_contain_text(f"Round {turn} of 5")
        expect(widget.locator(".wb-dimmed")).to_have_count(0)
    return shot(widget)


@scene
def strands(lab: Lab) -> bytes:
    widget = lab.run(
        "wb.BoardViewer('teeuoc dlredl oosdut flatnh wetbhr osrmem reeroa feztsp', rules='strands')"
    )
    for title, steps in {"The spangram": 1, "Word 2": 3, "Word 5": 2}.items():
        for _ in range(steps):
            widget.get_by_role("button", name=f"Hint for {title}").press("Enter")
    return shot(widget)


@scene
def phone(lab: Lab) -> bytes:
    command = [sys.executable, "-m", "workbench", "phone", "--host", "127.0.0.1", "--port", "0", "--json"]
    browser = lab.page.context.browser
    with (
        subprocess.Popen(
            command, stdout=subprocess.PIPE, env=os.environ | {"WORKBENCH_HOME": str(lab.home)}
        ) as server,
        browser.new_context(viewport={"width": 375, "height": 667}, is_mobile=True) as context,
    ):
        try:
            page = context.new_page()
            page.goto(json.loads(server.stdout.readline())["url"])
            page.get_by_label("Screenshot").set_input_files(wb.sample_picture())
            page.get_by_text("AILMENTS").first.click()
            page.wait_for_timeout(1000)
            return page.screenshot()
        finally:
            server.terminate()


@scene
def practice(lab: Lab) -> bytes:
    widget = lab.run("wb.PracticeGame('dtio fors npat lfin')")
    widget.get_by_role("button", name="Start").click()
    lab.page.keyboard.type("rain\ntrain\npaint\nroast\nstar\nsport\nfort\n", delay=60)
    widget.get_by_role("button", name="Finish").click()
    widget.get_by_role("listbox").get_by_role("option").first.hover()
    return shot(widget)


@scene
def hangman_game(lab: Lab) -> bytes:
    widget = lab.run("wb.HangmanGame('workbench')")
    type_into(widget, "eaotrsn")
    return shot(widget)


@scene
def hangman(lab: Lab) -> bytes:
    return shot(lab.run("stepper = wb.HangmanStepper('world'); stepper.step = 5; stepper"))


@scene
def antonemo(lab: Lab) -> bytes:
    widget = lab.run("wb.AntonemoGame(date='2027-03-14')")
    type_into(widget, "needed\nrud")
    return shot(widget)


@scene
def antonemo_graph(lab: Lab) -> bytes:
    widget = lab.run("wb.AntonemoGraph(wb.antonemo.Puzzle.custom('cold', 'smile'))")
    widget.locator("[data-node]").first.click()
    return shot(widget)


@scene
def search(lab: Lab) -> bytes:
    stepper = "stepper = wb.SearchStepper('dtio fors npat lfin', common=True)"
    return shot(lab.run(f"{stepper}; stepper.step = stepper.find('paint'); stepper"))


@scene
def survey(lab: Lab) -> bytes:
    lab.run("wb.survey(10_000, seed=1, progress=False).rank('dtio fors npat lfin').plot()")
    return shot(lab.page.locator(".jp-OutputArea img"))


@scene
def dictionary(lab: Lab) -> bytes:
    edits = "edits.add('yeet', 'rizz'); edits.remove('qat', game='wordhunt')"
    widget = lab.run("from workbench.lexicon import edits", edits, "wb.DictionaryEditor()")
    widget.get_by_label("Words").fill("qat")
    return shot(widget)


@scene
def training(lab: Lab) -> bytes:
    return shot(lab.run("wb.TileLabeller(wb.training.demo_tiles('tiles', labelled=10, unlabelled=2))"))


@scene
def site(lab: Lab) -> bytes:
    links = "hangman/", "antonemo/", "practice/", "solve/#board=dtio+fors+npat+lfin"
    workbench(["site", str(folder := lab.folder / "site")])
    sheet = Image.new("RGB", (400 * len(links) + 10, 864), "#888888")
    with closing(Host(folder)) as host, visitor(lab.page.context.browser, host, **PHONE) as player:
        for number, link in enumerate(links):
            page = player.open(link)
            if link == "practice/":
                page.get_by_role("button", name="Start").tap()
            page.wait_for_timeout(2500)
            sheet.paste(Image.open(io.BytesIO(page.screenshot())), (400 * number + 10, 10))
            page.close()
    sheet.save(png := io.BytesIO(), "PNG")
    return png.getvalue()


@scene
def live_play(lab: Lab) -> bytes:
    lab.run("demo = wb.Dashboard.demo(seed=4); demo")
    lab.page.locator(".wb-live").get_by_role("button", name="Start").click()
    while lab.evaluate("len(demo.dashboard.played)") < 5:
        expect(lab.page.locator(".wb-live")).not_to_contain_text("Stopped")
        lab.page.wait_for_timeout(200)
    game, dashboard = (lab.widgets.nth(index).bounding_box() for index in (0, 1))
    width = dashboard["x"] + dashboard["width"] - game["x"]
    return lab.page.screenshot(clip={**dashboard, "x": game["x"], "width": width})


def main(names: list[str]) -> None:
    if not set(names) <= set(SCENES):
        sys.exit(f"Choose from {', '.join(SCENES)}.")
    with (
        tempfile.TemporaryDirectory() as folder,
        xvfb() as display,
        sync_playwright() as playwright,
        lab_on(display, playwright.chromium, Path(folder)) as lab,
    ):
        # Live play looks at the display, so it goes first, while the page is still as large as its window.
        for name in sorted(names, key=lambda name: name != "live-play"):
            print(name, flush=True)
            if name != "live-play":
                lab.page.set_viewport_size(PAGE)
            Image.open(io.BytesIO(SCENES[name](lab))).save(PICTURES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(SCENES))
