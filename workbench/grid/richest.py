"""The search for the richest board."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from workbench.core.chunks import Progress, in_chunks, progress_bar
from workbench.core.errors import InputError
from workbench.core.options import check_seed
from workbench.core.threads import cores, stop_point
from workbench.core.wording import counted
from workbench.grid.board import Board
from workbench.grid.cell import Cell
from workbench.grid.deals import Dealer
from workbench.grid.draw.board import captioned
from workbench.grid.fast.annealing import Annealer
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.scorer import Scorer
from workbench.grid.planting import Laid, held_words, plant
from workbench.grid.rules import Rules, RulesLike, Setup, rules_and_words
from workbench.grid.tile import HOLE
from workbench.lexicon import LanguageLike, LexiconLike
from workbench.ui.table import Table, Tabular, beside

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_log = logging.getLogger(__name__)

KEPT = 10

_POPULATION = 128
_TILES_IN_ALL = 4000
_SECONDS_TO_PLANT = 0.5  # after which the boards of a population share one layout of the held words


class Scored(NamedTuple):
    """A board, and the points of all its words."""

    board: Board
    total: int


@dataclass(frozen=True, repr=False)
class Best(Tabular):
    """What `best` gives.

    Attributes:
        boards: The ten richest boards found, best first. None is another one turned or mirrored, or, where
            tiles need not touch, shuffled.
        history: The seconds and the total of each new record.
        rules: The rules that were used.
        tried: How many changes to a board were tried.
        seconds: How long it took.
        stopped: Whether Ctrl-C ended the search.
    """

    boards: tuple[Scored, ...]
    history: tuple[tuple[float, int], ...]
    rules: Rules
    tried: int
    seconds: float
    stopped: bool = False

    @property
    def board(self) -> Board:
        """The richest board found."""
        return self.boards[0].board

    @property
    def total(self) -> int:
        """That board's points."""
        return self.boards[0].total

    def plot(self) -> "Figure":
        """The record against time."""
        from workbench.grid.draw.plots import plot_best

        return plot_best(self)

    def _table(self) -> Table:
        caption = f"The richest of {self.tried:,} tries in {self.seconds:,.0f} s"
        return Table(Scored._fields, ((str(board), total) for board, total in self.boards), caption)

    def __repr__(self) -> str:
        return f"<Best found: {self.board}, {counted(self.total, 'point')}>"

    def _repr_html_(self) -> str:
        return beside(captioned(self.board, counted(self.total, "point")), self._table().to_html())


def best(
    rules: RulesLike = None,
    lexicon: LexiconLike = None,
    *,
    language: LanguageLike = None,
    shape: str | Board | None = None,
    seconds: float = 10,
    seed: int | None = None,
    dice: bool = False,
    holding: str | Iterable[str] = (),
    min_length: int | None = None,
    common: bool = False,
    progress: Progress | bool = True,
) -> Best:
    """The richest board that all cores can find in some seconds, starting from random ones.

    It tries single letters and the tiles that the rules deal, and places no bonuses of its own. It proves
    nothing: a longer search may find a richer board. Ctrl-C, or a notebook's Stop button, ends the search
    early and gives the best so far.

    Args:
        seconds: How long to search.
        seed: Fixes the random choices, though not how many of them fit in the time.
        dice: Whether to keep to boards that the rules' dice can show.
        holding: A word or several that the board must hold.
        progress: False for no bar, or a function that is told the seconds gone and allowed.

    The other arguments are those of `solve` and `deal`.

    Examples:
        >>> wb.best("boggle", ["cat", "cats", "scat"], shape="2x2", seconds=0.2).total
        3
    """
    if not (isinstance(seconds, Real) and 0 < float(seconds) < math.inf):
        raise InputError(f"The search takes a number of seconds above 0, not {seconds!r}.")
    setup = rules_and_words(rules, lexicon, language, min_length=min_length, common=common)
    starts = _Starts(setup, shape, dice, held_words(holding))
    seeds = np.random.SeedSequence(check_seed(seed)).spawn(cores())
    starts.draw(1, np.random.default_rng(0))  # what is impossible is refused before the wait
    scorer = Scorer(setup, template=starts.empty.template)
    population = min(_POPULATION, _TILES_IN_ALL // len(starts.empty.template.cells))
    if not dice and scorer.has_wildcard(starts.empty.tiles):
        scorer.by_wildcard(starts.empty)  # it is compiled before the clock starts
    records = _Records(starts.empty)

    def search(worker: slice) -> None:
        rng = np.random.default_rng(seeds[worker.start])
        while not records.history or records.clock() < seconds:
            _cool(Annealer(*starts.draw(population, rng), scorer, starts.allows, rng), records, seconds)

    with progress_bar("s", progress) as advance:
        allowed = math.ceil(seconds)
        try:
            in_chunks(
                search,
                len(seeds),
                1,
                waiting=lambda: advance(min(int(records.clock()), allowed), allowed),
            )
        except KeyboardInterrupt:
            if not records.history:
                raise
            _log.warning("Stopped early. This is the best so far.")
            return replace(records.result(setup.rules), stopped=True)
    return records.result(setup.rules)


def _cool(annealer: Annealer, records: "_Records", deadline: float) -> None:
    start = records.clock()

    def time_used() -> float:
        return (records.clock() - start) / (deadline - start) if start < deadline else 1

    records.offer(annealer.codes, annealer.totals)
    for _ in annealer.run(time_used):
        records.offer(annealer.codes, annealer.totals)
        stop_point()


class _Starts:
    """Random boards to start from, which meet the conditions."""

    def __init__(self, setup: Setup, shape: str | Board | None, dice: bool, held: list[str]) -> None:
        rules, lexicon = setup
        if dice and not rules.dice:
            raise InputError(f"{rules.title} has no dice in {rules.language.name}.", "Search without them.")
        self._rules, self._held = rules, held
        dealer = Dealer(setup, shape)
        # Boards of the list's own letters hold some word from the start, however short the list is.
        self._dealer = dealer if dice else Dealer(Setup(replace(rules, dice=(), odds={}), lexicon), shape)
        tiles = (HOLE, *sorted({*dealer.tiles, *map(rules.tile, rules.language.alphabet)} - {HOLE}))
        self.empty = replace(Batch.of([dealer.template]), tiles=tiles)
        self._dice = list(dealer.dice) * math.ceil(len(dealer.places) / len(dealer.dice)) if dice else []
        self.allows: Callable[[bytes], bool] | None = (
            lru_cache(100_000)(self._can_be_rolled) if dice else None
        )

    def draw(self, boards: int, rng: Generator) -> tuple[Batch, NDArray[np.bool_]]:
        """The boards, and which of their cells hold the given words."""
        dealt = self._dealer.draw(boards, rng)
        codes = np.array([*map(self.empty.tiles.index, dealt.tiles)], np.uint8)[dealt.codes]
        fixed, template = np.zeros(codes.shape, bool), self.empty.template
        laid: Laid = {}
        enough = time.perf_counter() + _SECONDS_TO_PLANT
        for board in range(boards if self._held else 0):
            if not laid or time.perf_counter() < enough:
                laid = plant(template, self._held, self._rules, rng)[1]
            places = [row * template.width + column for row, column in laid]
            if self._dice:
                codes[board, np.setdiff1d(self._dealer.places, places)] = self._roll_rest(laid.values(), rng)
            codes[board, places], fixed[board, places] = [*map(self.empty.tiles.index, laid.values())], True
        return replace(self.empty[np.zeros(boards, int)], codes=codes), fixed

    def _roll_rest(self, tiles: Iterable[str], rng: Generator) -> list[int]:
        spare = spare_dice(self._dice, tiles)
        if spare is None:
            raise InputError(f"The dice can't show {', '.join(self._held).upper()}.", "Choose another word.")
        wanted = len(self._dealer.places) - (len(self._dice) - len(spare))
        return [
            self.empty.tiles.index(rng.choice(spare[die])) for die in rng.permutation(len(spare))[:wanted]
        ]

    def _can_be_rolled(self, codes: bytes) -> bool:
        return spare_dice(self._dice, (self.empty.tiles[code] for code in codes if code)) is not None


class _Records:
    """The richest boards that any thread has seen."""

    def __init__(self, empty: Batch) -> None:
        self._empty, self._marks = empty, _marks(empty.template)
        self._symmetries = _symmetries(empty.template, self._marks)
        self._totals: dict[bytes, int] = {}
        self._least, self._tried = -1, 0
        self._lock, self._start = threading.Lock(), time.perf_counter()
        self.history: list[tuple[float, int]] = []

    def clock(self) -> float:
        return time.perf_counter() - self._start

    def offer(self, codes: NDArray[np.uint8], totals: NDArray[np.int64]) -> None:
        with self._lock:
            self._tried += len(totals)
            for board in np.flatnonzero(totals > self._least):
                self._totals[self._key(codes[board])] = int(totals[board])
            if len(self._totals) > KEPT:
                self._totals = dict(self._ranked())
                self._least = min(self._totals.values())
            if not self.history or totals.max() > self.history[-1][1]:
                self.history.append((self.clock(), int(totals.max())))

    def result(self, rules: Rules) -> Best:
        boards = (
            Scored(replace(self._empty, codes=np.frombuffer(codes, np.uint8)[None]).board(0), total)
            for codes, total in self._ranked()
        )
        return Best(tuple(boards), tuple(self.history), rules, self._tried, self.clock())

    def _key(self, codes: NDArray[np.uint8]) -> bytes:
        """The same for a board's turns and mirrors, or where tiles need not touch, for any order of them."""
        if self._empty.template.moves != "any":
            return min(map(bytes, codes[self._symmetries]))
        ordered = np.empty_like(codes)
        ordered[np.argsort(self._marks, kind="stable")] = codes[np.lexsort((codes, self._marks))]
        return bytes(ordered)

    def _ranked(self) -> list[tuple[bytes, int]]:
        return sorted(self._totals.items(), key=lambda item: (-item[1], item[0]))[:KEPT]


def _marks(template: Board) -> NDArray[np.str_]:
    """Each cell's bonus, or that it is a hole."""
    cells = map(Cell._make, np.ndindex(template.height, template.width))
    return np.array([HOLE if template[cell] == HOLE else template.bonus(cell) for cell in cells])


def _symmetries(template: Board, marks: NDArray[np.str_]) -> NDArray[Any]:
    """The turns and mirrors that leave the holes and bonuses in place, each as an order of the cells."""
    numbers = np.arange(marks.size).reshape(template.height, template.width)
    turned = [np.rot90(side, turns) for side in (numbers, numbers.T) for turns in range(4)]
    return np.array(
        [t.ravel() for t in turned if t.shape == numbers.shape and (marks[t.ravel()] == marks).all()]
    )


def spare_dice(dice: Sequence[Sequence[str]], tiles: Iterable[str]) -> list[Sequence[str]] | None:
    """The dice left when each tile has one of its own that shows it, or None if that can't be."""
    shows: dict[int, str] = {}

    def place(tile: str, tried: set[int]) -> bool:
        """Take a free die, or else one whose tile can move to another."""
        fitting = [die for die, sides in enumerate(dice) if tile in sides]
        for die in sorted(fitting, key=shows.__contains__):
            if die not in tried:
                tried.add(die)
                if die not in shows or place(shows[die], tried):
                    shows[die] = tile
                    return True
        return False

    if not all(place(tile, set()) for tile in tiles):
        return None
    return [sides for die, sides in enumerate(dice) if die not in shows]
