import shutil
from functools import cache
from random import Random
from string import ascii_uppercase

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from tests.page import is_blank, pixels
from tests.vision.pictures import (
    ARROW,
    CAST,
    DESKTOP,
    HUNT,
    drawn,
    other_letter_grid,
    phone,
    photographed,
    saved,
    screen,
)
from workbench import InputError, NoBoardError, read_board, sample_picture, spellcast, wordhunt
from workbench.training import demo_board
from workbench.vision import Reader
from workbench.vision.appearances import TUTORIAL_ROWS, WORD_HUNT
from workbench.vision.covers import hidden_cells
from workbench.vision.draw import draw_stages

OTHER_HUNT = wordhunt.Board.parse("QUIZ JACK VEXY BFHL")


def random_rows(shape, rng):
    return " ".join("".join(c if c == "." else rng.choice(ascii_uppercase) for c in row) for row in shape)


@cache
def phone_lattice():
    return read_board(phone()).lattice


def centre(cell):
    return np.array(phone_lattice().centre(HUNT.cell(cell)))


@pytest.mark.parametrize("game", ["wordhunt", "spellcast"])
def test_the_samples_are_read_with_no_doubt(game):
    reading = read_board(sample_picture(game))
    assert (reading.game, reading.unsure, reading.others) == (game, (), ())
    assert reading.board.rows == {"wordhunt": HUNT, "spellcast": CAST}[game].rows


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("shape", WORD_HUNT.shapes, ids=" ".join)
def test_every_shape_of_word_hunt_board(shape, seed):
    board = wordhunt.Board.parse(random_rows(shape, Random(seed)))
    reading = read_board(phone(board))
    assert (reading.board, reading.unsure) == (board, ())


@pytest.mark.slow
@pytest.mark.parametrize("place", range(25))
def test_each_spellcast_mark_on_each_cell(place):
    rng = Random(place)
    dl, tl, x2, frozen = (divmod((place + step) % 25, 5) for step in (0, 7, 13, 21))
    gems = [divmod(index, 5) for index in rng.sample(range(25), 10)]
    rows = random_rows(["#####"] * 5, rng)
    board = spellcast.Board.parse(rows, dl=[dl], tl=[tl], x2=[x2], gems=gems, frozen=[frozen])
    assert read_board(screen((900, 600), (drawn(board, 80), (60, 70)), colour=DESKTOP)).board == board


def test_a_small_window_on_a_large_desktop():
    desktop = screen((3840, 2160), (phone().resize((295, 640)), (3300, 1400)), colour=DESKTOP)
    assert read_board(desktop).board == HUNT


def test_tiles_of_20_pixels():
    assert read_board(phone().resize((118, 256), Image.Resampling.LANCZOS)).board == HUNT


def test_a_48_megapixel_photo():
    photo = photographed(phone(), degrees=4).crop((100, 300, 1500, 1350)).resize((8000, 6000))
    assert read_board(saved(photo, "JPEG")).board == HUNT


def test_a_tight_crop_that_cuts_the_outer_tiles():
    crop = phone().crop((*(centre("A1") - 36), *(centre("D4") + 36)))
    assert read_board(crop).board == HUNT


def test_a_row_that_is_cut_off_is_flagged_and_the_rest_keep_their_places():
    reading = read_board(phone().crop((0, 0, 590, centre("A3")[1] + 0.3 * phone_lattice().pitch)))
    assert reading.board.rows[:3] == HUNT.rows[:3]
    assert reading.unsure == HUNT.cells[12:]


@pytest.mark.parametrize("is_tight", [False, True])
@pytest.mark.parametrize("inset", [0.1, 0.25, 0.38])
@pytest.mark.parametrize("side", range(4))
def test_a_sliver_of_tiles_shows_on_which_side_a_line_is_cut_off(side, inset, is_tight):
    margin = 0.55 if is_tight else 0.9
    left, top, right, bottom = (inset if each == side else -margin for each in range(4))
    lattice = phone_lattice()
    reading = read_board(
        phone().crop((*lattice.centre((top, left)), *lattice.centre((3 - bottom, 3 - right))))
    )
    cut_off = [
        cell for cell in HUNT.cells if (cell.column, cell.row, 3 - cell.column, 3 - cell.row)[side] == 0
    ]
    assert (reading.game, list(reading.unsure)) == ("wordhunt", cut_off)
    assert all(reading.board[cell] == HUNT[cell] for cell in HUNT.cells if cell not in cut_off)


def test_the_streaks_beyond_a_pictures_edge_are_no_row_of_the_board():
    image, pitch, y = phone(), phone_lattice().pitch, round(centre("A4")[1])
    image.paste(image.crop((0, y - pitch / 2, 590, y)), (0, round(y + pitch / 2)))
    reading = read_board(image.crop((0, 0, 590, y + 0.9 * pitch)))
    assert (reading.game, reading.board) == ("wordhunt", HUNT)


def test_tiles_that_have_lost_their_marks_to_a_crop_are_flagged():
    lattice = read_board(phone(CAST)).lattice
    reading = read_board(phone(CAST).crop((*lattice.centre((-0.45, -0.24)), *lattice.centre((4.45, 4.45)))))
    assert reading.board.rows == CAST.rows
    assert [cell.name for cell in reading.unsure] == ["A1", "A2", "A3", "A4", "A5"]


def test_a_bonus_too_small_to_make_out_is_flagged():
    reading = read_board(phone(CAST).resize((148, 320), Image.Resampling.LANCZOS))
    assert reading.board.rows == CAST.rows
    assert CAST.dl | CAST.tl <= set(reading.unsure)


@pytest.mark.parametrize(
    "camera",
    [
        {"degrees": 25},
        {"tilt": 0.2, "degrees": -8},
        {"glare": 0.75},
        {"cast": (0.6, 0.8, 1.3)},
        {"cast": (1.1, 0.8, 0.4)},
        {"degrees": 90},
        {"degrees": 175},
        {"degrees": -93, "tilt": 0.1, "glare": 0.4},
    ],
    ids=str,
)
@pytest.mark.parametrize("board", [HUNT, CAST], ids=["wordhunt", "spellcast"])
def test_a_photo_gives_the_board_upright(board, camera):
    assert read_board(photographed(phone(board), **camera)).board.rows == board.rows


@pytest.mark.parametrize(("gain", "veil"), [(1.7, 0), (1.5, 40), (0.35, 165)], ids=str)
def test_a_washed_out_photo_is_still_word_hunts(gain, veil):
    reading = read_board(phone().point(lambda level: gain * level + veil))
    assert (reading.game, reading.board) == ("wordhunt", HUNT)


def test_a_swipe_in_progress_leaves_no_wrong_letter_unflagged():
    image = phone()
    path = [tuple(centre(cell)) for cell in ("A1", "B1", "C1", "B2", "C3")]
    ImageDraw.Draw(image, "RGBA").line(path, (255, 255, 255, 210), 16, "curve")
    reading = read_board(image)
    assert {cell for cell in HUNT.cells if reading.board[cell] != HUNT[cell]} <= set(reading.unsure)


@pytest.mark.parametrize("cell", ["A1", "C2", "D4"])
def test_a_tile_under_a_button_is_flagged(cell):
    image = phone()
    ImageDraw.Draw(image).ellipse((*(centre(cell) - 38), *(centre(cell) + 38)), (70, 70, 75))
    reading = read_board(image)
    assert reading.unsure == (HUNT.cell(cell),)
    assert all(reading.board[other] == HUNT[other] for other in HUNT.cells if other not in reading.unsure)


@pytest.mark.parametrize("colour", ["white", (40, 120, 250)], ids=str)
def test_a_banner_that_leaves_a_perfect_other_letter_is_flagged(colour):
    image, (x, y) = phone(), centre("C3")
    ImageDraw.Draw(image).rectangle((x - 45, y - 45, x + 45, y - 11), colour)
    reading = read_board(image)
    assert (HUNT["C3"], reading.unsure) == ("T", (HUNT.cell("C3"),))


def test_a_fingertip_of_the_tiles_own_colour_is_flagged():
    image, (x, y) = phone(), centre("C1")
    ImageDraw.Draw(image).rounded_rectangle((x - 8, y + 6, x + 48, y + 62), 20, image.getpixel((x - 35, y)))
    assert HUNT["C1"] == "R"
    assert HUNT.cell("C1") in read_board(image).covered


BROWN, PINK = (141, 85, 36), (236, 188, 150)


def under_a_finger(column, colour):
    image, lattice = phone(), phone_lattice()
    pen, tip = ImageDraw.Draw(image), lattice.centre((0, column))
    pen.line([tip, lattice.centre((6, column))], colour, round(0.9 * lattice.pitch))
    pen.circle(tip, 0.45 * lattice.pitch, colour)
    return image


@pytest.mark.parametrize(
    ("column", "colour"), [(1.3, BROWN), (1.4, PINK), (1.7, BROWN), (0, BROWN), (3, PINK)]
)
def test_a_finger_down_the_whole_board_leaves_it_word_hunts_and_no_wrong_letter_unflagged(column, colour):
    reading = read_board(under_a_finger(column, colour))
    wrong = {cell for cell in HUNT.cells if reading.board[cell] != HUNT[cell]}
    assert (reading.game, wrong - set(reading.unsure)) == ("wordhunt", set())


@pytest.mark.parametrize("column", [1.45, 2.4])
def test_a_finger_on_half_of_the_tiles_is_not_taken_for_their_usual_look(column):
    covered = read_board(under_a_finger(column, BROWN)).covered
    assert covered == {cell for cell in HUNT.cells if abs(cell.column - column) < 1}


def test_a_shadow_on_half_of_the_board_is_no_cover():
    picture = np.array(phone(), float)
    picture[:, round(phone_lattice().centre((0, 1.5))[0]) :] *= 0.65
    reading = read_board(picture.astype(np.uint8))
    assert (reading.board, reading.unsure) == (HUNT, ())


def test_tiles_that_a_finger_clips_do_not_bend_the_lattice():
    image, lattice = phone(), phone_lattice()
    ends = lattice.centre((0.5, -0.3)), lattice.centre((0.5, 5))
    ImageDraw.Draw(image).line(ends, BROWN, round(0.7 * lattice.pitch))
    assert np.abs(read_board(image).lattice.corners - lattice.corners).max() < 0.05 * lattice.pitch


def test_with_most_tiles_hidden_none_is_sure():
    image = phone()
    for name in ("A1", "B1", "C1", "D1", "A2", "B2", "C2", "D2", "A3"):
        ImageDraw.Draw(image).circle(tuple(centre(name)), 0.15 * phone_lattice().pitch, BROWN)
    picture, lattice = np.array(image), phone_lattice()
    assert hidden_cells(picture, lattice, lattice.straighten(picture), HUNT.cells) == set(HUNT.cells)


@pytest.mark.parametrize("row", [0.85, 1.15, 2])
def test_a_finger_that_cuts_a_close_crop_in_two_leaves_no_half_for_a_board(row):
    image, lattice = phone(), phone_lattice()
    ends = lattice.centre((row, -0.2)), lattice.centre((row, 5))
    ImageDraw.Draw(image).line(ends, (255, 219, 180), round(0.8 * lattice.pitch))
    reading = read_board(image.crop((*lattice.centre((-0.8, -0.8)), *lattice.centre((3.8, 3.8)))))
    wrong = {cell for cell in HUNT.cells if reading.board[cell] != HUNT[cell]}
    assert (reading.game, wrong - set(reading.unsure)) == ("wordhunt", set())


def test_a_cover_whose_colour_lies_between_the_ink_and_the_wood_is_flagged():
    image, (x, y), pitch = phone(), centre("B1"), phone_lattice().pitch
    halfway = tuple(channel // 2 for channel in image.getpixel((x - 35, y)))
    ImageDraw.Draw(image).rectangle(
        (x + 0.08 * pitch, y - 0.3 * pitch, x + 0.3 * pitch, y + 0.3 * pitch), halfway
    )
    picture, lattice = np.array(image), phone_lattice()
    assert hidden_cells(picture, lattice, lattice.straighten(picture), HUNT.cells) == {(0, 1)}


@pytest.mark.parametrize("colours", [("black", "white"), ("white", "black"), ("black", None)], ids=str)
def test_a_pointer_that_makes_a_q_of_an_o_is_flagged(colours):
    image, corner = phone(), centre("B1") + 3
    ImageDraw.Draw(image).polygon([*map(tuple, corner + 2 * ARROW)], *colours)
    assert read_board(image).unsure == (HUNT.cell("B1"),)


@pytest.mark.parametrize(("letter", "tip"), [("O", (6, 6)), ("C", (10, -11)), ("F", (8, -16)), ("P", (3, 3))])
def test_the_smallest_pointer_that_closes_a_letter_is_flagged(letter, tip):
    board = wordhunt.Board.parse(f"{letter}QRA GDEN AMTS PILE")
    image = phone(board)
    ImageDraw.Draw(image).polygon([*map(tuple, centre("A1") + tip + 1.2 * ARROW)], "black")
    assert read_board(image).unsure == ((0, 0),)


class BlindToCovers(Reader):
    """As a user's reader is, if it was trained from one that had met no such pointer."""

    def ask(self, crops):
        answers = super().ask(crops)
        answers.of("covered", False)[:], answers.of("covered", True)[:] = 1, 0
        return answers


def test_a_pointer_is_flagged_even_if_the_users_own_reader_sees_none(tmp_path):
    image = phone()
    ImageDraw.Draw(image).polygon([*map(tuple, centre("B1") + 6 + 1.2 * ARROW)], "black")
    own = BlindToCovers(shutil.copy(Reader.shipped().path, tmp_path))
    assert read_board(image, model=own).covered == {HUNT.cell("B1")}


def test_a_black_pointer_no_thicker_than_a_letters_joints_is_a_cover():
    image, tip = phone(), centre("A2") + np.array([6, -18])
    ImageDraw.Draw(image).polygon([*map(tuple, tip + 1.7 * ARROW)], "black")
    assert read_board(image).covered == {HUNT.cell("A2")}


@pytest.mark.parametrize("board", [HUNT, OTHER_HUNT, CAST], ids=str)
def test_a_mirrored_picture_is_read_the_right_way_round(board):
    reading = read_board(ImageOps.mirror(phone(board)))
    assert (reading.board, reading.unsure, "mirrored" in reading.notes[0]) == (board, (), True)


def beside_the_game(other):
    return screen((1500, 900), (other, (40, 100)), (phone().resize((413, 896)), (1000, 0)), colour=DESKTOP)


def test_another_letter_grid_is_passed_over():
    reading = read_board(beside_the_game(other_letter_grid(pitch=110)))
    assert (reading.board, reading.others) == (HUNT, ())


def test_a_second_copy_of_the_shipped_reader_is_not_taken_for_the_users_own(monkeypatch):
    """Two threads that read their first pictures at once each load one."""
    monkeypatch.setattr(Reader, "load", Reader)
    with_blue_tiles = np.asarray(phone())[..., ::-1]
    assert read_board(with_blue_tiles).game == "grid"


def test_our_own_viewer_is_passed_over():
    reading = read_board(beside_the_game(drawn(OTHER_HUNT, 120, own_mark=True)))
    assert (reading.board, reading.others) == (HUNT, ())


def test_of_two_games_the_user_is_offered_both():
    reading = read_board(beside_the_game(drawn(OTHER_HUNT, 120)))
    assert [found.board for found in (reading, *reading.others)] == [OTHER_HUNT, HUNT]


def test_a_small_game_beside_a_large_one_is_offered_too():
    desktop = screen((3000, 1800), (drawn(OTHER_HUNT, 300), (40, 100)), (drawn(HUNT, 70), (2400, 900)))
    reading = read_board(desktop)
    assert [found.board for found in (reading, *reading.others)] == [OTHER_HUNT, HUNT]


@pytest.mark.parametrize("stage", ["Picture", "Black and white", "Tiles"])
def test_no_stage_of_a_reading_is_itself_read_as_the_game(stage):
    drawing = pixels(draw_stages(read_board(phone(OTHER_HUNT)), 560)[stage].to_png(1))
    assert not is_blank(drawing)
    reading = read_board(beside_the_game(Image.fromarray(drawing)))
    assert (reading.board, reading.others) == (HUNT, ())


def test_a_game_wins_over_a_start_screen_beside_it():
    assert read_board(beside_the_game(drawn(wordhunt.Board(TUTORIAL_ROWS), 120))).board == HUNT


def test_a_thumbnail_of_the_start_screen_does_not_hide_another_games_board():
    greyed = ImageOps.colorize(drawn(HUNT, 120).convert("L"), (0, 0, 40), (250, 250, 255))
    reading = read_board(
        screen((1000, 700), (greyed, (20, 20)), (drawn(wordhunt.Board(TUTORIAL_ROWS), 40), (750, 50)))
    )
    assert reading.board.rows == HUNT.rows


def test_naming_the_game_rules_the_other_out():
    both = beside_the_game(drawn(CAST))
    assert [read_board(both, game).board for game in ("wordhunt", "SpellCast")] == [HUNT, CAST]


def blank_tiles():
    image = phone()
    for cell in HUNT.cells:
        middle = centre(cell)
        ImageDraw.Draw(image).rectangle((*(middle - 36), *(middle + 36)), image.getpixel(tuple(middle - 35)))
    return image


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (lambda: phone(wordhunt.Board(TUTORIAL_ROWS)), "start screen"),
        (blank_tiles, "Mark its corner"),
        (other_letter_grid, "Wordle"),
        (lambda: screen((600, 600), (drawn(HUNT, own_mark=True), (50, 50))), "own drawing"),
        (lambda: Image.new("RGB", (1, 1)), "Mark its corner"),
        (lambda: Image.new("RGB", (9000, 2)), "Mark its corner"),
        # Smaller noise holds no lattice of specks, and so never reaches the print reader.
        (lambda: np.random.default_rng(0).integers(0, 256, (160, 160, 3)), "Mark its corner"),
    ],
    ids=["start screen", "blank tiles", "another game", "our viewer", "one pixel", "a strip", "noise"],
)
def test_no_board_is_made_up(picture, cause):
    with pytest.raises(NoBoardError, match=cause):
        read_board(picture())


def test_marked_corners_read_a_board_that_is_not_found():
    ours = screen((590, 1280), (drawn(HUNT, own_mark=True), (25, 520)))
    for cells in (["A1", "D4"], ["A1", "D1", "D4", "A4"]):
        assert read_board(ours, corners=[centre(cell) for cell in cells]).board == HUNT
    top = read_board(ours, corners=[centre("A1"), centre("D2")], shape=(2, 4))
    assert top.board.rows == HUNT.rows[:2]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"corners": [(5, 5)]}, "don't surround"),
        ({"corners": [(5, 5), (5, 5)]}, "don't surround"),
        ({"corners": [(5000, 5000), (6000, 6000)]}, "outside the picture"),
        ({"shape": (17, 16)}, "large"),
        ({"shape": "four"}, "not a shape"),
        ({"game": "chess"}, "chess"),
        ({"model": "absent.onnx"}, "absent.onnx"),
    ],
    ids=str,
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(InputError, match=cause):
        read_board(phone(), **options)


def test_a_reading_shows_itself_and_can_look_again():
    reading = read_board(photographed(phone().resize((160, 347)), glare=0.5))
    surest = max(HUNT.cells, key=reading.confidence.get)
    again = reading.reread([surest.name])
    assert again.board == HUNT
    assert [cell for cell in HUNT.cells if again.confidence[cell] != reading.confidence[cell]] == [surest]
    assert "".join(reading.to_pandas()["letter"]) == "".join(HUNT.rows)
    assert reading._repr_html_() is None
    assert not is_blank(pixels(reading._repr_png_()))
    assert "WORA" in repr(reading)


@pytest.mark.parametrize("game", [None, "grid"])
def test_a_model_that_is_named_reads_marked_corners_however_badly(game):
    shot, model = demo_board(), Reader.shipped()
    reading = read_board(shot.picture, game, corners=shot.corners, shape=shot.shape, model=model)
    assert reading.reader is model
    assert reading.board.rows != shot.board.rows
