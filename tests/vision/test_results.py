import pytest
from PIL import ImageDraw

from tests.vision.grids import results_screen
from tests.vision.pictures import DESKTOP, HUNT, phone, saved, screen
from workbench import NoBoardError, read_board
from workbench.vision import read_results
from workbench.vision.results import Results

pytestmark = pytest.mark.slow

MINE, THEIRS = ("PAINTERS", "POINTS", "QUILL", "IOTA", "TOO"), ("STAIN", "WOW")


def test_both_sides_are_read_from_a_window_on_a_desktop():
    desktop = screen((1600, 1200), (results_screen(MINE, THEIRS), (800, 50)), colour=DESKTOP)
    assert read_results(saved(desktop, "JPEG", quality=70)) == Results(MINE, 12_400, 31, THEIRS, 3_800, 12)


def test_every_word_of_a_very_small_copy_is_in_doubt():
    whole = results_screen(MINE, THEIRS)
    results = read_results(whole.resize((whole.width * 2 // 5, whole.height * 2 // 5)))
    assert results.words and set(results.unsure) == {*results.words, *results.rival_words}


def test_a_rival_who_is_yet_to_play_has_no_score():
    results = read_results(results_screen(MINE[:1], ()))
    assert results == Results(MINE[:1], 12_400, 31)
    assert results.to_text().splitlines()[1].split() == ["you", "12,400", "31", "PAINTERS"]


def test_each_screen_is_refused_where_the_other_is_wanted():
    with pytest.raises(NoBoardError, match="results screen, which has no board"):
        read_board(results_screen(MINE, THEIRS))
    with pytest.raises(NoBoardError, match="no Word Hunt results screen"):
        read_results(phone())


@pytest.mark.parametrize("read", [read_board, read_results])
def test_another_games_results_are_not_taken_for_word_hunts(read):
    with pytest.raises(NoBoardError, match="results screen of another game"):
        read(results_screen(MINE, THEIRS, panel=(84, 76, 112)))


def test_only_a_board_with_few_doubts_wins_over_the_results_screen():
    both = screen((1230, 1280), (phone(), (0, 0)), (results_screen(MINE, ()), (590, 0)))
    reading = read_board(both)
    assert reading.board == HUNT
    path = [reading.lattice.centre(cell) for cell in HUNT.cells[:10]]
    ImageDraw.Draw(both, "RGBA").line(path, (240, 60, 50, 130), 12)
    assert read_board(both.crop((0, 0, 590, 1280))).game == "wordhunt"
    with pytest.raises(NoBoardError, match="results screen"):
        read_board(both)
