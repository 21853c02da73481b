import pytest
from hypothesis import given
from hypothesis import strategies as st

import workbench as wb
from workbench import Cell, InputError
from workbench.grid import Board, is_tile

GRID = Board(("ABC", "D.F", "GHI"))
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


def path(names):
    return tuple(map(Cell.parse, names.split()))


@pytest.mark.parametrize("cell", ["B3", " b 3 ", (2, 1), [2, 1], Cell(2, 1)])
def test_a_cell_is_named_as_in_a_spreadsheet(cell):
    assert Cell.parse(cell) == (2, 1)


@given(st.integers(0, 63), st.integers(0, 63))
def test_a_cell_s_name_leads_back_to_it(row, column):
    assert Cell.parse(Cell(row, column).name) == (row, column)


@pytest.mark.parametrize("cell", ["3B", "", "B", (1,), (1, 2, 3), (0.5, 1), 7, None])
def test_what_is_no_cell_is_refused(cell):
    with pytest.raises(InputError, match="not a cell"):
        Cell.parse(cell)


@pytest.mark.parametrize("cell", ["D1", "A4", "A0", (-1, 0)])
def test_a_cell_off_the_board_is_refused(cell):
    with pytest.raises(InputError, match="A1 to C3"):
        GRID[cell]


def test_a_hole_is_nobody_s_neighbour():
    assert GRID.neighbours[Cell(0, 0)] == path("B1 A2")
    assert Cell(1, 1) not in GRID.cells


@pytest.mark.parametrize(
    ("names", "holds"), [("A1 B1 C2", True), ("A1 B2 C3", False), ("A1 C1", False), ("A1 B1 A1", False)]
)
def test_a_path_is_touching_tiles_with_none_twice(names, holds):
    assert GRID.is_path(path(names)) == holds


def test_changing_a_letter_gives_a_new_board():
    assert str(GRID.with_letter("B2", "e").with_letter("A1", ".")) == ".BC DEF GHI"
    assert GRID.spell(path("A1 B1 C2")) == "ABF"


@pytest.mark.parametrize("letter", ["", "7", "a b"])
def test_a_cell_takes_only_a_tile(letter):
    with pytest.raises(InputError, match="not a tile"):
        GRID.with_letter("A1", letter)


def test_every_door_gives_the_one_kind_of_board():
    boards = [
        wb.wordhunt.Board.parse("ca ts"),
        wb.wordhunt.Board(["CA", "TS"]),
        wb.spellcast.Board.parse("ca ts"),
        wb.wordhunt.solve("ca ts", ["cat"]).board,
    ]
    assert {(type(board), board) for board in boards} == {(Board, Board.parse("ca ts"))}
    assert [board.game for board in boards] == ["wordhunt", "wordhunt", "spellcast", "wordhunt"]
    assert [isinstance(board, wb.wordhunt.Board) for board in boards] == [True, True, False, True]
    assert [isinstance(board, wb.spellcast.Board) for board in boards] == [False, False, True, False]


def test_marks_of_different_slots_share_a_tile_and_those_of_one_replace_each_other():
    board = Board.parse("ca ts", dl="A1", x2="A1", gems="A1 B2")
    assert (board.marks_at("A1"), board.gems, board.frozen) == (
        {"dl", "x2", "gem"},
        set(path("A1 B2")),
        set(),
    )
    assert board.with_bonus("A1", "tl").marks_at("A1") == {"tl", "x2", "gem"}
    assert board.with_bonus("A1", "").with_marks(gems="B1") == Board.parse("ca ts", x2="A1", gem="B1")
    assert eval(repr(board)) == board


def test_an_unknown_mark_is_refused_by_name():
    with pytest.raises(InputError, match="'star' is not a mark"):
        Board.parse("ca ts", star="A1")
    assert not hasattr(BOARD, "star")


def test_a_frozen_tile_is_never_crossed_by_rules_that_do_not_know_it():
    with pytest.raises(InputError, match="SpellCast"):
        wb.solve(Board.parse("ca ts", frozen="A1"), ["cat"])
