import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import Cell, InputError
from workbench.grid import Board

GRID = Board(("ABC", "D.F", "GHI"))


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


@pytest.mark.parametrize("letter", ["", "QU", "7", "ß"])
def test_a_tile_holds_one_letter(letter):
    with pytest.raises(InputError):
        GRID.with_letter("A1", letter)
