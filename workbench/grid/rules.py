"""What counts as a word in a grid game, what it scores, and how boards are dealt."""

import math
import os
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from workbench.core import games
from workbench.core.errors import InputError
from workbench.core.options import check_size
from workbench.core.storage import StrPath, as_path, read_text
from workbench.core.wording import counted
from workbench.grid.board import Board, BoardLike, as_board
from workbench.grid.cell import Cell, CellLike
from workbench.grid.marks import BONUSES, MARKS
from workbench.grid.rules_file import RULES_GAMES, Telltales, parse_rules
from workbench.grid.tile import faces, typed
from workbench.grid.typed import MAX_CELLS, dotted_tiles, parse_shape
from workbench.lexicon import (
    UNRANKED,
    Language,
    LanguageLike,
    Lexicon,
    LexiconLike,
    as_language,
    as_lexicon,
    dictionaries,
)
from workbench.ui.table import Table, Tabular

T = TypeVar("T")

_MOVES = {"touching": "touch, diagonals included", "sides": "touch at their sides", "any": "need not touch"}


@dataclass(frozen=True, repr=False)
class Rules(Tabular):
    """One grid game. It has an attribute for each key of its TOML file.

    A word scores its tiles' `values` with their bonuses, times its length's multiplier, rounded down; plus
    its length's `points`.

    Attributes:
        name: The preset's name, or the file's without its suffix.
        source: What `load` takes to read them again: the preset's name, or the file's full path.

    Examples:
        >>> boggle = wb.Rules.load("boggle")
        >>> boggle.score("qi tx", ["A1", "B1", "A2"])
        1
    """

    name: str
    source: str
    title: str
    game: str = "grid"
    language: Language = field(default_factory=lambda: as_language(None))
    shortest: int = 3
    seconds: float = 180
    shapes: Mapping[str, str] = field(default_factory=lambda: {"4x4": "4x4"})
    qu: bool = False
    moves: str = "touching"
    risky_above: int = UNRANKED

    points: Mapping[int, int] = field(default_factory=dict)
    further_points: int = 0
    values: Mapping[str, int] = field(default_factory=dict)
    either_value: int | None = None
    long_tile_extra: int = 0
    multipliers: Mapping[int, float] = field(default_factory=dict)
    bonuses: Mapping[str, int] = field(default_factory=dict)

    dice: tuple[tuple[str, ...], ...] = ()
    odds: Mapping[str, float] = field(default_factory=dict)
    most_alike: int | None = None
    pass_over: float = 0

    hints_first: bool = False
    telltales: Telltales = field(default_factory=Telltales)

    @staticmethod
    def load(rules: StrPath) -> "Rules":
        """The rules in this TOML file, or those of this name: a file in the user's folder, or a preset."""
        return as_rules(rules)

    @cached_property
    def one_row(self) -> bool:
        """Whether the usual board is a single row, so that letters typed in one run are a row too."""
        return as_shape(None, self).height == 1

    @property
    def dictionary(self) -> str:
        """The name that its word edits are kept under, which `Lexicon.default` and `edits` take as `game`."""
        return dictionaries.of_rules(self.source, self.game)

    def counts(self, letters: int, tiles: int) -> bool:
        """Whether a word is long enough. One tile is no word, unless even one letter is."""
        return letters >= self.shortest and tiles >= min(2, self.shortest)

    def length_points(self, length: int) -> int:
        """What a word gets for its length alone."""
        further = max(length - max(self.points, default=length), 0)
        return _at_length(self.points, length, 0) + further * self.further_points

    def length_percent(self, length: int) -> int:
        """The multiplier of a word's values in hundredths, so that rounding down is exact."""
        return round(100 * _at_length(self.multipliers, length, 1))

    def value(self, tile: str) -> int:
        """What a tile is worth. A letter with no value of its own has that of its plain form, or else 1."""
        if not (self.values and (choices := faces(tile))):
            return 0
        if tile in self.values:
            return self.values[tile]
        if len(choices) > 1 and self.either_value is not None:
            return self.either_value
        worth = max(sum(map(self._letter_value, face)) for face in choices)
        return worth + (self.long_tile_extra if len(tile) > 1 else 0)

    def value_at(self, board: Board, cell: Cell) -> int:
        """What a board's tile is worth before any bonus: its own number, or else its `value`."""
        return board.values.get(cell, self.value(self.language.fold(board[cell]))) if self.values else 0

    def values_on(self, board: Board) -> dict[Cell, int]:
        """`value_at` for each tile of a board. It is empty if these rules have no values."""
        return {cell: self.value_at(board, cell) for cell in board.cells} if self.values else {}

    def factors(self, board: Board, cell: Cell) -> tuple[int, int]:
        """By how much a cell multiplies its letter, and the word."""
        bonus = board.bonus(cell)
        return (BONUSES[bonus].letter, BONUSES[bonus].word) if bonus in self.bonuses else (1, 1)

    def score(self, board: BoardLike, path: Iterable[CellLike], word: str | None = None) -> int:
        """The points for a word along a path, whether or not any list holds it."""
        letters, word_factors, length = self._terms(board, path, word)
        worth = sum(value * factor for value, factor in letters) * math.prod(word_factors)
        return worth * self.length_percent(length) // 100 + self.length_points(length)

    def breakdown(self, board: BoardLike, path: Iterable[CellLike], word: str | None = None) -> str:
        """How a score adds up, such as "(4 + 1×3 + 1) × 2 + 5", or "5 letters" where only length counts."""
        letters, word_factors, length = self._terms(board, path, word)
        if not self.values:
            return f"{length} letters"
        summed = " + ".join(f"{value}×{factor}" if factor > 1 else str(value) for value, factor in letters)
        factors = [*word_factors, self.length_percent(length) / 100]
        rest = "".join(f" × {factor:g}" for factor in factors if factor != 1)
        rest += f" + {points}" if (points := self.length_points(length)) else ""
        return f"({summed}){rest}" if rest else summed

    def board(self, board: BoardLike) -> Board:
        """A board as it is played here: in this language's letters, and with each Q as QU if `qu` says so."""
        given = as_board(dotted_tiles(sized(board, self), self.language), self.qu, self.one_row)
        game = next((MARKS[name].games[0] for name in given.marks if name not in BONUSES), given.game)
        if game not in RULES_GAMES:
            raise InputError(
                f"This is a {games.GAMES[game].title} board, which has its own solver.",
                f"Use `workbench {game} solve`, or in Python pass its `rows` to take only its letters.",
            )
        if not (letters := "".join(map("".join, given.tiles))).isascii():
            self.language.fold_letters(letters)  # together they show their language better than one tile
        tiles = tuple(tuple(map(self.tile, row)) for row in given.tiles)
        return replace(given, tiles=tiles, game=self.game, rules=self)

    def tile(self, tile: str) -> str:
        """A tile as it is played here."""
        folded = self.language.fold_letters(tile)
        return "QU" if self.qu and folded == "Q" else folded

    def in_language(self, language: Language) -> "Rules":
        """These rules for words of this language. Dice, odds and risky words belong to their own."""
        if language is self.language:
            return self
        if language == self.language:
            return replace(self, language=language)
        qu = self.qu and language.is_word("QU")
        return replace(
            self, language=language, qu=qu, dice=(), odds={}, most_alike=None, risky_above=UNRANKED
        )

    def _letter_value(self, letter: str) -> int:
        return self.values.get(letter, self.values.get(unicodedata.normalize("NFD", letter)[0], 1))

    def _terms(
        self, board: BoardLike, path: Iterable[CellLike], word: str | None
    ) -> tuple[list[tuple[int, int]], list[int], int]:
        """Each tile's value and letter factor, each tile's word factor, and the word's length."""
        board = board if isinstance(board, Board) else self.board(board)
        board = board.with_qu() if self.qu and board.rules is not self else board
        cells = board.path(path)
        factors = [self.factors(board, cell) for cell in cells]
        letters = [(self.value_at(board, cell), own) for cell, (own, _) in zip(cells, factors, strict=True)]
        return letters, [whole for _, whole in factors], len(word or board.spell(cells))

    def __hash__(self) -> int:
        return hash((self.source, self.shortest, self.qu))

    def __repr__(self) -> str:
        return f"<Rules of {self.title}>"

    def _table(self) -> Table:
        rows = [
            ("shortest word", counted(self.shortest, "letter")),
            ("a word's tiles", _MOVES[self.moves]),
            ("points by length", _from_length(self.points)),
            ("each further letter", self.further_points),
            ("letter values", _by_value(self.values)),
            ("an either-or tile", self.either_value),
            ("a tile of several letters", self.long_tile_extra and f"their sum and {self.long_tile_extra}"),
            ("multipliers by length", _from_length(self.multipliers)),
            ("bonuses", ", ".join(map(str.upper, self.bonuses))),
            ("Q", self.qu and "the QU tile"),
            ("risky words", self.risky_above < UNRANKED and f"those of rarity above {self.risky_above}"),
            ("shapes", ", ".join(self.shapes)),
            ("dealt", f"from {len(self.dice)} dice" if self.dice else "by letter odds"),
            ("a round", f"{self.seconds:g} seconds"),
        ]
        return Table([self.title, ""], [(name, str(value)) for name, value in rows if value])


def _at_length(table: Mapping[int, T], length: int, below: T) -> T:
    """An entry holds from its length until the next one."""
    reached = [start for start in table if start <= length]
    return table[max(reached)] if reached else below


def _from_length(entries: Mapping[int, float]) -> str:
    return ", ".join(f"{value:,} from {length}" for length, value in sorted(entries.items()))


def _by_value(values: Mapping[str, int]) -> str:
    groups = groupby(sorted(values, key=values.__getitem__), values.__getitem__)
    return ", ".join(f"{''.join(map(typed, tiles))} {value}" for value, tiles in groups)


RulesLike = Rules | StrPath | None


def as_rules(rules: RulesLike = None) -> Rules:
    """What a `rules` argument means: a preset's name, a TOML file, or the name of one in the user's folder.

    With none named, they are Word Hunt's.
    """
    if isinstance(rules, Rules):
        return rules
    if rules is None:
        return _preset("wordhunt")
    path, name = as_path(rules), games.plain_name(rules)
    if path.suffix.lower() == ".toml" or isinstance(rules, os.PathLike):
        return _read(path)
    shipped, own = games.preset_files(), games.own_rules_files()
    if name in shipped and name not in own:
        return _preset(name)
    if name in own or os.path.isfile(path):  # noqa: PTH113
        return _read(own.get(name, path))
    raise InputError(
        f"{rules!r} names no rules.", f"Choose from {', '.join([*shipped, *own])}, or name a TOML file."
    )


class Setup(NamedTuple):
    """Rules and a lexicon that are in the same language."""

    rules: Rules
    lexicon: Lexicon

    @property
    def risky_above(self) -> int:
        """The rarity above which the game is likely to refuse a word. A user's own list has no such word."""
        return self.rules.risky_above if self.lexicon.is_default else UNRANKED

    def is_risky(self, word: str) -> bool:
        """Whether the game is likely to refuse this word of the list."""
        return self.lexicon.rarity(word) > self.risky_above


def rules_and_words(
    rules: RulesLike = None,
    lexicon: LexiconLike = None,
    language: LanguageLike = None,
    *,
    board: object = None,
    qu: bool = False,
    min_length: int | None = None,
    common: bool = False,
) -> Setup:
    """What a call's arguments mean, settled once at its start.

    The language is the one named, or else the lexicon's, or else that of the rules. English is only their
    default, so the board's own language comes before that. `qu` and `min_length` then change the rules.
    """
    rules = rules_for(board, rules)
    if language is None and not isinstance(lexicon, Lexicon):
        language = language_for(board, rules)
    lexicon = as_lexicon(lexicon, rules.dictionary, common, language)
    rules = rules.in_language(lexicon.language)
    if min_length is not None:
        rules = replace(rules, shortest=check_size("The minimum length", min_length, MAX_CELLS))
    return Setup(replace(rules, qu=True) if qu else rules, lexicon)


def language_for(board: object, rules: Rules) -> Language:
    """The language when none is named: that of the rules, or if that is English the board's own."""
    own = getattr(getattr(board, "board", board), "rules", None)
    return own.language if own and rules.language.code == "en" else rules.language


def rules_for(board: object, rules: RulesLike = None) -> Rules:
    """The rules that are named, or else those that come with the board, or else the default for its marks."""
    if rules is None:
        rules = getattr(getattr(board, "board", None), "rules", None) or getattr(board, "rules", None)
    if rules is None and isinstance(board, Board) and board.game == "grid":
        return default_rules(board.bonuses or board.values)
    return as_rules(rules)


def default_rules(bonuses: Collection[object]) -> Rules:
    """Those of a typed board: Word Hunt's, or if it has bonuses or values Ruzzle's, which count them all."""
    return as_rules("ruzzle" if bonuses else None)


def presets() -> list[Rules]:
    """The shipped rules, the default first."""
    default = as_rules().name
    return sorted(map(_preset, games.preset_files()), key=lambda rules: (rules.name != default, rules.name))


def presets_counting(board: Board) -> list[str]:
    """The names of the presets that count all of a board's bonuses and values."""
    valued = (rules for rules in presets() if rules.values or not board.values)
    return [rules.name for rules in valued if board.bonuses.keys() <= rules.bonuses.keys()]


def rules_names() -> list[str]:
    """The names that `as_rules` knows: the presets, then the files in the user's `rules` folder."""
    return list(dict.fromkeys([*(rules.name for rules in presets()), *games.own_rules_files()]))


def rules_titles() -> dict[str, str]:
    """The title of each preset and of each of the user's rules, by name."""
    return {name: _title(name) for name in rules_names()}


def _title(rules: str) -> str:
    """A file with a mistake in it is still offered: choosing it says what is wrong."""
    try:
        return as_rules(rules).title
    except InputError:
        return rules


def sized(board: Any, rules: Rules) -> Any:
    """Letters typed in one run get the usual board's size before them, if they fill it and it is oblong."""
    if isinstance(board, str) and (letters := board.strip()).isalpha():
        usual = as_shape(None, rules)
        if usual.height != usual.width and len(letters) == usual.height * usual.width:
            return f"{usual.height}x{usual.width} {letters}"
    return board


def as_shape(shape: str | Board | None, rules: Rules) -> Board:
    """What a `shape` argument means: text for `parse_shape`, a board, or for None the rules' first."""
    if isinstance(shape, Board):
        return shape
    named = {**as_rules().shapes, **rules.shapes}
    return Board(parse_shape(next(iter(rules.shapes)) if shape is None else shape, named))


@cache
def _preset(name: str) -> Rules:
    path = games.preset_files()[name]
    return Rules(name, name, **parse_rules(path.read_text("utf-8"), path, {}))


def _read(path: Path) -> Rules:
    return Rules(path.stem, str(path.absolute()), **parse_rules(read_text(path), path, as_rules().shapes))
