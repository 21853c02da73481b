import io
import threading
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

import workbench as wb
from tests.page import act, state, wait
from workbench.autoplay import desktop
from workbench.training import TileSet, collecting, demo_board
from workbench.training.widgets import collector as collector_module
from workbench.vision import load_picture


@pytest.fixture
def screen(monkeypatch):
    """Two monitors, with a game on the second."""

    class Screen:
        monitors = (demo_board().picture[:20], load_picture(wb.sample_picture()))

        def grab(self, monitor):
            return desktop.Capture(monitor, None)

        def __enter__(self):
            return self

        def __exit__(self, *_):
            pass

    monkeypatch.setattr(desktop, "Screen", Screen)


@pytest.fixture
def unfound(monkeypatch):
    """A game whose board is never found without its corners, or a board that was marked before."""

    def read_marked(picture, *game, **options):
        if not options.keys() & {"corners", "profile"}:
            raise wb.NoBoardError("No board.")
        return wb.read_board(picture, *game, **options)

    monkeypatch.setattr(collecting, "read_board", read_marked)


def test_watching_keeps_the_board_on_any_monitor_until_stopped(screen):
    collector = wb.TileCollector()
    act(collector, "watch")
    while state(collector, "_work") and not collector.message:
        time.sleep(0.01)
    assert "from 1 board" in collector.message["text"]
    act(collector, "stop")
    wait(collector)
    assert {tile.game for tile in TileSet().unlabelled} == {"wordhunt"}


def test_with_no_screen_or_no_folder_it_says_why(monkeypatch, tmp_path):
    monkeypatch.setenv("SSH_CONNECTION", "1")
    monkeypatch.delenv("DISPLAY", raising=False)
    collector = wb.TileCollector()
    act(collector, "watch")
    wait(collector)
    assert "can't see your screen" in collector.message["text"]
    act(collector, "folder", path=f'"{tmp_path / "absent"}"')
    wait(collector)
    assert "no picture or folder" in collector.message["text"]


def upload(collector, name, content, size=None):
    if not isinstance(content, bytes):
        Image.fromarray(content).save(file := io.BytesIO(), "png")
        content = file.getvalue()
    act(collector, "upload", name=name, offset=0, size=size or len(content), files=[content])
    act(collector, "uploaded")


def mark(collector, demo, rows, columns):
    act(collector, "corners", corners=demo.corners, shape=["#" * columns] * rows, game="grid")
    wait(collector)


@pytest.mark.parametrize(("size", "problem"), [(None, "not a picture"), (2**40, "too large")])
def test_a_refused_upload_is_named(size, problem):
    upload(collector := wb.TileCollector(), "notes.png", b"hello", size)
    wait(collector)
    assert f"notes.png: This file is {problem}" in collector.message["text"]


def test_a_picture_pasted_while_another_is_being_cut_is_kept_too(monkeypatch):
    started, may_go_on, collect = threading.Event(), threading.Event(), collector_module.collect

    def slow(*arguments, **options):
        started.set()
        may_go_on.wait(60)
        return collect(*arguments, **options)

    monkeypatch.setattr(collector_module, "collect", slow)
    upload(collector := wb.TileCollector(), "a.png", load_picture(wb.sample_picture("wordhunt")))
    started.wait(60)
    upload(collector, "b.png", load_picture(wb.sample_picture("spellcast")))
    may_go_on.set()
    wait(collector)
    assert "from 2 boards" in collector.message["text"]


def test_a_board_marked_at_the_wrong_size_can_be_marked_again(unfound):
    demo = demo_board(1)
    collector = wb.TileCollector(game="Inkwell", pictures=demo.picture)
    mark(collector, demo, 4, 4)
    kept = TileSet().label(TileSet().unlabelled[0], "A")
    act(collector, "mark_again")
    assert TileSet().unlabelled == [] and [tile.digest for tile in TileSet()] == [kept.digest]
    mark(collector, demo, 4, 5)
    assert len(TileSet().unlabelled) == 20
    assert TileSet().last_board("Inkwell").shape == ("#####",) * 4


def test_marking_again_starts_on_the_board_that_was_read():
    collector = wb.TileCollector(pictures=wb.sample_picture("spellcast"))
    act(collector, "mark_again")
    marking = state(collector, "_marking")
    assert marking["boards"][marking["chosen"]]["game"] == "spellcast"


def test_the_tally_follows_other_widgets_and_the_message_stays():
    collector = wb.TileCollector(pictures=wb.sample_picture())
    TileSet().label(TileSet().unlabelled[0], "A")
    act(collector, "refresh")
    assert state(collector, "_tally") == "15 waiting for labels, 1 labelled"
    assert "16 new tiles" in collector.message["text"]


def test_undoing_takes_back_every_picture_that_came_together(unfound):
    demo = demo_board(1)
    collector = wb.TileCollector(game="Inkwell", pictures=[demo.picture, 0 * demo.picture])
    mark(collector, demo, 4, 4)
    assert state(collector, "_marking")["picture"]
    mark(collector, demo, 4, 5)
    assert "from 2 boards" in collector.message["text"]
    act(collector, "mark_again")
    assert TileSet().unlabelled == []


def test_a_board_that_no_game_has_needs_its_game_named(unfound):
    collector = wb.TileCollector(pictures=(demo := demo_board(1)).picture)
    mark(collector, demo, 4, 5)
    assert "Type your game's name" in collector.message["text"]
    assert state(collector, "_marking")["picture"] and TileSet().unlabelled == []


def test_one_marked_picture_of_a_new_game_serves_for_the_rest(lab, tmp_path):
    for seed in (1, 2, 3):
        Image.fromarray(demo_board(seed).picture).save(tmp_path / f"{seed}.png")
    collector = lab.run("wb.TileCollector()")
    collector.get_by_label("Game").fill("Inkwell")
    collector.locator("input[type=file]").set_input_files(sorted(tmp_path.glob("*.png")))

    expect(collector.get_by_role("status")).to_contain_text("60 new tiles from 3 boards")
    collector.get_by_role("button", name="Undo, and mark the corners").click()
    surface, demo = collector.get_by_role("application"), demo_board(1)
    expect(surface).to_be_visible()
    assert TileSet(lab.home / "tiles").last_board("Inkwell") is None
    collector.get_by_label("Rows").select_option("4")
    collector.get_by_label("Columns").select_option("5")
    scale = surface.bounding_box()["width"] / demo.picture.shape[1]
    for x, y in demo.corners:
        surface.click(position={"x": scale * x, "y": scale * y})
    lab.page.keyboard.press("Enter")

    expect(collector.get_by_role("status")).to_contain_text("60 new tiles from 3 boards")
    assert {tile.game for tile in TileSet(lab.home / "tiles").unlabelled} == {"inkwell"}
