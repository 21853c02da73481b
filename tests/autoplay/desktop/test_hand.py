from contextlib import contextmanager

import pytest

from tests.autoplay.desk import PLAIN, RETINA
from workbench.autoplay.desktop import Point, Region, Screen, x11
from workbench.autoplay.desktop.brake import Brake, StoppedError
from workbench.autoplay.desktop.hand import take_mouse
from workbench.core.errors import SetupError

BOARD = Region(100, 100, 200, 200)
PATH = [Point(110, 110), Point(160, 160), Point(210, 110)]


@contextmanager
def taken(brake=None, countdown=1, said=None):
    said = [] if said is None else said
    with (
        Screen() as screen,
        take_mouse(screen, brake or Brake(), countdown, said.append, said.append) as hand,
    ):
        yield hand


def test_it_says_how_to_stop_and_counts_down_before_it_swipes(desk):
    said = []
    with taken(countdown=2, said=said) as hand:
        assert "Esc" in said[0] and said[1:] == [2, 1] and not desk.swipes
        hand.swipe(PATH, BOARD, 0, 0)
    assert desk.swipes == [PATH]


def test_there_is_no_way_round_the_countdown(desk):
    said = []
    with taken(countdown=0, said=said):
        assert said[1:] == [1]


@pytest.mark.parametrize(
    ("stray", "within"), [(Point(99, 150), BOARD), (Point(900, 9), Region(0, 0, 999, 999))]
)
def test_it_never_presses_outside_the_board_or_off_the_screen(desk, stray, within):
    with pytest.raises(StoppedError, match="outside"), taken() as hand:
        hand.swipe([*PATH, stray], within, 0, 0)
    assert not desk.swipes


@pytest.mark.parametrize(
    ("pointer", "reason"),
    [(PLAIN.corners[3], "corner"), (RETINA.corners[0], "corner"), (Point(500, 300), "pulled")],
)
def test_the_users_own_hand_stops_a_drag(desk, pointer, reason):
    desk.on_drag = lambda: setattr(desk, "pointer", pointer)
    with pytest.raises(StoppedError, match=reason), taken() as hand:
        hand.swipe(PATH, BOARD, 0, 0)
    assert desk.swipes == [PATH[:2]] and not desk.held


def test_after_letting_go_the_user_may_move_the_mouse(desk):
    with taken() as hand:
        hand.click(PATH[0], BOARD)
        hand.let_go()
        desk.pointer = Point(500, 300)
        hand.wait(0.01)
        hand.click(PATH[1], BOARD)
    assert len(desk.swipes) == 2


@pytest.mark.parametrize("error", [KeyboardInterrupt, SystemExit, OSError])
def test_the_button_is_released_on_every_way_out(desk, error):
    def fail():
        raise error

    desk.on_drag = fail
    with pytest.raises(error), taken() as hand:
        hand.swipe(PATH, BOARD, 0, 0)
    assert desk.swipes and not desk.held


def test_a_brake_pulled_in_the_countdown_gives_no_hand(desk):
    brake = Brake()
    brake.pull("Enough.")
    with pytest.raises(StoppedError, match="Enough"), taken(brake):
        pytest.fail("it took the mouse")


def test_if_esc_cannot_be_watched_it_says_so_first_and_waits_longer(desk, monkeypatch):
    def refuse(brake):
        raise SetupError("Esc can't be watched.")

    monkeypatch.setattr("workbench.autoplay.desktop.hand.on_escape", refuse)
    said = []
    with taken(said=said):
        assert "Esc will NOT stop" in said[0] and said[1] == 8


def test_one_run_at_a_time_has_the_mouse(desk):
    with taken(), pytest.raises(SetupError, match="Another run"), taken():
        pass
    with taken() as hand:
        hand.click(PATH[0], BOARD)


def test_off_x11_the_focus_takes_a_click(desk, monkeypatch):
    with taken() as hand:
        hand.focus(PATH[0], BOARD)
        assert not desk.swipes
        monkeypatch.setattr(x11, "applies", lambda: False)
        hand.focus(PATH[0], BOARD)
    assert desk.swipes == [PATH[:1]]
