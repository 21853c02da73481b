"""Many days of puzzles, to see how hard a list plays."""

import datetime
from collections import Counter
from numbers import Integral
from typing import TYPE_CHECKING

from workbench.antonemo.generator import DateLike, Method, daily, parse_date
from workbench.antonemo.lists import AntonymsLike, as_antonyms
from workbench.antonemo.puzzle import Puzzle
from workbench.core.chunks import Progress, progress_bar
from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.lexicon import LanguageLike

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

_COLUMNS = ["date", "letters", "target", "par", "walk"]


class Calendar(tuple[Puzzle, ...]):
    """The daily puzzles of a run of days."""

    __slots__ = ()

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each day, with the steps of its shortest solution (`par`) and of its `walk`."""
        import pandas as pd

        return pd.DataFrame(map(_row, self), columns=_COLUMNS)

    def plot(self) -> "Figure":
        """How many puzzles have each par, beside the lengths of their walks."""
        from workbench.antonemo.draw.plots import plot_pars

        return plot_pars(self)

    def __repr__(self) -> str:
        pars = sorted(Counter(puzzle.par for puzzle in self).items())
        spread = ", ".join(f"{n} of par {par}" for par, n in pars)
        return f"<Calendar of {counted(len(self), 'puzzle')}: {spread}>"

    def _repr_html_(self) -> str:
        from workbench.ui.table import table

        return table(_COLUMNS, map(_row, self), repr(self).strip("<>"), limit=7)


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
    """The daily puzzles from the `first` date on. The other arguments are those of `daily`.

    >>> [puzzle.target for puzzle in wb.antonemo.calendar("2027-03-14", 1, "small")]
    ['CLEAR']
    """
    first, antonyms = parse_date(first), as_antonyms(antonyms, language)
    if not (isinstance(days, Integral) and 0 < days <= (datetime.date.max - first).days + 1):
        raise InputError(
            f"A calendar needs at least 1 day, and must end by the year 9999; {days!r} won't do."
        )
    puzzles = []
    with progress_bar("puzzles", progress) as advance:
        for day in range(days):
            puzzles.append(
                daily(first + datetime.timedelta(day), antonyms, hard=hard, method=method, progress=False)
            )
            advance(day + 1, days)
    return Calendar(puzzles)


def _row(puzzle: Puzzle) -> tuple[object, ...]:
    return puzzle.date, puzzle.letters, puzzle.target, puzzle.par, len(puzzle.walk)
