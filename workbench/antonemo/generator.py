"""Making puzzles: for a date or a seed, by the original's walk or by par."""

import datetime
import logging
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from numbers import Integral
from typing import Literal, NamedTuple

from workbench.antonemo.draws import SeededDraws
from workbench.antonemo.lists import CACHED_MODES, EVERYDAY_LIST, AntonymList, AntonymsLike, as_antonyms
from workbench.antonemo.puzzle import Puzzle, walk_from
from workbench.antonemo.search import shortest_path
from workbench.antonemo.solution import moves_of
from workbench.antonemo.words import MIN_LETTERS, rarity
from workbench.core.chunks import Progress, progress_bar
from workbench.core.errors import InputError
from workbench.core.options import check_seed
from workbench.core.wording import counted, printable
from workbench.lexicon import COMMON, EVERYDAY, UNRANKED, LanguageLike, is_offensive
from workbench.lexicon.language import MAX_ALPHABET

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
    mode, moves = antonyms.mode(hard), moves_of(antonyms, hard)
    bits, language, words = moves.bits, antonyms.language, sorted(mode)
    if antonyms.name == EVERYDAY_LIST:
        # Its words with no opposite, such as THE, make dull targets. Other lists must keep their puzzles.
        words = [word for word in words if mode[word] and len(word) >= MIN_LETTERS]
    rarities = {word: rarity(word, language) for word in words if not is_offensive(word, language)}
    enough = min(2 * CYCLE_DAYS, 0.8 * len(rarities))
    tiers = ([word for word in rarities if rarities[word] <= n] for n in (20, EVERYDAY, COMMON, UNRANKED))
    common = next(tier for tier in tiers if len(tier) >= enough)
    starts = {bits(word) for word in common if bits(mode[word] or "") & ~bits(word)}
    narrowest = sorted(starts, key=lambda start: (len(moves.useful(start)), start))
    return _Pool(narrowest, list(SeededDraws("calendar").shuffled(common)))


def daily(
    date: DateLike = None,
    antonyms: AntonymsLike = None,
    *,
    hard: bool = False,
    method: Method = "par",
    progress: Progress | bool = True,
    language: LanguageLike = None,
) -> Puzzle:
    """The puzzle of a day, today unless told. It is the same on every machine for a date, list and mode.

    `antonyms` is a list's name, a file, an `AntonymList` or some pairs in `language`.
    `method` is as for `generate`.

    >>> wb.antonemo.daily("2027-03-14", "small").target
    'CLEAR'
    """
    date, antonyms, hard = parse_date(date), as_antonyms(antonyms, language), bool(hard)
    targets = _pool(antonyms, hard).targets
    groups = max(1, min(CYCLE_DAYS, len(targets)))
    # The two modes are half a cycle apart, so that one doesn't give away the other.
    preferred = targets[(date.toordinal() + hard * groups // 2) % groups :: groups]
    with progress_bar("tries", progress) as advance:
        return replace(
            _make(SeededDraws("daily", date, hard), antonyms, hard, preferred, method, None, advance),
            date=date,
        )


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
    """A puzzle from a seed, or a new one each time.

    By "par", an easy puzzle takes 2 or 3 steps and a hard one at least 4, unless `par` says how many.
    By "walk", it is made as in the original game, and its par is whatever comes.

    >>> wb.antonemo.generate(seed=1, antonyms="small", par=3).par
    3
    """
    antonyms, hard = as_antonyms(antonyms, language), bool(hard)
    most = len(antonyms.language.alphabet) - 1
    if par is not None and (method != "par" or not (isinstance(par, Integral) and 0 < par <= most)):
        raise InputError(f"A par must be from 1 to {most}, with the method 'par'; {par!r} won't do.")
    seed = seed if isinstance(seed, str) else check_seed(seed)
    draws = SeededDraws("seed", secrets.token_hex() if seed is None else seed, hard)
    with progress_bar("tries", progress) as advance:
        return _make(draws, antonyms, hard, _pool(antonyms, hard).targets, method, par, advance)


def parse_date(date: DateLike) -> datetime.date:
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
    progress: Progress,
) -> Puzzle:
    """A puzzle whose target is from `preferred` if possible, or else any common word."""
    if method not in ("par", "walk"):
        raise InputError(f"There is no method {method!r}.", "Use 'par' or 'walk'.")
    pool = _pool(antonyms, hard)

    pars = range(par, par + 1) if par else HARD_PARS if hard else EASY_PARS
    # Nearly every long puzzle starts from letters that spell few words.
    is_long = method == "par" and pars[0] >= HARD_PARS[0]
    # A try costs more on a larger list, so it gets fewer. A time limit would differ between machines.
    cost = max(1, len(antonyms.mode(hard)) // _USUAL_WORDS)
    likely = pool.starts[: max(_LEAST_STARTS, len(pool.starts) // 3) // cost] if is_long else pool.starts

    def candidates(targets: list[str], starts: list[int], tries: int) -> Iterator[Puzzle]:
        for tried, start in enumerate(islice(draws.shuffled(starts), tries // cost)):
            progress(tried, min(len(starts), tries // cost))
            yield from _from_start(draws, start, targets, antonyms, hard, method)

    first = candidates(preferred, likely, _STARTS_FOR_THE_DAY)
    anything = candidates(pool.targets, pool.starts, _STARTS_FOR_ANY_TARGET)
    if method == "walk":
        puzzle = next(chain(first, anything), None)
    else:
        puzzle = _by_par([first, anything], pars)
        if puzzle and puzzle.par not in pars:
            wanted = counted(par, "step") if par else f"{pars[0]} to {pars[-1]} steps"
            problem = (
                f"Found no puzzle of {wanted} in the {antonyms.name} list: the nearest takes {puzzle.par}."
            )
            if par:
                raise InputError(problem, "Ask for another par, or use another list or mode.")
            _log.warning("%s", printable(problem))
    if not puzzle:
        raise InputError(
            f"The {antonyms.name} list makes no puzzle: no word leads to another.", "Add more pairs."
        )
    return puzzle


def _from_start(
    draws: SeededDraws, start: int, targets: Sequence[str], antonyms: AntonymList, hard: bool, method: str
) -> Iterator[Puzzle]:
    """Puzzles whose targets can be reached from `start`. A target of low IOU with it is likelier."""
    moves = moves_of(antonyms, hard)
    bits, letters = moves.bits, moves.spelled(start)
    reach = bits(walk_from(letters, antonyms, hard)[-1].active) if method == "walk" else moves.reach(start)
    reached = (word for word in draws.shuffled(targets) if bits(word) & ~start and not bits(word) & ~reach)
    words = list(islice(reached, 30))
    for _ in range(min(_TARGETS_PER_START, len(words))):
        target = words.pop(draws.unlike(start, [bits(word) for word in words]))
        yield Puzzle(letters, target, antonyms, hard)


def _by_par(rounds: list[Iterator[Puzzle]], pars: range) -> Puzzle | None:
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
