"""What the viewer and the phone's page need to know of a game, and the answers for any rules file.

Each game that can be viewed has a `viewing.py`, which holds a `VIEWING`.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product, starmap
from typing import Any, ClassVar, NamedTuple, Self

from workbench.core import games
from workbench.core.options import whole_number
from workbench.grid import (
    BONUSES,
    HOLE,
    MARKS,
    MAX_CELLS,
    Board,
    Cell,
    PlayList,
    Rules,
    RulesLike,
    as_rules,
    as_shape,
    solve,
)
from workbench.grid.draw.board import draw_board
from workbench.grid.draw.skin import Skin, skin_of
from workbench.lexicon import Language, Lexicon, as_language
from workbench.ui.svg import Svg

Fields = dict[str, Any]


class Square(NamedTuple):
    """What lies in a cell: a tile or a hole, and the names of its marks, whichever game they are from."""

    tile: str
    marks: frozenset[str] = frozenset()


Squares = Mapping[Cell, Square]


class Mark(NamedTuple):
    """`name` is a field of the game's board. A tile has at most one mark of each `kind`."""

    name: str
    label: str
    key: str
    kind: str


class Column(NamedTuple):
    """A column of the list, which shows one field of `describe` and sorts by another."""

    title: str
    shows: str
    sorts_by: str
    descending: bool = True


class Option(NamedTuple):
    """A setting of the search: on or off, or a number from `limits[0]` to `limits[1]`.

    `control` is checkbox, menu, buttons, or empty for none. `choices` holds (value, text) pairs, and `key`
    goes through them. The control is hidden unless the option that it `needs` is set.
    """

    name: str
    label: str
    default: int | None
    control: str
    limits: tuple[int, int | None] | None = None
    choices: Sequence[tuple[int | None, object]] = ()
    key: str = ""
    needs: str = ""

    def check(self, value: Any) -> int | None:
        if value is None:
            return self.default
        return whole_number(self.name, value, *self.limits) if self.limits else bool(value)


HIDE_OBSCURE = Option("common", "Hide obscure", False, "checkbox")


@dataclass(frozen=True)
class Viewing(ABC):
    """A game as it is viewed, with the language and the options that the user `chose`."""

    columns: ClassVar[tuple[Column, ...]]
    lists_every_word: ClassVar[bool] = True
    takes_long_tiles: ClassVar[bool] = False
    takes_any_language: ClassVar[bool] = False

    game: str
    language: Language = field(default_factory=lambda: as_language(None), kw_only=True)
    chose: Mapping[str, Any] = field(default_factory=dict, kw_only=True)

    @property
    def name(self) -> str:
        """What `viewing_of` takes to give it again."""
        return self.game

    @property
    def title(self) -> str:
        return games.named(self.game).title

    @property
    def skin(self) -> Skin:
        return skin_of(self.game)

    @property
    @abstractmethod
    def shapes(self) -> Mapping[str, Board]:
        """A board of each usual shape, by name."""

    @property
    @abstractmethod
    def marks(self) -> Sequence[Mark]: ...

    @property
    @abstractmethod
    def options(self) -> Sequence[Option]: ...

    @property
    def settings(self) -> dict[str, Any]:
        """The value of each option."""
        return {option.name: option.check(self.chose.get(option.name)) for option in self.options}

    def using(self, language: Language, chose: Mapping[str, Any]) -> Self:
        return replace(self, language=language if self.takes_any_language else self.language, chose=chose)

    def parse(self, typed: Any) -> Board:
        return Board.parse(typed)

    def options_of(self, board: Board) -> Mapping[str, Any]:
        """The options that one of this game's boards carries with it."""
        return {}

    @abstractmethod
    def board(self, squares: Squares) -> Board:
        """The game's board, without the marks that mean nothing in it."""

    def as_printed(self, squares: Squares) -> Board:
        """The board with all that a picture of this game can show, whether or not the rules count it."""
        return self.board(squares)

    def stray_letter(self, board: Board) -> str:
        """A letter on the board that the language lacks, if there is one."""
        letters = self.language.fold("".join(map("".join, board.tiles)))
        return letters.strip(f"{self.language.alphabet}{HOLE}/-")[:1]

    def draw(self, board: Board, **details: Any) -> Svg:
        return draw_board(board, coordinates=True, **details)

    @abstractmethod
    def solve(self, board: Any, lexicon: Lexicon) -> PlayList[Any, Any]: ...

    def describe(self, plays: Any, play: Any) -> Fields:
        """A play for a page. A game may add its `breakdown`, and whatever its columns show."""
        return {name: getattr(play, name) for name in ("word", "score", "path", "route", "obscure")}

    def families(self, plays: Any) -> list[Sequence[str]]:
        """The words in the order to play them, in groups that belong together."""
        return [[word] for word in plays.words]

    @property
    def advises(self) -> bool:
        return False

    def advise(self, board: Any, lexicon: Lexicon) -> Any:
        """What to do, where there is more to choose than a word. Called only if it `advises`."""
        raise NotImplementedError

    def describe_advice(self, advice: Any) -> Fields:
        """A `reason`, `headings`, and `options`, each with a `name`, its `cells` and perhaps a `play`."""
        raise NotImplementedError


@dataclass(frozen=True)
class RulesViewing(Viewing):
    """A game that a rules file describes."""

    columns = (Column("Length", "length", "length"),)
    takes_long_tiles = True
    takes_any_language = True

    rules: Rules

    @property
    def name(self) -> str:
        return self.rules.source

    @property
    def title(self) -> str:
        return self.rules.title

    @property
    def shapes(self) -> Mapping[str, Board]:
        return {name: as_shape(name, self.rules) for name in self.rules.shapes}

    @property
    def marks(self) -> Sequence[Mark]:
        keyed = enumerate(BONUSES, 2)
        return [
            Mark(name, name.upper(), str(key), "bonus") for key, name in keyed if name in self.rules.bonuses
        ]

    @property
    def options(self) -> Sequence[Option]:
        shortest = self.rules.shortest
        lengths = [(length, length) for length in range(shortest, max(shortest + 3, 9))]
        return [Option("min_length", "Shortest", shortest, "menu", (1, MAX_CELLS), lengths), HIDE_OBSCURE]

    def using(self, language: Language, chose: Mapping[str, Any]) -> Self:
        return replace(self, rules=self.rules.in_language(language), language=language, chose=chose)

    def parse(self, typed: Any) -> Board:
        return Board.parse(typed, self.rules.qu)

    def board(self, squares: Squares) -> Board:
        board = self._board(squares, self.rules.bonuses)
        return board.with_qu() if self.rules.qu else board

    def as_printed(self, squares: Squares) -> Board:
        return self._board(squares, BONUSES)

    def _board(self, squares: Squares, counted: Collection[str]) -> Board:
        bonuses = {
            cell: min(marks.intersection(counted), default="")
            for cell, (tile, marks) in squares.items()
            if tile != HOLE
        }
        cells = {name: frozenset(cell for cell in bonuses if bonuses[cell] == name) for name in counted}
        return Board(rows_of(squares), cells, game=self.game, rules=self.rules)

    def draw(self, board: Board, **details: Any) -> Svg:
        return super().draw(board, rules=self.rules, **details)

    def solve(self, board: Any, lexicon: Lexicon) -> PlayList[Any, Any]:
        settings = self.settings
        return solve(
            board, lexicon, rules=self.rules, min_length=settings["min_length"], common=settings["common"]
        )

    def describe(self, plays: Any, play: Any) -> Fields:
        return super().describe(plays, play) | {"length": len(play.word), "breakdown": plays.breakdown(play)}

    def families(self, plays: Any) -> list[Sequence[str]]:
        return [family.words for family in plays.families()]


VIEWING = RulesViewing("grid", as_rules("boggle"))


def viewing_of(rules: RulesLike) -> Viewing:
    """The viewing of a game by its name, or of any rules."""
    from workbench.viewer import spellcast, wordhunt

    viewed = {"wordhunt": wordhunt.VIEWING, "spellcast": spellcast.VIEWING, "grid": VIEWING}
    if isinstance(rules, str) and (viewing := viewed.get(games.plain_name(rules))):
        return viewing
    rules = as_rules(rules)
    own = viewing_of(rules.game if rules.game in viewed else VIEWING.game)
    return replace(own if isinstance(own, RulesViewing) else VIEWING, rules=rules, language=rules.language)


def squares_of(board: Board) -> dict[Cell, Square]:
    """Each cell of any game's board, in reading order. Its marks are its fields that hold sets of cells."""
    marked = {MARKS[name].field: cells for name, cells in board.marks.items()}
    return {
        cell: Square(board[cell], frozenset(name for name in marked if cell in marked[name]))
        for cell in starmap(Cell, product(range(board.height), range(board.width)))
    }


def rows_of(squares: Squares) -> tuple[tuple[str, ...], ...]:
    last = max(squares)
    return tuple(
        tuple(squares[Cell(row, column)].tile for column in range(last.column + 1))
        for row in range(last.row + 1)
    )
