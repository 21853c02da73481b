"""The totals of a batch of boards."""

import numpy as np
from numpy.typing import NDArray

from workbench.grid.batch import Batch
from workbench.grid.rules import Rules
from workbench.grid.sweep import sweep
from workbench.lexicon import Lexicon

_CELLS_AT_ONCE = 2048


class Scorer:
    def __init__(self, lexicon: Lexicon, rules: Rules, compiled: bool = True) -> None:
        self.lexicon, self.rules = lexicon, rules

    def totals(self, batch: Batch) -> NDArray[np.int64]:
        totals, step = np.zeros(len(batch), np.int64), _CELLS_AT_ONCE // batch.codes.shape[1]
        for start in range(0, len(batch), step):
            finds = sweep(batch[start : start + step], self.lexicon, self.rules)
            np.add.at(totals, start + finds.boards, finds.scores)
        return totals
