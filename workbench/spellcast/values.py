"""What gems are worth: the points still to come, by round and gems held. data/spellcast/fit.py fits them."""

import json
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from workbench.core.options import whole_number
from workbench.core.storage import bundled, read_text
from workbench.spellcast.rules import MAX_CELLS, MAX_GEMS, MAX_SWAPS, ROUNDS, SWAP_COST
from workbench.ui.table import Table, Tabular

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Points = NDArray[np.float64]


@dataclass(frozen=True, repr=False, eq=False)
class GemValues(Tabular):
    """Mean points from the start of a round to the end of the game, for a player who follows the adviser.

    They are fitted for one player with the shipped words, on dealt 5×5 boards. With another list or board the
    expected points are off, though scores stay exact.
    """

    _to_come: Points  # by round from 0 and gems; the last row is the end, where a gem is a point
    _unshuffled: Points  # the same, for a player who will not shuffle in that round

    def to_come(self, round: int, gems: int) -> float:
        """The points still to come with these gems at the start of a round. Round 6 is the game's end."""
        row = whole_number("round", round, 1, ROUNDS + 1) - 1
        return float(self._to_come[row, whole_number("gems", gems, 0, MAX_GEMS)])

    def _after_play(self, round: int, gems: int) -> Points:
        """The points to come after a play in this round, by its swaps and by the gems on its path."""
        left = np.add.outer(gems - SWAP_COST * np.arange(MAX_SWAPS + 1), np.arange(MAX_CELLS + 1))
        return self._to_come[round][left.clip(0, MAX_GEMS)]

    def _shuffle_value(self, round: int, gems: int, samples: Points) -> float:
        """The value of a shuffle, given that of the best play after each of some sample shuffles.

        A player may shuffle again after a poor one. That leaves fewer gems, and the samples are shifted by
        what those gems add on average.
        """
        usual = self._unshuffled[round - 1]
        value = -np.inf
        for left in range(gems):
            value = np.maximum(samples + usual[left] - usual[gems - 1], value).mean()
        return float(value)

    def to_pandas(self) -> "pd.DataFrame":
        """Points to come, with a row for each number of gems and a column for each round."""
        import pandas as pd

        rounds = pd.RangeIndex(1, ROUNDS + 1, name="round")
        return pd.DataFrame(self._to_come[:ROUNDS].T, pd.RangeIndex(MAX_GEMS + 1, name="gems"), rounds)

    def plot(self) -> "Figure":
        """What the gems held add to the final score, and what each one of them adds."""
        from workbench.ui.plots import new_plot, series_style

        figure, (total, each) = new_plot(2)
        purses = range(MAX_GEMS + 1)
        for number, round in enumerate(range(1, ROUNDS + 1)):
            worth = np.array([self.to_come(round, gems) - self.to_come(round, 0) for gems in purses])
            total.plot(purses, worth, label=f"round {round}", markersize=4, **series_style(number))
            each.plot(purses[1:], np.diff(worth), markersize=4, **series_style(number))
        total.set(title="What a purse adds to the final score", xlabel="gems held as the round starts")
        total.set(ylabel="points", xticks=purses)
        total.legend(frameon=False)
        each.set(title="What each gem in it adds", xlabel=f"gem (a swap costs {SWAP_COST})", ylabel="points")
        each.set(xticks=purses[1:], ylim=(0, None))
        return figure

    def _table(self) -> Table:
        rows = ([number, *map(round, row)] for number, row in enumerate(self._to_come[:ROUNDS], 1))
        columns = ["round", *map(str, range(MAX_GEMS + 1))]
        return Table(columns, rows, "Points to come, by the gems held as the round starts")

    def __repr__(self) -> str:
        return f"<Points to come in {ROUNDS} rounds, with 0 to {MAX_GEMS} gems>"


@cache
def gem_values() -> GemValues:
    """The points still to come by round and gems held, which the adviser uses.

    Examples:
        >>> wb.spellcast.gem_values().to_come(round=6, gems=4)
        4.0
    """
    fitted = json.loads(read_text(bundled("data", "spellcast", "values.json")))
    return GemValues(np.array(fitted["to_come"]), np.array(fitted["unshuffled"]))
