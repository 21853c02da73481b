"""A page's address opens the same game again."""

from urllib.parse import parse_qsl

import pytest

import workbench as wb
from tests.page import act, state, wait
from workbench.site.pages import PAGES

pytestmark = pytest.mark.slow


def reloaded(name, widget, link):
    return PAGES[name].widget(dict(parse_qsl(PAGES[name].queries(widget, link)["kept"])))


@pytest.mark.parametrize("name", ["practice", "solve"])
def test_a_board_in_a_language_of_the_teacher_s_own(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dansk.toml").write_text('alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"', encoding="utf-8")
    (tmp_path / "ord.txt").write_text("rød\ndør\n", encoding="utf-8")
    link = {"board": "rø dx", "words": "ord.txt", "language": "dansk.toml"}
    again = reloaded(name, PAGES[name].widget(link), link)
    assert set((again.plays if name == "solve" else again.game.answers).words) == {"RØD", "DØR"}


def test_antonemo_keeps_the_teacher_s_list_on_offer_and_a_language_pins_no_day(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    wb.antonemo.AntonymList.load("small").save("mine.txt")
    game = PAGES["antonemo"].widget(link := {"antonyms": "mine.txt"})
    assert PAGES["antonemo"].queries(game, link)["kept"] == "antonyms=mine.txt"
    offered = state(game, "_state")["lists"]
    act(game, "setting", name="medium", hard=False)
    wait(game)
    assert "antonyms=mine.txt" in PAGES["antonemo"].queries(game, link)["kept"]
    assert state(reloaded("antonemo", game, link), "_state")["lists"] == offered

    game = PAGES["antonemo"].widget(link := {"language": "en"})
    assert PAGES["antonemo"].queries(game, link)["kept"] == "language=en"


def test_a_spellcast_board_keeps_its_marks():
    link = {"board": "sera tinl", "rules": "spellcast", "x2": "A1", "gem": "B2 C1"}
    viewer = PAGES["solve"].widget(link)
    assert reloaded("solve", viewer, link).plays == viewer.plays
    assert (len(viewer.board.x2), len(viewer.board.gems)) == (1, 2)


@pytest.mark.parametrize(
    ("action", "arguments", "has_code"),
    [
        ("setting", {"name": "small", "hard": False}, False),
        ("setting", {"name": "everyday", "hard": True}, False),
        ("daily", {"date": "2020-03-14"}, True),
        ("random", {}, True),
    ],
)
def test_antonemo_keeps_its_puzzle_and_names_no_code_for_today_s(action, arguments, has_code):
    game = PAGES["antonemo"].widget({})
    first = game.game.puzzle.code
    act(game, action, **arguments)
    wait(game)
    assert reloaded("antonemo", game, {}).game.puzzle.code == game.game.puzzle.code != first
    assert ("code=" in PAGES["antonemo"].queries(game, {})["kept"]) == has_code
