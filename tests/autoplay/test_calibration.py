import json
from unittest.mock import Mock

import pytest

import workbench as wb
from tests.autoplay.desk import PLAIN
from workbench.autoplay.calibration import CALIBRATION, Calibration
from workbench.autoplay.calibrator import calibrate_by_hovering, forget_calibration, target_named
from workbench.autoplay.desktop import Point
from workbench.autoplay.finder import looking_for
from workbench.autoplay.session import Session
from workbench.wordhunt import Board

BOARD, OTHER = Board.parse("pers latg sine ters"), Board.parse("dtio fors npat lfin")


def look():
    with looking_for("wordhunt", session := Session()) as finder:
        found = finder.look()
    return found and found.board, " ".join(session.log)


@pytest.fixture
def calibrated(desk):
    desk.show(BOARD)
    assert str(BOARD) in desk.calibrate("wordhunt", "board", [(0.05, 0), (3, 2.95)])


def test_hovering_saves_a_board_that_is_then_read_where_the_search_fails(desk, monkeypatch):
    desk.show(BOARD)
    places = {"top left": (0, 0), "bottom right": (3, 3)}

    def obey(line):
        desk.pointer = next((desk.point(places[name]) for name in places if name in line), desk.pointer)

    calibrate_by_hovering(Session(obey), "Word Hunt", "board", seconds=1)
    monkeypatch.setattr("workbench.vision.read.find_board", Mock(side_effect=wb.NoBoardError))
    assert look() == (BOARD, "") and not desk.swipes
    forget_calibration("wordhunt")
    assert look() == (None, "")


def test_of_two_boards_the_calibrated_one_is_the_game(desk, calibrated):
    desk.show(OTHER, 100, 100)
    assert look() == (BOARD, "")
    forget_calibration("wordhunt")
    assert "Several boards" in look()[1]


def test_a_moved_window_is_noticed_and_found_all_the_same(desk, calibrated):
    desk.clear()
    desk.show(BOARD, 100, 100)
    board, told = look()
    assert board == BOARD and "stale" in told


def test_other_monitors_are_noticed(desk, calibrated):
    del desk.scales[PLAIN]
    assert "monitors have changed" in look()[1]


@pytest.mark.parametrize("last", [Point(101, 101), Point(400, 120), Point(300, 300), Point(-100, 300)])
def test_corners_with_no_board_between_them_are_not_saved(desk, home, last):
    with (
        pytest.raises(wb.WorkbenchError, match="nothing is saved"),
        looking_for("wordhunt", Session()) as finder,
    ):
        target_named("wordhunt", "board").save(finder, [Point(100, 100), last])
    assert not list(home.iterdir())


def test_word_hunt_has_no_buttons():
    with pytest.raises(wb.InputError, match="Choose from board"):
        target_named("wordhunt", "buttons")


def test_a_file_of_the_first_release_opens_whole_and_is_saved_the_same(home):
    corners = {"corners": [[100.0, 120.0], [400.5, 420.0]], "monitors": [[0, 0, 1920, 1080]]}
    stored = {
        "version": 1,
        "boards": {"wordhunt": corners, "spellcast": corners | {"tile_look": "f0e0d0" * 36}},
        "buttons": {"swap": {"place": [5.6, 3.5], "look": "7f" * 256}},
        "letters": {"A": [0.5, -0.25]},
        "anchor": corners,
    }
    (home / "calibration.json").write_text(json.dumps(stored))
    assert CALIBRATION.update(lambda same: same).boards["wordhunt"].last == Point(400.5, 420)
    assert json.loads((home / "calibration.json").read_text()) == stored


CORNERS = {"corners": [[100, 100], [300, 300]], "monitors": [[0, 0, 640, 560]]}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("boards", None),
        ("boards", {"wordhunt": []}),
        ("boards", {"wordhunt": CORNERS | {"corners": [[100, 100], [101, 101]]}}),
        ("boards", {"wordhunt": CORNERS | {"corners": [[100, 100], [float("nan"), 300]]}}),
        ("boards", {"wordhunt": CORNERS | {"monitors": [[0, 0, float("inf"), 560]]}}),
        ("boards", {"wordhunt": CORNERS | {"tile_look": "no hex"}}),
        ("buttons", {"swap": {"place": [5, 3], "look": "7f"}}),
        ("buttons", {"swap": {"place": "no", "look": "7f" * 256}}),
        ("letters", {"A": [1, 2, 3]}),
        ("letters", {"A": [1, 10**400]}),
        ("anchor", "here"),
    ],
)
def test_a_damaged_file_is_set_aside(home, name, value):
    whole = {"version": 1, "boards": {}, "buttons": {}, "letters": {}, "anchor": None}
    (home / "calibration.json").write_text(json.dumps(whole | {name: value}))
    assert CALIBRATION.read() == Calibration() and list(home.glob("*.damaged*"))
