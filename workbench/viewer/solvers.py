"""Each kind of game that the viewer and the phone can solve.

A game that a rules file describes needs no code here. A game with a search of its own is a subclass of
`Solver`, which `solver_for` chooses.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, ClassVar, NotRequired, TypedDict

from workbench import grid, spellcast, strands
from workbench.core import games
from workbench.core.errors import InputError
from workbench.grid import BONUSES, MAX_CELLS, Board, Mark, Path, PlayList, Rules, RulesLike, marks_of
from workbench.grid.draw.board import draw_board, draw_swaps
from workbench.grid.rules import sized
from workbench.grid.typed import dotted_tiles
from workbench.lexicon import Language, Lexicon, as_language, listed_languages
from workbench.lexicon.language import languages_with
from workbench.lexicon.shipped import is_listed
from workbench.spellcast.board import as_board as as_spellcast_board
from workbench.spellcast.draw.results import gems_change
from workbench.spellcast.plays import plays_as_json
from workbench.spellcast.rules import MAX_GEMS, MAX_SWAPS, ROUNDS, STARTING_GEMS, SWAP_COST
from workbench.strands.solutions import solutions_as_json
from workbench.strands.solver import MAX_COUNT
from workbench.ui.settings import Setting, values_of
from workbench.ui.svg import Svg

GameRules = Rules | str
"""Rules as their file has them, or the name of a game in `OWN_SOLVERS`."""

AnyPlays = PlayList[Any]

_HIDE_OBSCURE = Setting("common", "Hide obscure", False)


class ListedPlay(TypedDict):
    """A play for a page. `swaps` is the SVG of its new letters, and `swapped` their places in the word."""

    word: str
    score: int
    path: Path
    route: str
    obscure: bool
    risky: NotRequired[bool]
    length: int
    breakdown: NotRequired[str]
    swaps: NotRequired[str]
    swapped: NotRequired[list[int]]
    swapCount: NotRequired[int]
    changes: NotRequired[str]
    gems: NotRequired[str]
    netGems: NotRequired[int]


class Column(TypedDict):
    """A column of the list of words, which shows one field of `ListedPlay` and sorts by another."""

    title: str
    shows: str
    sortsBy: str
    descending: bool


class AdviceRow(TypedDict):
    name: str
    play: ListedPlay | None
    cells: list[str]


class AdviceTable(TypedDict, total=False):
    reason: str
    headings: list[str]
    options: list[AdviceRow]


@dataclass(frozen=True)
class Solver(ABC):
    """A game with its rules, language, words and settings all decided. `solver_for` makes one.

    Attributes:
        own_words: The user's list, in place of the game's dictionary.
        chosen: The settings that the user has changed, of any game.
    """

    columns: ClassVar[Sequence[Column]]
    lists_every_word: ClassVar[bool] = True
    takes_long_tiles: ClassVar[bool] = False
    only_language: ClassVar[str | None] = None
    puzzle_settings: ClassVar[Sequence[Setting]] = ()
    """What the player can say of one board, in a game that has one answer and no list of words."""

    game: str
    title: str
    language: Language
    own_words: Lexicon | None
    chosen: Mapping[str, Any]

    @property
    @abstractmethod
    def shapes(self) -> Mapping[str, Board]:
        """A board of each usual shape, by name."""

    @property
    @abstractmethod
    def marks(self) -> Mapping[int, Mark]:
        """The marks that count, by the number key that toggles each."""

    @property
    @abstractmethod
    def settings(self) -> Sequence[Setting]:
        """Its settings. One with no label has no control."""

    @abstractmethod
    def board(self, board: Board) -> Board:
        """Any board as this game plays it. Raises `InputError` if the game has no such tiles."""

    @abstractmethod
    def solve(self, board: Board, through: Sequence[grid.Cell] = ()) -> AnyPlays:
        """The plays to list for what `board` gave, best first, each through all of these tiles."""

    @abstractmethod
    def as_json(self, plays: Any) -> dict[str, Any]:
        """The phone server's JSON for these plays."""

    @cached_property
    def values(self) -> dict[str, Any]:
        """The value of each setting."""
        return values_of([*self.settings, *self.puzzle_settings], self.chosen)

    @property
    def dictionary(self) -> str:
        """The name that this game's word edits are kept under."""
        return self.game

    @property
    def words(self) -> Lexicon:
        """The user's list, or else the game's dictionary as it is now."""
        return Lexicon.default(self.dictionary, self.language) if self.own_words is None else self.own_words

    @property
    def languages(self) -> dict[str, str]:
        """The names of those that can be chosen, by code."""
        if self.own_words is not None:
            return {self.language.code: f"{self.language.name} (your list)"}
        others = [] if self.only_language else listed_languages()
        return {each.code: each.name for each in (*others, self.language)}

    def check_language(self, board: Board) -> None:
        """Raises `InputError`, with a way out, if the board can't be solved in this language."""
        language = self.language
        if foreign := language.foreign_letters("".join(map(board.tile, board.cells))):
            fitting = [f"{each.name} ({each.code})" for each in languages_with(foreign)]
            elsewhere = f", but it is in {', '.join(fitting)}" if fitting else ""
            raise InputError(
                f"{foreign[0]} is not a letter in {language.name}{elsewhere}.",
                f"Correct the tile, or choose the language. One not on offer needs {_own_list('CODE')}",
            )
        if self.own_words is None and not is_listed(language):
            way_out = f"Choose another language, or start again with {_own_list(language.code)}"
            raise InputError(f"No word list ships for {language.name}.", way_out)

    def tile_values(self, board: Board) -> Mapping[grid.Cell, int]:
        """What each tile is worth, in a game that lets the user change that."""
        return {}

    def counted_marks(self, board: Board) -> dict[str, frozenset[grid.Cell]]:
        return {mark.name: board.marks[mark.name] for mark in self.marks.values() if mark.name in board.marks}

    def parse(self, typed: Any) -> Board:
        return Board.parse(typed)

    def draw(self, board: Board, **details: Any) -> Svg:
        played = self.board(board)
        return draw_board(played, coordinates=True, rules=played.rules, **details)

    def describe(self, plays: Any, play: Any) -> ListedPlay:
        return {
            "word": play.word,
            "score": play.score,
            "path": play.path,
            "route": play.route,
            "obscure": play.obscure,
            "length": len(play.word),
        }

    def families(self, plays: Any) -> list[Sequence[str]]:
        """The words in the order to play them, in groups that belong together."""
        return [[word] for word in plays.words]

    @property
    def advises(self) -> bool:
        """Whether there is more to choose than a word, so that `advise` is to be called."""
        return False

    def advise(self, board: Board) -> tuple[Any, AdviceTable]:
        """The game's own advice, and the same for the page."""
        return None, {}


@dataclass(frozen=True)
class RulesSolver(Solver):
    """A game that a rules file describes."""

    columns = (Column(title="Length", shows="length", sortsBy="length", descending=True),)
    takes_long_tiles = True

    rules: Rules

    @property
    def dictionary(self) -> str:
        return self.rules.dictionary

    @property
    def shapes(self) -> Mapping[str, Board]:
        return {name: grid.as_shape(name, self.rules) for name in self.rules.shapes}

    @property
    def marks(self) -> Mapping[int, Mark]:
        return {key: mark for key, mark in enumerate(BONUSES.values(), 2) if mark.name in self.rules.bonuses}

    @property
    def settings(self) -> Sequence[Setting]:
        shortest = self.rules.shortest
        lengths = _numbers(shortest, max(shortest + 2, 8))
        qu = [Setting("qu", "QU tile", self.rules.qu)] if self.game == "wordhunt" else []
        return [
            Setting("min_length", "Shortest", shortest, 1, MAX_CELLS, choices=lengths),
            *qu,
            _HIDE_OBSCURE,
        ]

    def parse(self, typed: Any) -> Board:
        """A typed Q stays a Q in the draft, so that the QU switch can be turned off again."""
        typed = dotted_tiles(sized(typed, self.rules), self.language)
        return Board(grid.parse_tiles(typed, self._played_rules.qu, self._played_rules.one_row))

    def board(self, board: Board) -> Board:
        played = replace(board, marks=self.counted_marks(board), game=self.game, rules=self._played_rules)
        return played.with_qu() if self._played_rules.qu else played

    def tile_values(self, board: Board) -> Mapping[grid.Cell, int]:
        return self.rules.values_on(self.board(board))

    def solve(self, board: Board, through: Sequence[grid.Cell] = ()) -> grid.Plays:
        shortest, common = self.values["min_length"], self.values["common"]
        return grid.solve(board, self.words, min_length=shortest, common=common, through=through)

    def as_json(self, plays: grid.Plays) -> dict[str, Any]:
        return grid.plays_as_json(plays)

    def describe(self, plays: grid.Plays, play: grid.Play) -> ListedPlay:
        return {**super().describe(plays, play), "breakdown": plays.breakdown(play), "risky": play.risky}

    def families(self, plays: grid.Plays) -> list[Sequence[str]]:
        return [family.words for family in plays.families()]

    @cached_property
    def _played_rules(self) -> Rules:
        return replace(self.rules, qu=self.values.get("qu", self.rules.qu))


def _numbers(first: int, last: int) -> dict[int, str]:
    return {number: str(number) for number in range(first, last + 1)}


class StrandsSolver(RulesSolver):
    """Strands, whose plays are the words of its likeliest cover."""

    puzzle_settings = (
        Setting("found", "Found", ""),
        Setting("wrong", "Wrong", ""),
        Setting(
            "count", "How many", None, 1, MAX_COUNT, choices={None: "not known"} | _numbers(2, MAX_COUNT)
        ),
        Setting("clue", "Clue", ""),
    )

    @property
    def settings(self) -> Sequence[Setting]:
        return []

    def solve(self, board: Board, through: Sequence[grid.Cell] = ()) -> Any:
        """A slip in the words that the player has typed is told beside them, and costs no answer."""
        solve = partial(strands.solve, board, self.words, limit=1, **self.values)
        try:
            return solve().best
        except InputError as error:
            return replace(solve(found=(), wrong=()).best, note=f"{error} Found and Wrong are not in use.")

    def as_json(self, plays: Any) -> dict[str, Any]:
        return solutions_as_json(strands.Solutions(plays))


class SpellCastSolver(Solver):
    """SpellCast, with its swaps and its advice on gems."""

    columns = (
        Column(title="Swaps", shows="swapCount", sortsBy="swapCount", descending=False),
        Column(title="Gems", shows="gems", sortsBy="netGems", descending=True),
    )
    lists_every_word = False
    only_language = "en"

    @property
    def shapes(self) -> Mapping[str, Board]:
        return {"5x5": Board.parse("A" * 25)}

    @property
    def marks(self) -> Mapping[int, Mark]:
        """The gem comes first, which gives DL and TL the keys that they have in other games."""
        return dict(enumerate(sorted(marks_of(self.game), key=lambda mark: mark.name != "gem"), 1))

    @property
    def settings(self) -> Sequence[Setting]:
        rounds = {None: "no round"} | {number: f"round {number}" for number in range(1, ROUNDS + 1)}
        gems_label, swaps = "Gems held" if self.advises else "", _numbers(0, self._most_swaps)
        return [
            Setting("swaps", "Swaps", 0, 0, MAX_SWAPS, choices=swaps, buttons=True, takes_digits=True),
            _HIDE_OBSCURE,
            Setting("round", "Advice for", None, 1, ROUNDS, choices=rounds),
            Setting("gems", gems_label, STARTING_GEMS, 0, MAX_GEMS, choices=_numbers(0, MAX_GEMS)),
            Setting("limit", "", 50, 1),
        ]

    @cached_property
    def values(self) -> dict[str, Any]:
        values = values_of(self.settings, self.chosen)
        return values | {"swaps": min(values["swaps"], self._most_swaps)}

    @property
    def _most_swaps(self) -> int:
        """In a round, as many as the gems pay for."""
        gems = self.chosen.get("gems")
        return (STARTING_GEMS if gems is None else gems) // SWAP_COST if self.advises else MAX_SWAPS

    @property
    def words(self) -> Lexicon:
        """Obscure words go before the search, or they would take the places of the best common ones."""
        return super().words.common() if self.values["common"] else super().words

    def board(self, board: Board) -> Board:
        return as_spellcast_board(Board(board.tiles, self.counted_marks(board)))

    def solve(self, board: Board, through: Sequence[grid.Cell] = ()) -> spellcast.Plays:
        swaps, limit = self.values["swaps"], self.values["limit"]
        return spellcast.solve(board, self.words, swaps=swaps, limit=limit, through=through)

    def as_json(self, plays: spellcast.Plays) -> dict[str, Any]:
        return plays_as_json(plays)

    def describe(self, plays: object, play: spellcast.Play) -> ListedPlay:
        return {
            **super().describe(plays, play),
            "breakdown": play.breakdown,
            "swaps": draw_swaps(play.board, play.swaps),
            "swapped": [place for place, cell in enumerate(play.path) if cell in play.swaps],
            "swapCount": len(play.swaps),
            "changes": play.changes,
            "gems": gems_change(play),
            "netGems": play.gems_gained - play.gems_spent,
        }

    @property
    def advises(self) -> bool:
        return self.chosen.get("round") is not None

    def advise(self, board: Board) -> tuple[spellcast.Advice, AdviceTable]:
        advice = spellcast.advise(board, self.words, round=self.values["round"], gems=self.values["gems"])
        rows = [
            AdviceRow(
                name=option.name,
                play=self.describe(advice, option.play) if option.play else None,
                cells=[
                    str(option.play.score if option.play else "–"),
                    str(option.gems),
                    f"{option.expected:.1f}",
                ],
            )
            for option in advice.options
        ]
        return advice, {
            "reason": advice.reason,
            "headings": ["Now", "Gems left", "By the end"],
            "options": rows,
        }


OWN_SOLVERS: Mapping[str, type[Solver]] = {"spellcast": SpellCastSolver}
"""The games that no rules file can describe, by their names in core/games.py."""


def as_game_rules(rules: RulesLike) -> GameRules:
    """What a `rules` argument means here: what it means to `wb.solve`, or any board game by name."""
    name = games.plain_name(rules) if isinstance(rules, str) else ""
    return name if name in OWN_SOLVERS else grid.as_rules("boggle" if name == "grid" else rules)


def solver_for(
    rules: GameRules,
    language: Language | None = None,
    own_words: Lexicon | None = None,
    chosen: Mapping[str, Any] | None = None,
) -> Solver:
    """The solver of a game, in this language if it can be played in it, and else in its own."""
    if isinstance(rules, Rules):
        language = language or rules.language
        by_rules = StrandsSolver if rules.source == "strands" else RulesSolver
        return by_rules(
            rules.game, rules.title, language, own_words, chosen or {}, rules.in_language(language)
        )
    kind = OWN_SOLVERS[rules]
    language = as_language(kind.only_language or language)
    return kind(rules, games.named(rules).title, language, own_words, chosen or {})


def default_solvers() -> list[Solver]:
    """One solver of each kind. Between them they have every setting."""
    return [solver_for(grid.as_rules()), *map(solver_for, OWN_SOLVERS)]


def _own_list(code: str) -> str:
    return (
        f'a list of your own: wb.BoardViewer(lexicon="words.txt", language="{code}"), '
        f"or workbench phone --words words.txt --language {code}."
    )
