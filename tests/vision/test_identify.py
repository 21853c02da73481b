"""A picture's game, language and values, from what its screen says."""

from dataclasses import replace

import pytest
from PIL import ImageOps

from tests.vision.grids import Look, grid
from workbench import Board, InputError, Rules, read_board, solve
from workbench.core.storage import user_folder

pytestmark = pytest.mark.slow

BOARD = Board.parse("GRAM ELNU TEOH BIST")
BOLD = "DejaVuSans-Bold.ttf"
RIGHT = Look((20, 60, 140), (245, 240, 225), font=BOLD, pitch=(110, 110), values=1)
PLAIN = Look((20, 60, 140), (245, 240, 225), font=BOLD)
BLITZ = Look((20, 8, 45), (238, 238, 238), font=BOLD, pitch=(110, 110), values=1)
# The E at A2 has a twin at B3, and the H at D3 has none.
BONUSES = {(1, 0): "dl", (2, 3): "tl", (3, 1): "dw"}


def values_in(rules, board=BOARD):
    return [[Rules.load(rules).value(tile) for tile in row] for row in board.tiles]


def badges(labels):
    return {
        cell: (bonus, label) for (cell, bonus), label in zip(BONUSES.items(), labels.split(), strict=True)
    }


def multiplied(values):
    factors = {"dl": 2, "tl": 3}
    return [
        [v * factors.get(BONUSES.get((r, c)), 1) for c, v in enumerate(row)] for r, row in enumerate(values)
    ]


def expected(values):
    return BOARD.with_marks(dl="A2", tl="D3", dw="B4").with_values(values)


@pytest.mark.parametrize(
    ("rules", "labels", "printed"),
    [
        ("ruzzle", "DL TL DW", list),
        ("friends", "DL TL DW", list),
        ("wordblitz", "2L 3L 2W", list),
        ("wordblitz", "2L 3L 2W", multiplied),
    ],
)
def test_badges_and_numbers_tell_three_like_games_apart(rules, labels, printed):
    reading = read_board(grid(BOARD.tiles, RIGHT, badges(labels), numbers=printed(values_in(rules))))
    assert (reading.likely_rules, reading.rules_are_guessed, reading.unsure) == ((rules,), False, ())
    assert reading.board == expected(values_in(rules))
    assert solve(reading).rules.name == rules


def test_a_french_board_gets_french_words_and_its_own_values():
    french = [[2, 1, 1, 2], [1, 2, 1, 2], [1, 1, 2, 5], [3, 1, 1, 1]]
    image = grid(BOARD.tiles, RIGHT, badges("2L 3L 2M"), numbers=multiplied(french), line="Français")
    reading = read_board(image)
    assert (reading.rules, reading.language, reading.board) == ("wordblitz", "fr", expected(french))
    assert (reading.title, reading.heading) == ("Word Blitz", "Word Blitz, in French")
    plays = solve(reading)
    assert (plays["grele"].score, "GRAM" in solve(reading, language="en")) == (2 + 1 + 2 + 2 + 1 + 9, True)
    assert "grele" in solve(reading, rules="boggle")


@pytest.mark.parametrize(("side", "rules"), [(1, "ruzzle"), (-1, "wordament"), (0, "boggle")])
def test_numbers_too_small_to_read_still_suggest_a_game(side, rules):
    reading = read_board(ImageOps.scale(grid(BOARD.tiles, replace(RIGHT, values=side)), 0.36))
    assert (reading.rules, reading.rules_are_guessed, reading.board.values) == (rules, True, {})


def test_english_values_on_a_french_board_whose_numbers_are_too_small_get_a_note():
    image = grid(BOARD.tiles, BLITZ, badges("2L 3L 2M"), line="Français")
    reading = read_board(ImageOps.scale(image, 0.42))
    assert (reading.rules, reading.language, reading.board.values) == ("wordblitz", "fr", {})
    assert "their values in English" in reading.notes[0]


def test_badges_too_small_to_read_are_known_by_their_games_colours():
    colours = Rules.load("wordblitz").telltales.badge_colours
    blank = {cell: (colours[bonus], "") for cell, bonus in BONUSES.items()}
    image = grid(BOARD.tiles, BLITZ, blank, numbers=multiplied(values_in("wordblitz")))
    reading = read_board(ImageOps.scale(image, 0.55))
    assert (reading.rules, reading.board, reading.unsure) == (
        "wordblitz",
        expected(values_in("wordblitz")),
        (),
    )


def test_a_number_that_its_letter_has_nowhere_else_is_kept_and_flagged():
    numbers = values_in("ruzzle")
    numbers[2][1] = 7
    reading = read_board(grid(BOARD.tiles, RIGHT, numbers=numbers))
    assert (reading.board.value_rows, reading.unsure) == (numbers, ((2, 1),))
    assert "Check the number at B3" in reading.notes[0]


def test_values_of_another_language_are_used_and_the_language_is_questioned():
    numbers = [[value + 3 for value in row] for row in values_in("wordament")]
    look = Look((0, 70, 140), (240, 150, 9), (255, 255, 255), pitch=(110, 110), values=-1)
    reading = read_board(grid(BOARD.tiles, look, numbers=numbers, heading="1:57", line=""))
    assert (reading.rules, reading.language, reading.board.value_rows) == ("wordament", None, numbers)
    assert "check the language" in reading.notes[0]


def test_squaredles_counts_are_no_values_and_its_q_is_plain():
    board = Board.parse("EIPA QUEN ESCS HSEH")
    look = Look((255, 255, 255), (224, 224, 224), font=BOLD, pitch=(110, 110), values=1)
    counts = [[1 + (3 * r + 5 * c) % 13 for c in range(4)] for r in range(4)]
    reading = read_board(grid(board.tiles, look, numbers=counts))
    assert (reading.rules, reading.board) == ("squaredle", board)
    assert solve(reading)["pique"].route == "C1 B1 A2 B2 A1"


def test_a_guess_offers_other_games_and_leaves_q_alone():
    reading = read_board(grid(["QITE", "RSAN", "DOLM", "HBEG"], PLAIN))
    assert (reading.likely_rules, reading.rules_are_guessed) == (("boggle", "squaredle", "wordhunt"), True)
    assert "quit" not in solve(reading) and solve(reading).board["A1"] == "Q"
    assert "quit" in solve(reading, rules="boggle")


def test_tiles_of_several_colours_with_no_gaps_are_letterpress_in_any_theme():
    board = Board.parse("HWDSV UNRIC VFECN TODDY BFPIX")
    image = grid(
        board.tiles,
        Look((40, 40, 40), (60, 60, 60), (250, 250, 250), BOLD, radius=0, side=1),
        faces=dict.fromkeys([(0, 3), (1, 1), (1, 2), (1, 3), (2, 1), (3, 1)], (20, 140, 60)),
    )
    assert read_board(image).rules == "letterpress"


@pytest.mark.parametrize(
    ("rows", "heading", "line", "language"),
    [
        (str(BOARD), "Nivel 4", "Palabras: 0", "es"),
        (str(BOARD), "Punkte 0", "", "de"),
        (str(BOARD), "Manche 2", "English", "en"),
        (str(BOARD), "Score 0", "parole", None),
        (str(BOARD), "Score 40", "sale las seal", None),
        (str(BOARD), "Pause", "sad das ads", None),
        ("GRAM ELÑU TEOH BIST", "0:45", "", "es"),
        ("GRAM ELÖU TEOH BIST", "Wort", "", "de"),
        ("GRAM ELÖU TEOH BIST", "Score", "Points", None),
    ],
)
def test_the_language_follows_from_the_words_and_the_letters(rows, heading, line, language):
    assert read_board(grid(rows.split(), PLAIN, heading=heading, line=line)).language == language


def test_a_letter_of_several_languages_asks_which():
    with pytest.raises(InputError, match="--language de"):
        solve(read_board(grid(["GRAM", "ELÖU", "TEOH", "BIST"], PLAIN, heading="", line="")))


def test_the_users_own_rules_have_telltales_and_a_broken_file_stops_nothing():
    (folder := user_folder() / "rules").mkdir(parents=True)
    (folder / "squaredle.toml").write_text("points = ")
    (folder / "plain.toml").write_text("points = { 3 = 1 }")
    (folder / "jagd.toml").write_text(
        'language = "de"\npoints = { 3 = 7 }\n[telltales]\nwords = ["Jagd #"]\ncolours = ["#f5f0e1"]'
    )
    reading = read_board(grid(BOARD.tiles, PLAIN, heading="Jagd 12"))
    assert (reading.likely_rules, reading.language, solve(reading)["ist"].score) == (("jagd",), "de", 7)
    assert read_board(grid(BOARD.tiles)).heading.startswith("Perhaps Boggle, or else squaredle")


def test_a_guess_at_the_users_game_does_not_overrule_the_language_on_the_screen():
    (folder := user_folder() / "rules").mkdir(parents=True)
    (folder / "jagd.toml").write_text(
        'language = "de"\nshapes = ["3x5"]\npoints = { 3 = 7 }\n[telltales]\nwords = ["Jagd"]'
    )
    reading = read_board(grid(["GRAME", "ELNUS", "TEOHB"], PLAIN, line="English"))
    assert (reading.rules, reading.rules_are_guessed, reading.language) == ("jagd", True, "en")


def test_a_mistake_in_the_telltales_is_named(tmp_path):
    (file := tmp_path / "mine.toml").write_text('points = { 3 = 1 }\n[telltales]\ncolours = ["grey"]')
    with pytest.raises(InputError, match=r"`telltales`.*colours = \['grey'\]"):
        Rules.load(file)
