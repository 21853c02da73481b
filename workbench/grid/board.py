"""The board of every letter grid: its tiles, their marks and values, and the paths across it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, pairwise, product
from typing import TYPE_CHECKING, Any, Protocol

from workbench.core.errors import InputError
from workbench.core.options import whole_number
from workbench.grid.cell import STEPS, Cell, CellLike, Path, parse_cells, route_of
from workbench.grid.draw.board import draw_board
from workbench.grid.marks import BONUSES, MARKS, parse_mark, with_mark
from workbench.grid.tile import HOLE, faces, only_first, only_last, parse_tile, typed
from workbench.grid.typed import Tiles, as_tiles, parse_tiles, parse_values, size_prefix

if TYPE_CHECKING:
    from workbench.grid.rules import Rules

MAX_VALUE = 999

_MARK_OF_FIELD = {mark.field: mark.name for mark in MARKS.values()}


@dataclass(frozen=True, repr=False, eq=False)
class Board:
    """Rows of tiles, and the cells that are marked. It never changes: each `with_` method gives another.

    A tile is `A`, `Ñ`, `QU`, `U/M` (either), `RE-` (only first), `-ING` (only last), or `.` for a hole.
    Each mark's cells are an attribute too: `dl`, `tl`, `dw`, `tw`, and SpellCast's `x2`, `gems` and `frozen`.

    Attributes:
        tiles: Each row's tiles, in upper case. A board has at most 256 cells.
        marks: The cells of each mark that the board has, by the mark's name.
        values: The number on each tile that has one, before any bonus, by its cell. It comes before the
            rules' table of values, and counts for nothing under rules that have none.
        game: The game whose look it has: "wordhunt", "spellcast", or "grid" for any other.
        rules: The rules that it was dealt, read or solved under. They apply unless others are named.

    Examples:
        >>> board = wb.Board.parse("(qu)i (t/z)e", dw="A1")
        >>> board["A1"], board.spellings(["A1", "B1", "A2"])
        ('QU', ('QUIT', 'QUIZ'))
    """

    tiles: Tiles
    marks: Mapping[str, frozenset[Cell]] = field(default_factory=dict)
    values: Mapping[Cell, int] = field(default_factory=dict, kw_only=True)
    game: str = field(default="grid", kw_only=True)
    rules: "Rules | None" = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        if isinstance(self.tiles, str):
            raise InputError("A board is a list of rows.", "For typed text, use Board.parse.")
        object.__setattr__(self, "tiles", as_tiles(self.tiles))
        given = {parse_mark(name).name: parse_cells(cells) for name, cells in self.marks.items()}
        marks = {name: frozenset(map(self.cell, given[name])) for name in MARKS if given.get(name)}
        object.__setattr__(self, "marks", marks)
        for name, cells in marks.items():
            if holes := cells.difference(self.cells):
                raise InputError(
                    f"{min(holes)} is a hole, so it can't be {MARKS[name].label}.", "Choose a tile."
                )
        for one, other in combinations(map(MARKS.__getitem__, marks), 2):
            if one.slot == other.slot and (both := marks[one.name] & marks[other.name]):
                raise InputError(f"{min(both)} can't be both {one.label} and {other.label}.", "Choose one.")
        values = sorted((self.cell(cell), _checked_value(value)) for cell, value in self.values.items())
        object.__setattr__(self, "values", {cell: value for cell, value in values if self[cell] != HOLE})

    @classmethod
    def parse(cls, board: str | Iterable[Any], qu: bool = False, **marks: Iterable[CellLike]) -> "Board":
        """A board from typed rows, in any case, split by spaces, `/`, `,`, `;` or lines.

        Args:
            board: The rows, perhaps after their size, as in `1x6 tnesil`. A tile of several letters goes in
                parentheses, unless the cells are spaced.
            qu: Whether each Q is a QU tile.
            **marks: The cells of each mark, or their names, as in `dl="A1 C4"`.
        """
        parsed = cls(parse_tiles(board, qu), {name: parse_cells(cells) for name, cells in marks.items()})
        return parsed.with_qu() if qu else parsed

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """Each row as text, with the first letter of each tile."""
        return tuple("".join(tile.lstrip("-")[0] for tile in row) for row in self.tiles)

    @property
    def height(self) -> int:
        """The number of rows."""
        return len(self.tiles)

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self.tiles[0])

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that hold a tile, in reading order."""
        return tuple(
            Cell(r, c) for r, row in enumerate(self.tiles) for c, tile in enumerate(row) if tile != HOLE
        )

    @property
    def moves(self) -> str:
        """How a path goes on, by its rules: to a tile that is "touching", to one at its "sides", or "any"."""
        return self.rules.moves if self.rules else "touching"

    @cached_property
    def neighbours(self) -> dict[Cell, tuple[Cell, ...]]:
        """The cells that can follow each cell on a path, in reading order. They depend on `moves`."""
        cells = {cell: cell for cell in self.cells}
        if (around := STEPS.get(self.moves)) is None:
            return {cell: self.cells[:place] + self.cells[place + 1 :] for place, cell in enumerate(cells)}
        return {
            cell: tuple(filter(None, (cells.get(Cell(cell.row + r, cell.column + c)) for r, c in around)))
            for cell in cells
        }

    @property
    def bonuses(self) -> dict[str, frozenset[Cell]]:
        """The cells of each of dl, tl, dw and tw that this board has."""
        return {name: cells for name, cells in self.marks.items() if name in BONUSES}

    @property
    def value_rows(self) -> list[list[int | None]] | None:
        """`values` as rows, with None for a cell that has none. None if no cell has one."""
        rows = [[self.values.get(Cell(r, c)) for c in range(self.width)] for r in range(self.height)]
        return rows if self.values else None

    @property
    def qu(self) -> bool:
        """Whether it is played with the QU tile: it has one, or its rules make each Q one."""
        return any("QU" in row for row in self.tiles) or bool(self.rules and self.rules.qu)

    def cell(self, cell: CellLike) -> Cell:
        """The cell of this name or place, which must be on the board."""
        found = cell if isinstance(cell, Cell) else Cell.parse(cell)
        if not (0 <= found.row < self.height and 0 <= found.column < self.width):
            last = Cell(self.height - 1, self.width - 1)
            raise InputError(f"{found} is off the board, which runs from A1 to {last}.")
        return found

    def path(self, cells: Iterable[CellLike]) -> Path:
        """The cells of these names or places, which must be on the board."""
        return tuple(map(self.cell, _as_path(cells)))

    def is_path(self, path: Iterable[CellLike]) -> bool:
        """Whether these are tiles, none of them twice, each among the `neighbours` of the one before."""
        path, near = _as_path(path), self.neighbours
        on_tiles = all(cell in near for cell in path)
        return on_tiles and len(set(path)) == len(path) and all(b in near[a] for a, b in pairwise(path))

    def tile(self, cell: CellLike) -> str:
        """The tile in a cell, which `board[cell]` gives too."""
        row, column = self.cell(cell)
        return self.tiles[row][column]

    def marks_at(self, cell: CellLike) -> frozenset[str]:
        """The names of a cell's marks."""
        cell = self.cell(cell)
        return frozenset(name for name, cells in self.marks.items() if cell in cells)

    def bonus(self, cell: CellLike) -> str:
        """A cell's dl, tl, dw or tw, or an empty text."""
        return min(self.marks_at(cell).intersection(BONUSES), default="")

    def spell(self, path: Iterable[CellLike]) -> str:
        """The letters along a path, with the first choice of each either-or tile."""
        return "".join(self.tile(cell).strip("-").partition("/")[0] for cell in _as_path(path))

    def spellings(self, path: Iterable[CellLike]) -> tuple[str, ...]:
        """All that the tiles along a path can spell: nothing if a prefix or suffix tile is out of place."""
        tiles = list(map(self.tile, _as_path(path)))
        if any(map(only_first, tiles[1:])) or any(map(only_last, tiles[:-1])):
            return ()
        return tuple(dict.fromkeys(map("".join, product(*map(faces, tiles)))))

    def with_tiles(self, tiles: Iterable[Iterable[str]]) -> "Board":
        """This board's game, rules and marks, with other tiles. A tile that changes loses its own value."""
        board = replace(self, tiles=as_tiles(tiles), values={})
        board = board.with_qu() if self.rules and self.rules.qu else board
        same = (cell for cell in self.values if cell in board.neighbours and board[cell] == self[cell])
        return replace(board, values={cell: self.values[cell] for cell in same}) if self.values else board

    def with_letter(self, cell: CellLike, letter: str) -> "Board":
        """This board with one tile changed, or with a hole for `.`."""
        cell, tile, tiles = self.cell(cell), parse_tile(letter), [list(row) for row in self.tiles]
        tiles[cell.row][cell.column] = tile
        return (self.with_marks_at(cell, ()) if tile == HOLE else self).with_tiles(tiles)

    def with_qu(self) -> "Board":
        """This board with each Q as a QU tile."""
        tiles = tuple(tuple("QU" if tile == "Q" else tile for tile in row) for row in self.tiles)
        return self if tiles == self.tiles else replace(self, tiles=tiles)

    def with_marks(self, **marks: Iterable[CellLike]) -> "Board":
        """This board with these cells for each mark that is named, as in `gems="A1 C4"`."""
        given = {parse_mark(name).name: parse_cells(cells) for name, cells in marks.items()}
        return replace(self, marks={**self.marks, **given})

    def with_marks_at(self, cell: CellLike, marks: Iterable[str]) -> "Board":
        """This board with just these marks on one cell."""
        cell = self.cell(cell)
        changed = {name: cells - {cell} for name, cells in self.marks.items()}
        for mark in map(parse_mark, marks):
            changed[mark.name] = changed.get(mark.name, frozenset()) | {cell}
        return replace(self, marks=changed)

    def with_bonus(self, cell: CellLike, bonus: str) -> "Board":
        """This board with a mark on a cell, in place of one that it can't have too. "" removes a bonus."""
        marks = self.marks_at(cell)
        return self.with_marks_at(
            cell, with_mark(marks, parse_mark(bonus).name) if bonus else marks - BONUSES.keys()
        )

    def with_values(self, values: Mapping[Any, int | None] | Iterable[Iterable[int | None]] | str) -> "Board":
        """This board with these numbers on its tiles: rows of them, or some by cell. None takes one off.

        As text, they are `"3 1 / 1 ."` or `"A1=3 B2=."`, where `.` is None.

        Examples:
            >>> wb.Board.parse("ca ts").with_values([[3, 1], [1, 1]]).with_values({"B2": None}).value_rows
            [[3, 1], [1, None]]
        """
        if isinstance(values, str):
            values = parse_values(values, self.height, self.width)
        elif not isinstance(values, Mapping):
            rows = [list(row) if isinstance(row, Iterable) else [] for row in values]
            if list(map(len, rows)) != [self.width] * self.height:
                raise InputError(f"This board's values must be {self.height} rows of {self.width} numbers.")
            values = {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}
        merged = {**self.values, **{self.cell(cell): value for cell, value in values.items()}}
        return replace(self, values={cell: value for cell, value in merged.items() if value is not None})

    def __getattr__(self, name: str) -> frozenset[Cell]:
        if name not in _MARK_OF_FIELD:
            raise AttributeError(f"'Board' object has no attribute {name!r}")
        return self.marks.get(_MARK_OF_FIELD[name], frozenset())

    def __getitem__(self, cell: CellLike) -> str:
        return self.tile(cell)

    def __eq__(self, other: object) -> bool:
        mine = self.tiles, self.marks, self.values
        return isinstance(other, Board) and mine == (other.tiles, other.marks, other.values)

    def __hash__(self) -> int:
        return hash(self.tiles)

    def __str__(self) -> str:
        return size_prefix(self.tiles) + " ".join("".join(map(typed, row)) for row in self.tiles)

    def __repr__(self) -> str:
        marks = (f", {MARKS[name].field}={route_of(sorted(cells))!r}" for name, cells in self.marks.items())
        values = f".with_values({self.value_rows})" if self.values else ""
        return f"Board.parse({str(self)!r}{''.join(marks)}){values}"

    def _repr_svg_(self) -> str:
        return str(draw_board(self, coordinates=True))


class OfOneGame(type):
    """The metaclass of a game's own name for `Board`. Its instances are the plain boards of that `game`."""

    game: str

    def __instancecheck__(cls, board: object) -> bool:
        return isinstance(board, Board) and board.game == cls.game


class _HasBoard(Protocol):
    @property
    def board(self) -> Any: ...


BoardLike = Board | _HasBoard | str | Iterable[Any]


def as_board(board: BoardLike, qu: bool = False, one_row: bool = False) -> Board:
    """What a `board` argument means: a board, typed tiles, or whatever has a board, such as a reading."""
    given: Any = getattr(board, "board", board)
    found = given if isinstance(given, Board) else Board(parse_tiles(given, qu, one_row))
    return found.with_qu() if qu else found


def _checked_value(value: int) -> int:
    return whole_number("A tile's value", value, 0, MAX_VALUE)


def _as_path(cells: Iterable[CellLike]) -> Path:
    if not isinstance(cells, Iterable):
        raise InputError(f"A path is a list of cells, such as ['A1', 'B2'], not {cells!r}.")
    return tuple(cell if isinstance(cell, Cell) else Cell.parse(cell) for cell in cells)
