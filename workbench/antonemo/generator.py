"""Making puzzles: for a date, a seed or a run of days.

The method "walk" is the original game's: play random words until three quarters of the alphabet is active,
and draw a target from those letters. The method "par" draws starts and targets until the par is one that is
wanted, and prefers puzzles that everyday words solve on par.
"""

import datetime
import logging
import secrets
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING, Literal, NamedTuple

from workbench.antonemo.lists import CACHED_MODES, AntonymList, AntonymsLike, as_antonyms
from workbench.antonemo.puzzle import Puzzle
from workbench.antonemo.search import shortest_path
from workbench.antonemo.solver import moves_of
from workbench.antonemo.walk import SeededDraws, walk_from
from workbench.antonemo.words import MIN_LETTERS, rarity
from workbench.core.chunks import Progress, progress_bar
from workbench.core.errors import InputError
from workbench.core.options import check_seed, whole_number
from workbench.core.wording import counted, printable
from workbench.lexicon import COMMON, EVERYDAY, UNRANKED, LanguageLike, is_offensive
from workbench.lexicon.language import MAX_ALPHABET
from workbench.ui.table import Table, Tabular

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Method = Literal["par", "walk"]
DateLike = datetime.date | str | None

EASY_PARS, HARD_PARS = range(2, 4), range(4, 9)
CYCLE_DAYS = 400
"""The targets are split into this many groups, one for each day, so that none comes twice in a year."""

_STARTS_FOR_THE_DAY, _STARTS_FOR_ANY_TARGET = 300, 1_000
_LEAST_STARTS = 300
_USUAL_WORDS = 10_000
_TARGETS_PER_START = 2

_log = logging.getLogger(__name__)


class _Pool(NamedTuple):
    """What a list's puzzles are made from, in one mode."""

    starts: list[int]
    """Sets of letters, from the fewest first moves to the most."""
    targets: list[str]


@lru_cache(maxsize=CACHED_MODES)
def _pool(antonyms: AntonymList, hard: bool) -> _Pool:
    mode, moves, words = antonyms.mode(hard), moves_of(antonyms, hard), _target_words(antonyms, hard)
    starts = {moves.bits(word) for word in words if moves.bits(mode[word] or "") & ~moves.bits(word)}
    narrowest = sorted(starts, key=lambda start: (len(moves.useful(start)), start))
    return _Pool(narrowest, list(SeededDraws("calendar").shuffled(words)))


def _target_words(antonyms: AntonymList, hard: bool) -> list[str]:
    """The inoffensive words that have an antonym: the commonest of 3 letters or more, if those are enough."""
    language = antonyms.language
    paired = sorted(w for w, other in antonyms.mode(hard).items() if other and not is_offensive(w, language))
    rarities = {word: rarity(word, language) for word in paired if len(word) >= MIN_LETTERS}
    tiers = ([word for word in rarities if rarities[word] <= n] for n in (20, EVERYDAY, COMMON, UNRANKED))
    enough = min(2 * CYCLE_DAYS, 0.8 * len(paired))
    return next((tier for tier in tiers if len(tier) >= enough), paired)


def daily(
    date: DateLike = None,
    antonyms: AntonymsLike = None,
    *,
    hard: bool = False,
    method: Method = "par",
    progress: Progress | bool = True,
    language: LanguageLike = None,
) -> Puzzle:
    """The puzzle of a day. It is the same on every machine for a date, a list and a mode.

    A target is a common word that has an antonym, and a year's targets hardly repeat. `date` is a date, or
    text such as "2027-03-14"; by default today, by the local clock. The other arguments are `generate`'s.

    Examples:
        >>> wb.antonemo.daily("2027-03-14").target
        'UNPOPULAR'
    """
    date, antonyms, hard = _parse_date(date), as_antonyms(antonyms, language), bool(hard)
    targets = _pool(antonyms, hard).targets
    groups = max(1, min(CYCLE_DAYS, len(targets)))
    # The two modes are half a cycle apart, so that one doesn't give away the other.
    preferred = targets[(date.toordinal() + hard * groups // 2) % groups :: groups]
    puzzle = _make(SeededDraws("daily", date, hard), antonyms, hard, preferred, method, None, progress)
    return replace(puzzle, date=date)


def generate(
    seed: int | str | None = None,
    antonyms: AntonymsLike = None,
    *,
    hard: bool = False,
    method: Method = "par",
    par: int | None = None,
    progress: Progress | bool = True,
    language: LanguageLike = None,
) -> Puzzle:
    """A random puzzle.

    Args:
        seed: A whole number or any text. Without one, each call gives a new puzzle.
        antonyms: A shipped list's name, a file, an `AntonymList` or some pairs. The default is "everyday".
        hard: Whether each word gives the antonym that is most like it, and not least.
        method: By "par", an easy puzzle takes 2 or 3 steps and a hard one 4 to 8. If the list has none, the
            nearest is given, with a warning. By "walk", it is made as in the original game, at any par.
        par: The exact number of steps, with the method "par".
        progress: Whether to show a bar, or a function that is given the work done and its total.
        language: The language of a file or of pairs, if it is not English.

    Raises:
        InputError: If the list makes no puzzle, or none of that `par`.

    Examples:
        >>> wb.antonemo.generate(seed=1, antonyms="small", par=3).par
        3
    """
    antonyms, hard = as_antonyms(antonyms, language), bool(hard)
    if par is not None and method == "walk":
        raise InputError("A walk can't be given a par.", "Leave one of the two out.")
    par = None if par is None else whole_number("par", par, 1, len(antonyms.language.alphabet) - 1)
    seed = seed if isinstance(seed, str) else check_seed(seed)
    draws = SeededDraws("seed", secrets.token_hex() if seed is None else seed, hard)
    return _make(draws, antonyms, hard, _pool(antonyms, hard).targets, method, par, progress)


class Calendar(tuple[Puzzle, ...], Tabular):
    """The daily puzzles of a run of days.

    `to_pandas()` has the columns `date`, `letters`, `target`, `par`, and `walk` for the walk's steps.
    """

    __slots__ = ()

    def plot(self) -> "Figure":
        """How many puzzles have each par, beside the lengths of their walks."""
        from workbench.antonemo.draw.plots import plot_pars

        return plot_pars(self)

    def _table(self) -> Table:
        rows = ((p.date, p.letters, p.target, p.par, len(p.walk)) for p in self)
        return Table(["date", "letters", "target", "par", "walk"], rows, repr(self).strip("<>"), most_shown=7)

    def __repr__(self) -> str:
        pars = sorted(Counter(puzzle.par for puzzle in self).items())
        spread = ", ".join(f"{n} of par {par}" for par, n in pars)
        return f"<Calendar of {counted(len(self), 'puzzle')}: {spread}>"


def calendar(
    first: DateLike = None,
    days: int = 365,
    antonyms: AntonymsLike = None,
    *,
    hard: bool = False,
    method: Method = "par",
    progress: Progress | bool = True,
    language: LanguageLike = None,
) -> Calendar:
    """The daily puzzles of so many `days`, from the `first` date. The other arguments are `daily`'s.

    Examples:
        >>> [puzzle.target for puzzle in wb.antonemo.calendar("2027-03-14", 1, "small")]
        ['CLEAR']
    """
    first, antonyms = _parse_date(first), as_antonyms(antonyms, language)
    days = whole_number("days", days, 1, (datetime.date.max - first).days + 1)
    puzzles = []
    with progress_bar("puzzles", progress) as advance:
        for day in range(days):
            puzzles.append(
                daily(first + datetime.timedelta(day), antonyms, hard=hard, method=method, progress=False)
            )
            advance(day + 1, days)
    return Calendar(puzzles)


def _parse_date(date: DateLike) -> datetime.date:
    if date is None:
        return datetime.date.today()
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)
    try:
        return datetime.datetime.strptime(str(date).strip().replace("/", "-"), "%Y-%m-%d").date()
    except ValueError:
        raise InputError(f"{date!r} is not a date.", "Write it as YYYY-MM-DD, such as 2027-03-14.") from None


def _make(
    draws: SeededDraws,
    antonyms: AntonymList,
    hard: bool,
    preferred: list[str],
    method: str,
    par: int | None,
    progress: Progress | bool,
) -> Puzzle:
    """A puzzle whose target is from `preferred` if possible, or else any common word."""
    if method not in ("par", "walk"):
        raise InputError(f"There is no method {method!r}.", "Use 'par' or 'walk'.")
    pool = _pool(antonyms, hard)

    pars = range(par, par + 1) if par else HARD_PARS if hard else EASY_PARS
    # Nearly every long puzzle starts from letters that spell few words.
    is_long = method == "par" and pars[0] >= HARD_PARS[0]
    # A try costs more on a larger list, so it gets fewer. A time limit would differ between machines.
    try_cost = max(1, len(antonyms.mode(hard)) // _USUAL_WORDS)
    likely = pool.starts[: max(_LEAST_STARTS, len(pool.starts) // 3) // try_cost] if is_long else pool.starts

    def candidates(targets: list[str], starts: list[int], tries: int) -> Iterator[Puzzle]:
        for tried, start in enumerate(islice(draws.shuffled(starts), tries // try_cost)):
            advance(tried, min(len(starts), tries // try_cost))
            yield from _puzzles_from(draws, start, targets, antonyms, hard, method)

    rounds = [
        candidates(preferred, likely, _STARTS_FOR_THE_DAY),
        candidates(pool.targets, pool.starts, _STARTS_FOR_ANY_TARGET),
    ]
    with progress_bar("tries", progress) as advance:
        puzzle = next(chain(*rounds), None) if method == "walk" else _nearest_to_par(rounds, pars)
    if not puzzle:
        raise InputError(
            f"The {antonyms.name} list makes no puzzle: no word leads to another.", "Add more pairs."
        )
    if method == "par" and puzzle.par not in pars:
        wanted = counted(par, "step") if par else f"{pars[0]} to {pars[-1]} steps"
        problem = f"Found no puzzle of {wanted} in the {antonyms.name} list: the nearest takes {puzzle.par}."
        if par:
            raise InputError(problem, "Ask for another par, or use another list or mode.")
        _log.warning("%s", printable(problem))
    return puzzle


def _puzzles_from(
    draws: SeededDraws, start: int, targets: Sequence[str], antonyms: AntonymList, hard: bool, method: str
) -> Iterator[Puzzle]:
    """Puzzles whose targets can be reached from `start`. A target of low IOU with it is likelier."""
    moves = moves_of(antonyms, hard)
    bits, letters = moves.bits, moves.spelled(start)
    reach = bits(walk_from(letters, antonyms, hard)[-1].active) if method == "walk" else moves.reach(start)
    reached = (word for word in draws.shuffled(targets) if bits(word) & ~start and not bits(word) & ~reach)
    words = list(islice(reached, 30))
    for _ in range(min(_TARGETS_PER_START, len(words))):
        target = words.pop(draws.favouring_low_iou(start, [bits(word) for word in words]))
        yield Puzzle(letters, target, antonyms, hard)


def _nearest_to_par(rounds: list[Iterator[Puzzle]], pars: range) -> Puzzle | None:
    """The first puzzle of a wanted par that everyday words can match, or else the nearest to one."""
    nearest, least_off = None, MAX_ALPHABET
    for puzzles in rounds:
        for puzzle in puzzles:
            moves = moves_of(puzzle.antonyms, puzzle.hard)
            ends = moves.bits(puzzle.letters), moves.bits(puzzle.target)
            par = len(shortest_path(moves, *ends) or ())
            if par in pars and shortest_path(moves.up_to(EVERYDAY), *ends, limit=par):
                return puzzle
            if (off := max(pars[0] - par, par - pars[-1], 0)) < least_off:
                nearest, least_off = puzzle, off
        if not least_off:
            break
    return nearest
