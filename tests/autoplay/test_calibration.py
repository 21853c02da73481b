import json
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import workbench as wb
from tests.autoplay.desk import PLAIN
from workbench.autoplay import calibration, marking
from workbench.autoplay.desktop import Point
from workbench.autoplay.finder import looking_for
from workbench.autoplay.session import Session
from workbench.wordhunt import Board

BOARD, OTHER = Board.parse("pers latg sine ters"), Board.parse("dtio fors npat lfin")


def mark(*points):
    with looking_for("wordhunt", Session()) as finder:
        return marking.target_named("board", "wordhunt").save(finder, points)


def look():
    with looking_for("wordhunt", session := Session()) as finder:
        found = finder.look()
    return found and found.board, " ".join(session.log)


@pytest.fixture
def marked(desk):
    desk.show(BOARD)
    assert str(BOARD) in mark(desk.point((0.05, 0)), desk.point((3, 2.95)))


def test_hovering_saves_a_board_that_is_then_read_where_the_search_fails(desk, monkeypatch):
    desk.show(BOARD)
    places = {"top left": (0, 0), "bottom right": (3, 3)}

    def obey(line):
        desk.pointer = next((desk.point(places[name]) for name in places if name in line), desk.pointer)

    marking.by_hovering(Session(obey), "Word Hunt", "board", seconds=1)
    monkeypatch.setattr("workbench.vision.read.find_board", Mock(side_effect=wb.NoBoardError))
    assert look() == (BOARD, "") and not desk.swipes
    marking.forget("wordhunt")
    assert look() == (None, "")


def test_of_two_boards_the_calibrated_one_is_the_game(desk, marked):
    desk.show(OTHER, 100, 100)
    assert look() == (BOARD, "")
    marking.forget("wordhunt")
    assert "Several boards" in look()[1]


def test_a_moved_window_is_noticed_and_found_all_the_same(desk, marked):
    desk.clear()
    desk.show(BOARD, 100, 100)
    board, told = look()
    assert board == BOARD and "stale" in told


def test_other_monitors_are_noticed(desk, marked):
    del desk.scales[PLAIN]
    assert "monitors have changed" in look()[1]


@pytest.mark.parametrize("last", [Point(101, 101), Point(400, 120), Point(300, 300), Point(-100, 300)])
def test_corners_with_no_board_between_them_are_not_saved(desk, home, last):
    with pytest.raises(wb.WorkbenchError, match="nothing is saved"):
        mark(Point(100, 100), last)
    assert not list(home.iterdir())


def test_word_hunt_has_no_buttons():
    with pytest.raises(wb.InputError, match="Choose from board"):
        marking.target_named("buttons", "wordhunt")


VALUES = st.recursive(
    st.none() | st.floats() | st.integers() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(
            st.sampled_from(["wordhunt", "corners", "monitors", "swap", "place", "look"]), inner
        )
    ),
    max_leaves=8,
)


@settings(max_examples=25)
@given(st.sampled_from(["boards", "buttons", "letters", "anchor"]), VALUES)
def test_a_damaged_file_is_set_aside(home, name, value):
    whole = {"version": 1, "boards": {}, "buttons": {}, "letters": {}, "anchor": None}
    (home / "calibration.json").write_text(json.dumps(whole | {name: value}))
    assert calibration.saved() == calibration.Calibration()
