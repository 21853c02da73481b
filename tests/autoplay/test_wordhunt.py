import shutil
from unittest.mock import Mock

import pytest

import workbench as wb
from workbench.autoplay.calibrator import forget_calibration
from workbench.autoplay.finder import looking_for
from workbench.autoplay.session import Session
from workbench.autoplay.wordhunt import Options, play
from workbench.grid import Cell
from workbench.vision import Profile, Reader
from workbench.vision.reader import own_reader_path
from workbench.wordhunt import Board

BOARD = Board.parse("pers latg sine ters")
WORDS = ["plaster", "splint", "rates", "line", "pea"]


def run(on_log=None, **options):
    session = Session(on_log)
    with looking_for("wordhunt", session) as finder:
        play(session, finder, Options(**{"lexicon": WORDS, "wait": 1} | options))
    return session


def is_left_alone(desk):
    with pytest.raises(wb.NoBoardError, match="No Word Hunt board"):
        run(wait=0)
    return not desk.swipes


def show_start_screen(desk):
    desk.show(Board(("CATD", "WOFO", "IRDG", "NOAS")), 100, 60)
    desk.paint((4.8, 1.5), 1.1, 2.7, (152, 226, 141))


@pytest.mark.parametrize("corner", [(-600, -60), (150, 200)], ids=["Retina, negative origin", "plain"])
def test_it_swipes_the_middle_of_each_tile_best_word_first(desk, corner):
    desk.show(BOARD, *corner)
    session = run()
    assert (
        desk.words == list(wb.wordhunt.solve(BOARD, WORDS).words) == [p.word for p in session.status.played]
    )
    assert len(desk.words) >= 3 and "No word is left" in session.status.doing


def test_a_board_with_holes(desk):
    desk.show(Board.parse(".cat. house re.nd plain .dog."))
    run(lexicon=["house", "plain"])
    assert desk.words == ["HOUSE", "PLAIN"]


def test_a_dry_run_plans_and_leaves_the_mouse_alone(desk):
    desk.show(BOARD)
    status = run(dry_run=True).status
    assert (status.reading.board, desk.swipes, status.played) == (BOARD, [], ()) and status.plays


def test_it_stops_when_time_is_up(desk):
    desk.show(BOARD)
    session = run(lexicon=["plates", "rates", "line", "pea"], seconds=0.43)
    assert "Time is up" in session.status.doing
    assert desk.words == ["PLATES", "PEA"]  # after 0.33 seconds, only three tiles fit


@pytest.mark.parametrize(
    "change",
    [
        lambda desk: None,
        lambda desk: desk.show(BOARD, -580, -60),
        lambda desk: desk.show(BOARD, -536, -60),
        lambda desk: desk.show(BOARD, brightness=0.4),
        lambda desk: desk.show(Board.parse("dtio fors npat lfin")),
    ],
    ids=["gone", "nudged", "moved by one tile", "dimmed", "another board"],
)
def test_it_stops_when_the_board_is_no_longer_there(desk, change):
    desk.show(BOARD)
    desk.on_release = lambda: (desk.clear(), change(desk))
    assert "gone, hidden or has moved" in run().status.doing
    assert len(desk.swipes) == 1


def test_a_swipe_that_lingers_on_the_screen_does_not_stop_it(desk):
    desk.show(BOARD)
    desk.on_release = lambda: desk.show(BOARD, path=desk.path(desk.swipes[-1]))
    run(lexicon=["plaster", "rates", "line", "get"])
    assert len(desk.swipes) == len(wb.wordhunt.solve(BOARD, ["plaster", "rates", "line", "get"]))


def test_it_never_presses_on_what_comes_to_cover_a_tile(desk):
    desk.show(BOARD)
    desk.on_release = lambda: desk.paint((0, 0), 1, 1, (90, 90, 90))
    run(lexicon=["line", "pea", "get"])
    assert desk.words == ["LINE", "GET"]


@pytest.mark.slow
def test_a_tile_that_stays_hidden_is_never_swiped(desk):
    desk.show(BOARD)
    desk.paint((1, 1), 0.7, 0.7, (90, 90, 90))
    session = run(lexicon=wb.Lexicon.default().common(20))
    assert desk.swipes and all(Cell(1, 1) not in desk.path(swipe) for swipe in desk.swipes)
    assert any("second look: B2" in line for line in session.log)


def test_a_tile_hidden_for_a_moment_is_read_at_a_second_look(desk):
    desk.show(BOARD)
    desk.paint((1, 1), 0.7, 0.7, (90, 90, 90))
    grab, looks = desk.grab, []

    def uncover_after_the_first_reading(region):
        looks.append(region)
        if len(looks) == 4:
            desk.show(BOARD)
        return grab(region)

    desk.grab = uncover_after_the_first_reading
    run(lexicon=["pea"])
    assert desk.words == ["PEA"]


def test_the_tutorial_is_no_game(desk):
    show_start_screen(desk)
    with pytest.raises(wb.NoBoardError, match="start screen"):
        run(lexicon=["words"], wait=0.3)
    assert not desk.swipes


def test_it_presses_start_once_if_asked_and_then_plays(desk):
    show_start_screen(desk)
    button = desk.point((4.8, 1.5))
    desk.on_release = lambda: (desk.clear(), desk.show(BOARD))
    run(lexicon=["pea"], press_start=True)
    [press], swipe = desk.swipes
    assert press.distance(button) < 5 and BOARD.spell(desk.path(swipe)) == "PEA"


def test_it_presses_nothing_where_it_sees_no_start_button(desk):
    desk.show(Board(("CATD", "WOFO", "IRDG", "NOAS")), 100, 60)
    with pytest.raises(wb.NoBoardError):
        run(press_start=True, wait=0.3)
    assert not desk.swipes


@pytest.mark.slow
def test_our_own_drawing_is_passed_over(desk):
    desk.show(Board.parse("dtio fors npat lfin"), 100, 100, own_mark=True)
    with pytest.raises(wb.NoBoardError, match="No board is on the screen"):
        wb.autoplay.read_screen()
    desk.show(BOARD)
    assert wb.autoplay.read_screen("wordhunt").board == BOARD


def test_a_screen_that_never_reacts_is_played_on_with_a_warning_and_no_points(desk):
    desk.show(BOARD)
    status = run(lexicon=[*WORDS, "get", "late", "pert"]).status
    assert len(desk.swipes) > 5 and "may not be taking them" in status.warning
    assert status.unanswered and "points" not in status.doing


def test_a_screen_that_reacts_gives_no_warning(desk):
    desk.show(BOARD)
    desk.light_swipes()
    status = run(lexicon=[*WORDS, "get", "late", "pert"]).status
    assert f"{status.points:,} points" in status.doing and not (status.warning or status.unanswered)


@pytest.mark.slow
def test_another_games_board_is_never_swiped_even_where_word_hunt_was_calibrated(desk, monkeypatch):
    desk.show(wb.Board(BOARD.rows))
    assert is_left_alone(desk)
    desk.show(BOARD)
    desk.calibrate("wordhunt", "board", [(0, 0), (3, 3)])
    desk.show(wb.Board(BOARD.rows))
    assert is_left_alone(desk)
    watched = wb.autoplay.read_screen()
    assert (watched.game, watched.board.rows) == ("grid", BOARD.rows)
    monkeypatch.setattr("workbench.vision.read.find_board", Mock(side_effect=wb.NoBoardError))
    assert is_left_alone(desk)


@pytest.mark.slow
def test_with_the_users_own_reader_another_look_is_swiped_only_once_it_is_calibrated(desk):
    own_reader_path("wordhunt").parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(Reader.shipped().path, own_reader_path("wordhunt"))
    desk.show(wb.Board(BOARD.rows))
    assert is_left_alone(desk)
    desk.calibrate("wordhunt", "board", [(0, 0), (3, 3)])
    run(lexicon=["pea"])
    forget_calibration("wordhunt")
    desk.show(BOARD)
    run(lexicon=["line"])
    assert desk.words == ["PEA", "LINE"]


@pytest.mark.slow
def test_a_lookalike_that_the_user_taught_as_another_game_is_not_swiped(desk):
    desk.show(BOARD)
    Profile.of(wb.autoplay.read_screen("wordhunt"), "Letter Safari").save()
    assert is_left_alone(desk)
