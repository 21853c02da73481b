"""What gems are worth: the points still to come, by round and by gems held."""

import json
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from workbench.core.options import whole_number
from workbench.core.storage import bundled, read_text
from workbench.spellcast.rules import MAX_CELLS, MAX_GEMS, MAX_SWAPS, ROUNDS, SWAP_COST

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Table = NDArray[np.float64]


@dataclass(frozen=True, repr=False, eq=False)
class GemValues:
    """Mean points from the start of a round to the end of the game, in the adviser's hands."""

    _to_come: Table  # by round from 0 and gems; the last row is the end, where a gem is a point
    _unshuffled: Table  # the same, for a player who will not shuffle in that round

    def to_come(self, round: int, gems: int) -> float:
        """The points still to come with these gems at the start of a round. Round 6 is the game's end."""
        row = whole_number("round", round, 1, ROUNDS + 1) - 1
        return float(self._to_come[row, whole_number("gems", gems, 0, MAX_GEMS)])

    def _outlook(self, round: int, gems: int) -> Table:
        """The points to come after a play in this round, by its swaps and by the gems on its path."""
        left = np.add.outer(gems - SWAP_COST * np.arange(MAX_SWAPS + 1), np.arange(MAX_CELLS + 1))
        return self._to_come[round][left.clip(0, MAX_GEMS)]

    def _shuffling(self, round: int, gems: int, samples: Table) -> float:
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
        """What a purse of gems adds to the final score, and what each gem in it adds."""
        from workbench.spellcast.draw.plots import plot_gem_values

        return plot_gem_values(self)

    def __repr__(self) -> str:
        return f"<Points to come in {ROUNDS} rounds, with 0 to {MAX_GEMS} gems>"

    def _repr_html_(self) -> str:
        from workbench.spellcast.draw.results import values_table

        return values_table(self)


@cache
def gem_values() -> GemValues:
    """The values that the adviser uses, as data/spellcast/fit.py found them.

    >>> wb.spellcast.gem_values().to_come(round=6, gems=4)
    4.0
    """
    fitted = json.loads(read_text(bundled("data", "spellcast", "values.json")))
    return GemValues(np.array(fitted["to_come"]), np.array(fitted["unshuffled"]))
