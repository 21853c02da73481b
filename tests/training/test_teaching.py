"""Teaching one game helps it, and harms no other. The shipped reader stands in for a trained one."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PIL import ImageDraw

from tests.training.sets import blind_reader, inkwell_set
from tests.vision.grids import Look, grid, tray_with_n_or_z
from tests.vision.pictures import phone, saved
from workbench import Board, InputError, read_board, sample_picture, wordhunt
from workbench.training import TileSet, collect, evaluate, forget, go_back, use_reader
from workbench.training.labelling import Labelling
from workbench.training.trial import try_reader
from workbench.vision import Profile, Reader
from workbench.vision.lessons import Lessons
from workbench.vision.read import read_untaught

pytestmark = pytest.mark.slow

LOOK = Look((40, 20, 80), (240, 240, 240), font="DejaVuSans-Bold.ttf", pitch=(100, 100), values=1)
BADGES = {(0, 2): ("dl", "DL"), (2, 1): ("tw", "TW")}
LETTERS = ["GRAW EYNK BDOF HMUS", "TECK LAMP ZORB UNDS", "(QU)ITE ÖLSA MARN DEHO"]
SHIPPED = Reader.shipped().path


def shot(number, look=LOOK):
    return grid(Board.parse(LETTERS[number]).tiles, look, BADGES)


@cache
def untaught(number):
    """Any model keeps the user's games out of it."""
    return read_board(shot(number), model=SHIPPED)


def teach(*readings, model=SHIPPED):
    for reading in readings:
        TileSet().add_reading(reading, reading.board, game="My game")
    use_reader(model, "My game")


def seen(reading):
    return reading.board, reading.board.values, reading.likely_rules, reading.language


def test_a_taught_game_keeps_its_rules_bonuses_values_and_the_tiles_that_it_never_saw():
    teach(untaught(0), untaught(1))
    reading, before = read_board(shot(2)), untaught(2)
    assert before.board.tw and before.board.values and (before.board["A1"], before.board["A2"]) == ("QU", "Ö")
    assert (reading.title, seen(reading)) == ("My game", seen(before))
    assert set(reading.unsure) <= set(before.unsure)


def test_a_reader_that_gets_the_labels_wrong_has_no_say(tmp_path):
    (blind := tmp_path / "blind.onnx").write_bytes(blind_reader())
    teach(untaught(0), model=blind)
    reading = read_board(shot(1))
    assert (reading.title, reading.board, reading.unsure) == (
        "My game",
        untaught(1).board,
        untaught(1).unsure,
    )


def test_a_game_in_nearly_its_colours_is_not_taken_for_it():
    teach(untaught(0), untaught(1))
    assert read_board(shot(0, replace(LOOK, ground=(20, 50, 90), face=(240, 240, 220)))).profile is None


@pytest.mark.parametrize("letters", [{"font": "DejaVuSerif-Bold.ttf"}, {"lower": True}])
def test_a_game_with_the_same_tiles_and_other_letters_does_not_get_its_rules(letters):
    teach(untaught(0), untaught(1))
    use_reader(SHIPPED, "My game", rules="boggle")
    twin = shot(1, replace(LOOK, **letters))
    reading = read_board(twin)
    assert (reading.profile, seen(reading)) == (None, seen(read_board(twin, model=SHIPPED)))
    assert read_board(twin, "My game").rules == "boggle"
    assert read_board(shot(2).resize((200, 320))).rules == "boggle"


def test_a_reader_has_no_say_on_dice_which_may_lie_on_their_sides():
    before = read_board(tray_with_n_or_z())
    TileSet().add_reading(before, before.board.with_letter("A1", "Z"), game="My game")
    use_reader(SHIPPED, "My game")
    reading = read_board(tray_with_n_or_z())
    assert (reading.title, reading.board, reading.unsure) == ("My game", before.board, ((0, 0),))
    assert evaluate().worst(1)[0].chance < 0.9


def test_a_recording_keeps_what_its_frames_agreed_on_with_the_game_or_without():
    teach(untaught(0))
    first, *rest = frames = [shot(1), shot(1), shot(1)]
    for frame, cell in zip(frames, [(0, 0), (1, 2), (3, 3)], strict=True):
        ImageDraw.Draw(frame).circle(untaught(1).lattice.centre(cell), 30, (70, 70, 75))
    reading = read_board(saved(first, "PNG", save_all=True, append_images=rest))
    assert reading.title == "My game"
    assert reading.board.tiles == read_untaught(reading).board.tiles == untaught(1).board.tiles


def test_a_word_hunt_reader_with_no_boards_to_go_by_takes_no_other_game_unless_told_to(home):
    (home / "readers").mkdir(parents=True)
    (home / "readers" / "wordhunt.onnx").write_bytes(SHIPPED.read_bytes())
    picture = shot(0, Look((30, 90, 40), (250, 200, 90), font="DejaVuSans-Bold.ttf", text=0.62, values=1))
    assert read_board(picture, "wordhunt").game == "wordhunt"
    assert seen(read_board(picture)) == seen(read_board(picture, model=SHIPPED))
    assert read_board(sample_picture()).reader is Reader.for_game("wordhunt")


@pytest.mark.parametrize("own", [1, 2])
def test_a_stray_board_is_outvoted(own):
    teach(*map(untaught, range(own)), read_board(sample_picture()))
    assert read_board(sample_picture()).game == "wordhunt"
    assert len(Profile.load("My game").examples) == own


def test_several_word_hunt_boards_are_strays_unless_they_are_most_of_the_game():
    hunts = [read_board(phone(wordhunt.Board.parse(rows))) for rows in LETTERS[:2]]
    teach(untaught(0), untaught(1), *hunts)
    assert (read_board(phone()).title, read_board(shot(2)).title) == ("Word Hunt", "My game")
    teach(read_board(phone()))
    assert len(Profile.load("My game").examples) == 5


def test_a_word_hunt_reader_loses_no_board_that_the_shipped_one_finds(tmp_path):
    before = read_board(sample_picture())
    (blind := tmp_path / "blind.onnx").write_bytes(blind_reader())
    use_reader(blind, "wordhunt", force=True)
    assert read_board(sample_picture()).game == before.game == "wordhunt"


def test_going_back_restores_the_boards_that_it_was_known_by_and_at_last_forgets_it(tmp_path):
    teach(untaught(0))
    first = Profile.load("My game")
    (other := tmp_path / "other.onnx").write_bytes(SHIPPED.read_bytes() + b"\x32\x01a")
    teach(untaught(1), model=other)
    assert Profile.load("My game") != first
    go_back("My game")
    assert Profile.load("My game") == first
    go_back("My game")
    assert read_board(shot(0)).profile is None


def test_forgetting_keeps_the_labels_and_teaching_again_brings_back_the_chosen_rules():
    teach(untaught(0))
    use_reader(SHIPPED, "My game", rules="boggle")
    forget("my game")
    with pytest.raises(InputError, match="No game named"):
        forget("my game")
    assert len(TileSet()) == 16
    use_reader(SHIPPED, "My game")
    assert Profile.load("My game").rules == "boggle"


def test_suggestions_and_the_first_figure_are_what_read_board_gives():
    collect(shot(2), game="My game")
    labelling, board = Labelling(TileSet()), untaught(2).board
    assert {tile.cell: labelling.shown(place) for place, tile in enumerate(labelling.tiles)} == {
        cell: (board[cell], board.marks_at(cell)) for cell in board.cells
    }
    labelling.accept_board()
    assert evaluate().boards == (1, 1) != evaluate(model=SHIPPED).boards


def test_bonuses_that_old_crops_do_not_show_count_for_neither_reader(monkeypatch):
    monkeypatch.setattr("workbench.vision.lessons.bonuses_read", lambda answers: [("dl", 0.6)] * len(answers))
    monkeypatch.setattr("workbench.training.trial.lessons_of", lambda *_: Lessons(bonuses={("", "dl")}))
    old = [replace(tile, read=None, marks=frozenset({"dw"})) for tile in inkwell_set(labelled=1)]
    trial = try_reader(SHIPPED, "inkwell", old)
    assert (trial.boards.broken, trial.warning) == ([], "")


def test_a_screen_of_icons_is_no_board_of_a_game_that_is_being_collected():
    TileSet().add_reading(untaught(0), game="My game")
    cells = [(row, column) for row in range(4) for column in range(4)]
    colours = np.random.default_rng(0).integers(0, 200, (16, 3)).tolist()
    icons = grid(
        ["★●▲♥", "■☂♪✈", "☎✉♠☀", "◆✿☾♣"], Look(), faces=dict(zip(cells, map(tuple, colours), strict=True))
    )
    assert collect(icons, game="My game").tiles == []
