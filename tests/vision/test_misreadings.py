"""Print that is easily mistaken: odd faces, lines across letters, and marks beside a board."""

from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from tests.vision.grids import Look, font, grid, tray
from workbench import Board, read_board, sample_picture
from workbench.training import demo_board
from workbench.vision.lattice import Lattice
from workbench.vision.printed.grid import score_print
from workbench.vision.printed.text import read_text

pytestmark = pytest.mark.slow

BOARD = Board.parse("GRAW EYNK BDOF HMUS")
PINK = Look(face=(225, 205, 205), font="DejaVuSans-Bold.ttf")


def unflagged_errors(reading, board):
    return {cell for cell in board.cells if reading.board[cell] != board[cell]} - set(reading.unsure)


@pytest.fixture(scope="module")
def blackletter():
    """Each tile's letter, what it is read as, and whether it is flagged."""
    demos = [demo_board(seed) for seed in (*range(100, 112), 126, 132, 136, 167, 172)]
    readings = [read_board(demo.picture, corners=demo.corners, shape=demo.shape) for demo in demos]
    return [
        (demo.board[cell], reading.board[cell], cell in reading.unsure)
        for demo, reading in zip(demos, readings, strict=True)
        for cell in demo.board.cells
    ]


def test_a_sure_text_reader_overrules_a_glyph_network_in_doubt(blackletter):
    assert {(letter, read) for letter, read, _ in blackletter if letter in "SD"} == {("S", "S"), ("D", "D")}


def test_every_misreading_in_an_odd_face_is_flagged_even_where_both_readers_agree(blackletter):
    assert {"WM", "JI"} <= {letter + read for letter, read, _ in blackletter}
    assert all(is_flagged for letter, read, is_flagged in blackletter if letter != read)


@pytest.mark.parametrize("seed", [121, 122, 145])
def test_a_board_in_an_odd_face_is_found_though_most_tiles_are_flagged(seed):
    reading = read_board(demo_board(seed).picture)
    assert reading.lattice.shape == (4, 5) and len(reading.unsure) > 12


def test_letters_in_an_odd_face_are_not_taken_for_a_row_of_icons():
    assert read_board(demo_board(49).picture).lattice.shape == (4, 5)


@pytest.mark.parametrize("marked", [{}, {"corners": [(80, 200), (320, 440)], "shape": (4, 4)}], ids=len)
def test_small_letters_in_word_hunts_colours_are_another_game(marked):
    look = Look((70, 100, 60), (240, 200, 130), font="DejaVuSans-Bold.ttf", text=0.6, lower=True)
    reading = read_board(grid(BOARD.tiles, look), **marked)
    assert (reading.game, reading.board) == ("grid", BOARD)


def test_a_blurred_board_of_a_shipped_game_is_not_taken_for_small_letters():
    image = Image.open(sample_picture("spellcast")).convert("RGB")
    image = ImageOps.scale(image, 40 / read_board(image).lattice.pitch)
    readings = [read_board(image.filter(ImageFilter.GaussianBlur(blur))) for blur in (1.8, 2, 2.2)]
    assert {reading.game for reading in readings} == {"spellcast"}


@pytest.mark.parametrize("end", [(238, 175), (246, 175), (252, 225)], ids=str)
def test_a_coloured_line_that_leaves_a_letter_is_no_accent(end):
    image = grid(BOARD.tiles, PINK)
    ImageDraw.Draw(image).line([(240, 200), end], (200, 20, 20), 4)
    assert read_board(image).board == BOARD


def test_one_accent_is_read_though_jpeg_smears_the_colours():
    board, file = Board.parse("GRAW EYÑK BDOF HMUS"), BytesIO()
    look = Look((20, 20, 20), (220, 40, 40), (255, 255, 255), pitch=(24, 24))
    grid(board.tiles, look).save(file, "JPEG", quality=60)
    assert read_board(file.getvalue()).board["C2"] == "Ñ"


@pytest.mark.parametrize("seed", range(3))
def test_streaks_in_the_table_add_no_rows_to_a_tray(seed):
    image = Image.new("RGB", (900, 900), (150, 125, 90))
    for x, y in (285, 175), (395, 175), (505, 725), (615, 725):
        ImageDraw.Draw(image).line((x - 4, y - 22, x + 4, y + 22), (115, 90, 60), 7)
    image.paste(tray(BOARD.tiles, seed).crop((45, 45, 505, 505)), (220, 220))
    assert read_board(image).board == BOARD


@pytest.mark.parametrize("time", ["00:00", "0:00", "10"])
def test_a_timer_over_small_letters_is_no_row_with_an_o(time):
    image = grid(BOARD.tiles, Look(face=(215, 228, 236), lower=True), heading="")
    pen = ImageDraw.Draw(image)
    pen.rectangle((180, 95, 300, 145), (237, 205, 205))
    pen.text((240, 120), time, (20, 20, 20), font(22), "mm")
    assert read_board(image).board == BOARD


@pytest.mark.parametrize("colour", [(190, 20, 20), (30, 90, 200), (255, 140, 0)], ids=str)
@pytest.mark.parametrize(("width", "slope"), [(3, 8), (6, 0), (10, 0)])
def test_a_line_traced_along_an_edge_takes_no_row_away_and_flags_what_it_spoils(colour, width, slope):
    image = grid(BOARD.tiles, PINK)
    ImageDraw.Draw(image).line([(50, 200 + slope), (350, 200 - slope)], colour, width)
    reading = read_board(image)
    assert reading.lattice.shape == (4, 4)
    assert not unflagged_errors(reading, BOARD)


def test_a_zigzag_over_an_edge_takes_no_row_away():
    image = grid(BOARD.tiles, PINK)
    points = [(x, 200 + 22 * (-1) ** index) for index, x in enumerate(range(50, 360, 30))]
    ImageDraw.Draw(image).line(points, (190, 20, 20), 3)
    reading = read_board(image)
    assert reading.lattice.shape == (4, 4)
    assert not unflagged_errors(reading, BOARD)


def test_the_text_reader_is_no_less_sure_of_a_ring_for_its_being_o_or_0():
    prints = [Image.new("L", (40, 48), 255) for _ in range(3)]
    for width, image in zip((22, 26, 30), prints, strict=True):
        ImageDraw.Draw(image).ellipse((20 - width / 2, 8, 20 + width / 2, 40), outline=0, width=4)
    assert all(text in ("O", "0") and chance > 0.8 for text, chance in read_text(map(np.asarray, prints)))


@pytest.mark.parametrize("letter", "BG")
def test_a_taller_letter_in_a_heading_is_no_tile(letter):
    image = grid(BOARD.tiles, heading="")
    ImageDraw.Draw(image).text((160, 120), letter, (20, 20, 20), font(52), "mm")
    assert read_board(image).board == BOARD


@pytest.mark.parametrize("letter", "QÇĄĘÉÄIL")
def test_a_tall_or_thin_letter_keeps_the_row_that_it_has_to_itself(letter):
    board = Board.parse(f"..{letter}.. .GRA. EYNKB .DOF. ..H..")
    assert read_board(grid(board.tiles, PINK)).board == board


@pytest.mark.parametrize("icons", ["★  ♪", "⇄  ✎", "✕  ↻", "↻ ⚙★", "★✓⚙↻"])
def test_buttons_with_icons_are_no_row(icons):
    image = grid(BOARD.tiles, PINK)
    pen = ImageDraw.Draw(image)
    for x, icon in zip((80, 160, 240, 320), icons, strict=True):
        if icon != " ":
            pen.rounded_rectangle((x - 36, 484, x + 36, 556), 8, PINK.face)
            pen.text((x, 520), icon, PINK.ink, font(42), "mm")
    assert read_board(image).board == BOARD


@pytest.mark.parametrize(
    ("icon", "size", "lower"),
    [
        ("i", 42, False),
        *((icon, 46, False) for icon in ("!", "↑", "↓", "II")),
        ("♪", 46, True),
        ("◎", 38, True),
    ],
)
def test_one_button_above_the_board_is_no_row(icon, size, lower):
    image = grid([["", ".", ".", "."], *BOARD.tiles], Look(face=PINK.face, lower=lower))
    ImageDraw.Draw(image).text((80, 200), icon, PINK.ink, font(size), "mm")
    assert read_board(image).board == BOARD


@pytest.mark.parametrize(
    ("rows", "look"),
    [
        ("GRAW EYNK BDOF LIIL", Look(lower=True)),
        (".LI. EYNK BDOF .HS.", Look(face=PINK.face, lower=True)),
        ("..Ы.. .ЕЖН. БДОФК .ГАП. ..Й..", PINK),
        ("..Ä.. .GRA. EYNKB .DOF. ..Ñ..", Look(face=PINK.face, font="STIXGeneralBol.ttf")),
    ],
)
def test_an_edge_of_strokes_or_of_letters_in_pieces_is_kept(rows, look):
    assert read_board(grid(rows.split(), look)).board.tiles == Board.parse(rows).tiles


def test_an_edge_of_dice_that_are_all_strokes_is_kept():
    assert read_board(tray(["IAGE", "LKTF", "IHYP", "IESU"])).lattice.shape == (4, 4)


def test_a_letter_alone_on_an_edge_is_kept_though_a_line_crosses_it():
    image = grid(["..H..", ".GRA.", "EYNKB", ".DOF.", "..S.."], PINK)
    ImageDraw.Draw(image).line([(220, 175), (240, 280)], (190, 20, 20), 6)
    assert read_board(image).lattice.shape == (5, 5)


def test_a_typical_letter_on_a_bonus_colour_vouches_for_an_odd_one_beside_it():
    rows = [".H.A.", "EGRAT", "EYNKB", "DOFUM", "..S.."]
    image, box = grid(rows, PINK, faces={(0, 1): (120, 200, 120)}), (284, 164, 356, 236)
    image.paste(grid(rows, replace(PINK, text=0.58)).crop(box), box)
    assert read_board(image).lattice.shape == (5, 5)


@pytest.mark.parametrize(
    ("rows", "like_buttons"),
    [
        ("GRAW EYNK BDOF H★★S", set()),
        ("GRAW EYNK BDOF ?MU?", set()),
        (".R★. EYNK BDOF .HS.", set()),
        (".G★. EYNK BDOF .HS.", {(0, 1)}),  # G and ★ could as well be the buttons ↺ and ★
    ],
)
def test_wildcards_on_an_edge_are_flagged_and_take_no_row_away(rows, like_buttons):
    tiles = rows.split()
    reading = read_board(grid(tiles, PINK))
    assert reading.lattice.shape == (4, 4)
    wrong = {(r, c) for r, c in reading.lattice.cells if reading.board[r, c] != tiles[r][c]}
    assert wrong | like_buttons == set(reading.unsure)


def test_a_heading_and_every_third_row_of_a_ragged_board_are_no_board():
    look = Look(font="DejaVuSerif-Bold.ttf", pitch=(56, 56), text=0.45, lower=True)
    picture = np.asarray(grid(["AUJR.", "EFCOJ", "O.L.W", ".U.WG", ".BARA"], look))
    assert score_print(picture, Lattice.from_corners([(56, 38), (280, 364)], (3, 5)), 16, None) is None


def test_a_second_board_out_of_step_beside_the_first_adds_no_column():
    look = Look((110, 110, 120), (240, 150, 10), (255, 255, 255), radius=0, text=0.55, side=0.88)
    one, image = grid(BOARD.tiles, look), Image.new("RGB", (780, 640), look.ground)
    image.paste(one, (0, 0))
    image.paste(one.crop((40, 0, 400, 640)), (384, 0))
    assert read_board(image).board == BOARD


@pytest.mark.parametrize(
    ("face", "pitch", "text"),
    [("STIXGeneral.ttf", 31, 0.44), ("STIXGeneral.ttf", 32, 0.4), ("cmr10.ttf", 29, 0.44)],
)
def test_a_tiny_letter_that_has_lost_a_thin_stroke_is_flagged(face, pitch, text):
    board, file = Board.parse("GREW EYNK BREF HMES"), BytesIO()
    grid(board.tiles, Look(font=face, pitch=(pitch, pitch), text=text)).save(file, "JPEG", quality=60)
    assert not unflagged_errors(read_board(file.getvalue()), board)
