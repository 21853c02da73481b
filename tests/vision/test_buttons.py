"""Buttons that are drawn just like tiles, so that they are read as an edge of the board."""

import shutil
from dataclasses import replace

import pytest
from PIL import ImageDraw

from tests.vision.grids import Look, grid, tray, tray_with_n_or_z
from workbench import Board, read_board
from workbench.training import demo_board
from workbench.vision import Profile, Reader
from workbench.vision.buttons import with_buttons_doubted
from workbench.vision.read import read_untaught

pytestmark = pytest.mark.slow

LOOK = Look(face=(225, 205, 205), font="DejaVuSans-Bold.ttf")
SMALL = replace(LOOK, lower=True)
STICKS_OUT = ["T..H", "GRAW", "EYNK", "BDOF", "HMUS"]


def offered_as_holes(reading):
    return {cell for cell, others in reading.alternatives.items() if others[0] == "."}


@pytest.mark.parametrize(
    ("rows", "look"),
    [
        ("i..! graw eynk bdof hmus", SMALL),
        ("↑..↓ GRAW EYNK BDOF HMUS", LOOK),
        ("GRAW EYNK BDOF HMUS ↑✕↑✕", LOOK),
        ("GRAWB EYNKM BDOFE HMUSR ↺?✕↑↑", LOOK),
        ("GRAW EYNK BDOF HMUS PERS ↺?✕↑", LOOK),
        ("↑.↻. GRAW EYNK BDOF HMUS .↑?✕", LOOK),
        ("↑GRAW ?EYNK ↻BDOF .HMUS", LOOK),
        (".HE. GRAW EYNK .DO. ↑..↻", LOOK),
        ("LVXPE NIOHF BFXIC GOUCE ←↺...", LOOK),
        ("↺→↻↺ GRAW EYNK BDOF HMUS", Look(face=LOOK.face, pitch=(56, 56), text=0.42)),
        ("БДЧГ ЛКМШ ЖЗВП ЮЯЫР ✕♫?↑", LOOK),
    ],
)
def test_every_button_that_is_read_as_a_tile_is_offered_as_a_hole(rows, look):
    tiles = rows.split()
    reading = read_board(grid(tiles, look))
    buttons = {(r, c) for r, c in reading.board.cells if tiles[r][c] in "i!?↺↻✕←↑→↓♫"}
    assert buttons and buttons == offered_as_holes(reading)


@pytest.mark.parametrize(
    ("rows", "letters"),
    [("T... GRAW EYNK BDOF HMUS", "T"), ("GRAW. EYNKH BDOF. HMUS.", "H"), (" ".join(STICKS_OUT), "TH")],
)
def test_a_few_letters_that_stick_out_of_a_rectangle_are_offered_as_holes(rows, letters):
    board = Board.parse(rows)
    reading = read_board(grid(board.tiles, LOOK))
    assert reading.board == board
    assert "".join(board[cell] for cell in reading.unsure) == letters
    assert offered_as_holes(reading) == set(reading.unsure)


@pytest.mark.parametrize(
    "rows",
    [
        "TOXI EYNK BDOF HMUS",
        "..O.. .GRA. TYNKX .DOF. ..V..",
        "TOX. EYNK BDOF .UVA",
        "T.OXI EYNKB BDOFR HMUSE U.VAD",
        "DOG REN BMC PEW",
        "GR.W EYNK BDOF HMUS",
        ".HO.. BGRAE TYNKX .DOFM ..VES",
    ],
)
def test_a_true_edge_is_not_doubted(rows):
    reading = read_board(grid(rows.split(), LOOK))
    assert (reading.board, reading.unsure) == (Board.parse(rows), ())


@pytest.mark.parametrize("width", [8, 20])
def test_a_tile_that_is_crossed_or_hidden_casts_no_doubt_on_its_edge(width):
    image = grid(["TOXA", "EYNK", "BDOF", "HMUS"], LOOK)
    ImageDraw.Draw(image).line([(140, 175), (180, 225)], (190, 20, 20), width)
    reading = read_board(image)
    assert reading.unsure == ((0, 1),) and not offered_as_holes(reading)


def test_a_thumb_over_half_an_edge_casts_no_doubt_on_the_rest():
    image = grid(STICKS_OUT[1:], LOOK)
    ImageDraw.Draw(image).ellipse((200, 405, 370, 490), (190, 130, 100))
    assert read_board(image).unsure == ((3, 2), (3, 3))


@pytest.mark.parametrize(("count", "holes"), [(1, set()), (2, {(0, 2), (0, 3)})])
def test_doubtful_dice_keep_their_twins_beside_letters_that_look_like_icons(count, holes):
    image = tray(["RATO", "BKLF", "THYP", "DESU"])
    dice = {(0, column) for column in range(count)}
    for _, column in dice:
        image.paste(tray_with_n_or_z().crop((55, 55, 165, 165)), (55 + 110 * column, 55))
    reading = read_board(image)
    assert (set(reading.unsure), offered_as_holes(reading)) == (dice | holes, holes)
    assert all({reading.board[cell], reading.alternatives[cell][0]} == {"N", "Z"} for cell in dice)


def test_arrows_that_pass_for_dice_are_in_doubt():
    look = replace(LOOK, ground=(57, 69, 57), face=(199, 192, 218), pitch=(56, 56), text=0.56, radius=0)
    reading = read_board(grid(["LVXPE", "NIOHF", "BFXIC", "GOUCE", "✓←↺↓#"], look))
    assert reading.evidence.dice and reading.unsure == tuple((4, column) for column in range(5))


def test_no_hole_is_offered_where_most_tiles_are_in_doubt():
    reading = read_board(demo_board(121).picture)
    assert len(reading.unsure) > 12 and not offered_as_holes(reading)


def test_a_shipped_game_is_not_doubted():
    reading = replace(read_board(grid(STICKS_OUT, LOOK), shape=(5, 4)), game="wordhunt")
    assert not with_buttons_doubted(reading).unsure


@pytest.mark.parametrize(
    "known",
    [{"shape": (5, 4)}, {"corners": [(80, 200), (320, 520)], "shape": ["#..#", *["####"] * 4]}],
    ids=len,
)
def test_a_size_that_the_user_gave_is_not_doubted(known):
    assert not read_board(grid(STICKS_OUT, LOOK), **known).unsure


def test_teaching_a_game_does_not_make_a_sure_letter_of_its_button():
    profile = Profile.of(read_board(grid(["↑...", *STICKS_OUT[1:]], LOOK)), "Towers")
    profile.save()
    profile.model.parent.mkdir(parents=True)
    shutil.copy(Reader.shipped().path, profile.model)
    reading = read_board(grid(["↑...", "SORE", "NALP", "BDEF", "HMUK"], LOOK))
    assert reading.title == "Towers"
    assert offered_as_holes(reading) == offered_as_holes(read_untaught(reading)) == {(0, 0)}
