import pytest

from workbench import Cell, InputError
from workbench.grid import Board, is_tile

BOARD = Board.parse("(re-)(a/e) d(-ing)", dl="A1", tw=[(1, 1)])


def test_rows_have_each_tile_s_first_letter():
    assert (BOARD.rows, BOARD["B1"], BOARD.bonus(Cell(1, 1))) == (("RA", "DI"), "A/E", "tw")


def test_a_path_spells_each_choice_and_nothing_with_an_end_tile_out_of_place():
    assert BOARD.spellings(["A1", "B1", "A2", "B2"]) == ("READING", "REEDING")
    assert BOARD.spellings(["A2", "A1"]) == BOARD.spellings(["B2", "A2"]) == ()
    assert BOARD.spell(["A1", "B1", "A2"]) == "READ"


def test_edits_give_new_boards_and_a_hole_loses_its_bonus():
    edited = BOARD.with_letter("A1", ".").with_letter("A2", "th").with_bonus("B2", "DL")
    assert edited == Board.parse(".(a/e) (th)(-ing)", dl="B2")


@pytest.mark.parametrize(
    ("bonuses", "cause"),
    [({"dl": "A1", "tw": "A1"}, "both DL and TW"), ({"dw": "B2"}, "hole"), ({"tl": "C1"}, "off the board")],
)
def test_a_bonus_needs_a_tile_of_its_own(bonuses, cause):
    with pytest.raises(InputError, match=cause):
        Board.parse("ca t.", **bonuses)


def test_what_is_a_tile():
    assert all(map(is_tile, ["a", "ñ", "Qu", "(QU)", "u/m", "re-", "-ing", "."]))
    assert not any(map(is_tile, ["", "7", "a b", "-a-", "a/", "a/b/c", "<b>", "abcdefghi", None]))


def test_a_board_has_at_most_256_cells():
    assert len(Board.parse("a" * 256).cells) == 256
    with pytest.raises(InputError, match="large"):
        Board(["a" * 257])
