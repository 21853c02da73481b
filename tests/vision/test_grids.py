"""Boards of games that the reader has never seen, and what only looks like one."""

from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from tests.vision import grids
from tests.vision.grids import Look, grid, tray
from tests.vision.pictures import ARROW, HUNT, drawn, photographed, screen
from workbench import Board, InputError, NoBoardError, read_board, wordhunt
from workbench.grid.draw.board import draw_board
from workbench.training import demo_board
from workbench.vision.draw import draw_reading, draw_stages
from workbench.vision.lattice import Lattice
from workbench.vision.printed.grid import score_print

pytestmark = pytest.mark.slow

LETTERS = Board.parse("GRAW EYNK BDOF HMUS")
CREAM = Look((20, 60, 140), (245, 240, 225), font="DejaVuSans-Bold.ttf", pitch=(110, 110), values=1)


def marked_letters():
    return read_board(grid(LETTERS.tiles), "grid", corners=[(80, 200), (320, 440)], shape=(4, 4))


def as_png(svg):
    return svg.to_png(1)


@pytest.mark.parametrize(
    ("typed", "look", "rules"),
    [
        (
            "AMELSS NAAFEO GERDIB EADEHS OHRCIO",
            Look((15, 15, 15), None, (240, 240, 240), pitch=(60, 66)),
            "count",
        ),
        (
            "OKLD BHUE JPQT FZYA",
            Look(face=(100, 80, 165), ink=(255, 255, 255), radius=0.45, lower=True),
            "boggle",
        ),
        ("GRAI. EYNUL RD.NF AMUBY .PITA", Look(face=(215, 215, 215), font="DejaVuSerif.ttf"), "squaredle"),
        (
            "T(SUB-)AS NO(QU)G O(U/M)LA WR(-ING)P",
            Look((20, 70, 150), (255, 150, 20), (255, 255, 255), values=-1),
            "wordament",
        ),
        ("ÄHER PÖÑT OIÉU ĄPØF", Look((0, 190, 245), (225, 225, 225), font="DejaVuSans-Bold.ttf"), "boggle"),
        ("ДОМЖ КЛЕС ЯБИТ ПРАЧ", Look(face=(205, 225, 225)), "boggle"),
        ("DUQZP HCAFV PKZAS DMCTD PXWEA", Look(pitch=(150, 50)), "bigboggle"),
    ],
    ids=["no tiles", "small letters", "holes", "long tiles", "accents", "Cyrillic", "wide cells"],
)
def test_any_grid_is_read_with_its_likeliest_rules(typed, look, rules):
    board = Board.parse(typed)
    reading = read_board(grid(board.tiles, look))
    assert (reading.game, reading.board.tiles, reading.rules) == ("grid", board.tiles, rules)
    assert len(reading.unsure) <= 1
    assert reading.rules_are_guessed == reading.heading.startswith("Perhaps") == (not look.values)


def test_the_largest_board_is_read():
    rng = Random(0)
    rows = ["".join(rng.choices("EEAAIOTNSRLDUCMPHGBFYWKV", k=16)) for _ in range(16)]
    reading = read_board(grid(rows, Look(pitch=(32, 32), text=0.6)))
    assert list(reading.board.rows) == rows
    assert "too small" in reading.notes[0]


@pytest.mark.parametrize("labels", ["DL TL DW TW", "2L 3L 2M 3M"])
def test_badges_are_read_and_corner_numbers_are_no_badges(labels):
    cells = {"dl": (0, 0), "tl": (1, 2), "dw": (3, 1), "tw": (2, 3)}
    badges = {
        cell: (bonus, label) for (bonus, cell), label in zip(cells.items(), labels.split(), strict=True)
    }
    reading = read_board(grid(LETTERS.tiles, CREAM, badges))
    assert reading.board.marks == {bonus: {cell} for bonus, cell in cells.items()}
    assert (reading.board.tiles, reading.evidence.badges, reading.unsure) == (
        LETTERS.tiles,
        {*labels.split()},
        (),
    )


@pytest.mark.parametrize("face", ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"])
def test_long_tiles_that_differ_by_one_stroke_are_told_apart(face):
    tiles = [["ING", *"RAW"], [*"EY", "INC", "K"], ["QUE", *"DOF"], [*"HMU", "OUE"]]
    reading = read_board(grid(tiles, Look(CREAM.ground, CREAM.face, font=face, pitch=(110, 110))))
    assert [list(row) for row in reading.board.tiles] == tiles


@pytest.mark.parametrize("pitch", [72, 80, 90])
@pytest.mark.parametrize("bonus", ["tl", "tw"])
def test_a_lone_badge_is_read_even_if_its_letters_nearly_touch_its_edge(bonus, pitch):
    look = Look(CREAM.ground, CREAM.face, pitch=(pitch, pitch))
    for cell in (0, 0), (0, 1), (3, 2):
        assert (
            read_board(grid(LETTERS.tiles, look, {cell: (bonus, bonus.upper())})).board.bonus(cell) == bonus
        )


@pytest.mark.parametrize("pitch", [28, 38])
def test_a_badge_too_small_to_read_is_flagged(pitch):
    badges = {(0, 0): ("dl", "DL"), (1, 2): ("tl", "TL"), (2, 3): ("tw", "TW")}
    reading = read_board(ImageOps.scale(grid(LETTERS.tiles, CREAM, badges), pitch / 110))
    missed = {cell for cell, (bonus, _) in badges.items() if reading.board.bonus(cell) != bonus}
    assert missed <= set(reading.unsure) <= set(badges)
    assert not missed or "Check for a bonus" in reading.notes[0]


@pytest.mark.parametrize("look", [Look(), CREAM], ids=["thin", "bold"])
def test_a_small_pointer_of_the_inks_colour_is_told_from_a_tail_or_a_bowl(look):
    board = Board.parse("QRAW ECNK BPOF HMUS")
    image, tips = grid(board.tiles, look), {"C3": (3.075, 4.575), "B2": (2.09, 3.42), "B3": (2.02, 4.52)}
    for tip in tips.values():
        ImageDraw.Draw(image).polygon([*map(tuple, np.multiply(look.pitch, tip) + ARROW)], look.ink)
    reading = read_board(image)
    assert reading.board.rows == board.rows
    assert set(reading.unsure) == reading.covered == set(map(board.cell, tips))


@pytest.mark.parametrize(("face", "blur"), [("DejaVuSans.ttf", 1), ("DejaVuSans-Bold.ttf", 0.8)])
def test_a_tiny_i_and_l_are_not_mistaken_unflagged(face, blur):
    board = Board.parse("TILE BIRD HILK AIMS")
    image = grid(board.tiles, Look(font=face, pitch=(60, 60), text=0.2, lower=True))
    corners = [(60, 150), (240, 330)]
    reading = read_board(image.filter(ImageFilter.GaussianBlur(blur)), "grid", corners=corners, shape=(4, 4))
    assert {cell for cell in board.cells if reading.board[cell] != board[cell]} <= set(reading.unsure)
    assert len(reading.unsure) <= 8


def test_a_tray_is_found_by_its_dice_if_its_letters_give_no_lattice(monkeypatch):
    monkeypatch.setattr("workbench.vision.read.search_letters", lambda picture: [])
    board = Board.parse("MWTA CUER HILD PBGV")
    assert read_board(tray(board.tiles)).board == board


def test_letters_are_read_under_a_solvers_coloured_path():
    image = grid(LETTERS.tiles, Look(face=(225, 205, 205)))
    path = [(80 * (column + 1), 200 + 80 * row) for row, column in ((0, 0), (1, 0), (1, 1), (2, 2), (2, 3))]
    ImageDraw.Draw(image).line(path, (200, 20, 20), 3)
    assert read_board(image).board == LETTERS


def test_dice_keep_their_accents_whichever_way_they_lie():
    board = Board.parse("ÄAÖO RÜUT ÑNKÄ SÖEL")
    assert read_board(tray(board.tiles)).board == board


@pytest.mark.parametrize("camera", [{"degrees": 20, "tilt": 0.12}, {"cast": (0.45, 0.35, 0.25)}], ids=str)
def test_dice_are_named_whichever_way_they_lie(camera):
    board = Board.parse("MWZN (QU)CUE HILD PBGV")
    reading = read_board(photographed(tray(board.tiles), **camera))
    assert (reading.board, reading.rules) == (board, "boggle")
    assert len(reading.unsure) <= 2


@pytest.mark.parametrize("size", [(550, 400), (550, 700)], ids=str)
def test_n_and_z_with_no_bar_are_told_apart_on_a_tray_seen_from_one_side(size):
    board = Board.parse("RZAT EBKZ NLGP NZUD")
    assert read_board(tray(board.tiles, 6, "", "DejaVuSans.ttf").resize(size)).board == board


def test_every_third_column_of_a_board_is_not_taken_for_all_of_it():
    demo = demo_board(999)
    assert read_board(demo.picture).lattice.shape == demo.shape


def test_a_letter_beside_the_board_does_not_cost_it_a_row_of_another_colour():
    faces = {(0, column): (250, 200, 90) for column in range(4)} | {(2, 4): (120, 220, 130)}
    image = grid(["GRIW.", "EYNK.", "BDOFX", "HMUS."], Look(face=(205, 205, 235)), faces=faces)
    assert read_board(image).board == Board.parse("GRIW EYNK BDOF HMUS")


def test_a_die_that_could_be_n_or_z_is_flagged_with_the_other():
    reading = read_board(grids.tray_with_n_or_z())
    assert {reading.board["A1"], reading.alternatives[0, 0][0]} == {"N", "Z"}


@pytest.mark.parametrize("change", [ImageOps.mirror, lambda image: image.rotate(90, expand=True)])
def test_a_mirrored_or_turned_grid_is_put_right(change):
    reading = read_board(change(grid(LETTERS.tiles)))
    assert reading.board == LETTERS
    assert ("mirrored" in " ".join(reading.notes)) == (change is ImageOps.mirror)


def test_a_finger_leaves_no_wrong_tile_or_hole_unflagged():
    image = grid(LETTERS.tiles, CREAM)
    ImageDraw.Draw(image).rounded_rectangle((170, 505, 270, 900), 45, (224, 172, 125))
    reading = read_board(image)
    wrong = {cell for cell in LETTERS.cells if reading.board[cell] != LETTERS[cell]}
    assert (3, 1) in wrong <= set(reading.unsure)


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (grids.wordle, "Wordle"),
        (lambda: grids.wordle(("PERRO", "GATOS", "LLAVE")), "Wordle"),
        (grids.keyboard, "keyboard"),
        (grids.crossword, "crossword"),
        (grids.scrabble, "no board"),
        (grids.word_bites, "no board"),
        (grids.calendar, "no board"),
        (grids.sudoku, "no board"),
        (grids.page, "no board"),
        (lambda: grids.periodic_table().crop((707, 0, 1140, 660)), "a table"),
        (lambda: grid(["RETINA"], CREAM), "no board"),
        (lambda: as_png(draw_board(LETTERS, own_mark=True)), "own drawing"),
        (lambda: as_png(draw_reading(marked_letters(), 600)), "own drawing"),
    ],
    ids=[
        "Wordle",
        "Spanish Wordle",
        "keyboard",
        "crossword",
        "Scrabble",
        "Word Bites",
        "calendar",
        "Sudoku",
        "text",
        "elements",
        "Anagrams",
        "viewer",
        "preview",
    ],
)
def test_what_only_looks_like_a_board_is_refused(picture, cause):
    with pytest.raises(NoBoardError, match=cause):
        read_board(picture())


def test_our_own_plain_board_is_no_word_hunt_but_its_solver_takes_it_with_a_note():
    reading = read_board(as_png(draw_board(LETTERS, own_mark=False, pitch=100)), "wordhunt")
    assert (reading.game, reading.board) == ("grid", LETTERS)
    assert "not Word Hunt" in reading.notes[0]
    assert "GREY" in wordhunt.solve(reading.board).words


def test_of_two_grids_the_larger_is_read_and_the_other_offered():
    other = Board.parse("TICK LAMP ZORB UNDE")
    both = screen((1100, 900), (grid(other.tiles), (0, 100)), (grid(LETTERS.tiles, CREAM), (500, 0)))
    reading = read_board(both)
    assert [each.board.tiles for each in (reading, *reading.others)] == [LETTERS.tiles, other.tiles]
    assert [each.rules for each in (reading, *reading.others)] == ["ruzzle", "boggle"]


def test_marked_corners_read_a_grid_too_small_to_be_found():
    image, corners = grid(["QA", "ZK"], Look(pitch=(90, 90))), [(90, 225), (180, 315)]
    assert read_board(image, corners=corners, shape=(2, 2)).board == Board.parse("QA ZK")
    with pytest.raises(InputError, match="shape"):
        read_board(image, "grid", corners=corners)
    blank = read_board(Image.new("RGB", (300, 400)), "grid", corners=corners, shape=(2, 2))
    assert len(blank.unsure) == 4


def test_light_letters_show_in_black_and_white_as_dark_ones_do():
    light, dark = (
        grid(LETTERS.tiles, Look((250,) * 3, *pair))
        for pair in (((60,) * 3, (150,) * 3), ((150,) * 3, (60,) * 3))
    )
    readings = [read_board(image) for image in (light, dark)]
    shown = [each.black_and_white.reshape(4, 44, 4, 44)[:, 9:35, :, 9:35] for each in readings]
    assert (np.mean(shown[0] == 0, axis=(1, 3)) > 0.08).all()
    assert np.mean(shown[0] == shown[1]) > 0.97
    assert list(draw_stages(readings[0])) == ["Picture", "Black and white", "Tiles"]


@pytest.mark.parametrize(
    ("rows", "is_board"), [("GR.W EY.K BD.F HM.S", False), (".R.W .Y.K .D.F .M.S", True)]
)
def test_every_second_column_is_no_board_even_if_the_one_between_is_hidden(rows, is_board):
    picture = np.array(grid(rows.split()))
    every_second = Lattice.from_corners([(160, 200), (320, 440)], (4, 2))
    assert (score_print(picture, every_second, 30, None) is not None) == is_board


@pytest.mark.parametrize("other", [grids.sudoku, grids.wordle, lambda: grid(LETTERS.tiles)])
def test_a_small_board_is_found_beside_a_large_grid(other):
    large = ImageOps.contain(other(), (2000, 4000))
    picture = screen((2400, large.height + 100), (large, (0, 0)), (drawn(HUNT, 24), (2150, 300)))
    assert read_board(picture).board == HUNT
