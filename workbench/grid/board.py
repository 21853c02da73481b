"""A board of any letter grid."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import TYPE_CHECKING, Any

from workbench import games
from workbench.errors import InputError
from workbench.grid.cell import Cell, CellLike, parse_cells
from workbench.grid.grid import Grid, GridLike
from workbench.grid.tile import faces, only_first, only_last, parse_tile, typed
from workbench.grid.typed import Tiles, as_tiles, parse_tiles

if TYPE_CHECKING:
    from workbench.grid.rules import Rules

BONUSES = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}
"""By how much each bonus multiplies its letter, and the word."""


@dataclass(frozen=True, repr=False, eq=False)
class Board(Grid):
    """Rows of tiles, and the cells that double or triple a letter or a word.

    `rows` has each tile's first letter, and `game` names the game whose look the board has. A board that
    was dealt or solved remembers its `rules`, which then apply unless others are named.

    >>> board = wb.Board.parse("(qu)i (t/z)e", dw="A1")
    >>> board["A1"], board.spellings(["A1", "B1", "A2"])
    ('QU', ('QUIT', 'QUIZ'))
    """

    rows: tuple[str, ...] = field(init=False)
    tiles: Tiles = field()
    dl: frozenset[Cell] = frozenset()
    tl: frozenset[Cell] = frozenset()
    dw: frozenset[Cell] = frozenset()
    tw: frozenset[Cell] = frozenset()
    game: str = field(default="grid", kw_only=True)
    rules: "Rules | None" = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        if isinstance(self.tiles, str):
            raise InputError("A board is a list of rows.", "For typed text, use Board.parse.")
        tiles = as_tiles(self.tiles)
        object.__setattr__(self, "tiles", tiles)
        object.__setattr__(self, "rows", tuple("".join(tile.lstrip("-")[0] for tile in row) for row in tiles))
        for bonus in BONUSES:
            cells = frozenset(map(self.cell, parse_cells(getattr(self, bonus))))
            if cells and (holes := cells.difference(self.cells)):
                raise InputError(f"{min(holes)} is a hole, so it can't be {bonus.upper()}.", "Choose a tile.")
            object.__setattr__(self, bonus, cells)
        for one, other in combinations(self.bonuses, 2):
            if both := getattr(self, one) & getattr(self, other):
                raise InputError(
                    f"{min(both)} can't be both {one.upper()} and {other.upper()}.", "Choose one."
                )

    @classmethod
    def parse(
        cls,
        board: str | Iterable[Any],
        qu: bool = False,
        *,
        dl: Iterable[CellLike] = (),
        tl: Iterable[CellLike] = (),
        dw: Iterable[CellLike] = (),
        tw: Iterable[CellLike] = (),
    ) -> "Board":
        """A board from typed rows. Each bonus takes cells, or their names, as in `dl="A1 C4"`.

        A tile of several letters goes in parentheses, unless the cells are spaced. With `qu`, each Q is QU.
        """
        parsed = Board(parse_tiles(board, qu), *map(parse_cells, (dl, tl, dw, tw)))
        return parsed.with_qu() if qu else parsed

    @property
    def bonuses(self) -> dict[str, frozenset[Cell]]:
        """The cells of each bonus that this board has."""
        return {bonus: cells for bonus in BONUSES if (cells := getattr(self, bonus))}

    @property
    def qu(self) -> bool:
        """Whether it is played with the QU tile: it has one, or its rules make each Q one."""
        return any("QU" in row for row in self.tiles) or bool(self.rules and self.rules.qu)

    def bonus(self, cell: Cell) -> str:
        """One of dl, tl, dw and tw, or empty."""
        return next((bonus for bonus in BONUSES if cell in getattr(self, bonus)), "")

    def tile(self, cell: CellLike) -> str:
        r, c = self.cell(cell)
        return self.tiles[r][c]

    def with_tiles(self, tiles: Iterable[Iterable[str]]) -> "Board":
        """A board of this game and with these bonuses, but with other tiles."""
        return Board(as_tiles(tiles), **self.bonuses, game=self.game, rules=self.rules)

    def with_letter(self, cell: CellLike, letter: str) -> "Board":
        """This board with one tile changed, or with a hole for `.`."""
        cell, tiles = self.cell(cell), [list(row) for row in self.tiles]
        tiles[cell.row][cell.column] = parse_tile(letter)
        return (self if faces(parse_tile(letter)) else self.with_bonus(cell, "")).with_tiles(tiles)

    def with_bonus(self, cell: CellLike, bonus: str) -> "Board":
        """This board with one of dl, tl, dw and tw on a cell, or with none there for an empty text."""
        cell, chosen = self.cell(cell), str(bonus).lower()
        if chosen and chosen not in BONUSES:
            raise InputError(f"{bonus!r} is not a bonus.", f"Choose from {', '.join(BONUSES)}.")
        cells = {
            name: getattr(self, name) - {cell} | ({cell} if name == chosen else set()) for name in BONUSES
        }
        return Board(self.tiles, **cells, game=self.game, rules=self.rules)

    def with_qu(self) -> "Board":
        """This board with each Q as a QU tile."""
        return self.with_tiles([["QU" if tile == "Q" else tile for tile in row] for row in self.tiles])

    def spellings(self, path: Iterable[CellLike]) -> tuple[str, ...]:
        """All that the tiles along a path can spell: nothing if a prefix or suffix tile is out of place."""
        tiles = [self.tile(cell) for cell in self.path(path)]
        if any(map(only_first, tiles[1:])) or any(map(only_last, tiles[:-1])):
            return ()
        return tuple(dict.fromkeys(map("".join, product(*map(faces, tiles)))))

    def spell(self, path: Iterable[CellLike]) -> str:
        """The letters along a path, with the first choice of each either-or tile."""
        return "".join(self.tile(cell).strip("-").partition("/")[0] for cell in self.path(path))

    def __getitem__(self, cell: CellLike) -> str:
        return self.tile(cell)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self.tiles, self.bonuses) == (other.tiles, other.bonuses)

    def __hash__(self) -> int:
        return hash(self.tiles)

    def __str__(self) -> str:
        return " ".join("".join(map(typed, row)) for row in self.tiles)

    def __repr__(self) -> str:
        named = (f", {bonus}={' '.join(map(str, sorted(cells)))!r}" for bonus, cells in self.bonuses.items())
        return f"Board.parse({str(self)!r}{''.join(named)})"

    def _repr_svg_(self) -> str:
        from workbench.grid.draw.board import draw_board

        return str(draw_board(self, coordinates=True))


BoardLike = GridLike


def as_board(board: BoardLike, qu: bool = False) -> Board:
    """What a `board` argument means: a board, typed tiles, or whatever has a board, such as a reading."""
    given: Any = getattr(board, "board", board)
    if isinstance(given, Board):
        return given.with_qu() if qu else given
    if isinstance(given, Grid):
        raise InputError(
            f"This is a {games.named(given.game).title} board, which has its own solver.",
            f"Use `workbench {given.game} solve`, or in Python pass its `rows` to take only its letters.",
        )
    return Board.parse(given, qu)
