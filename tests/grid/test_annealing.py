from itertools import islice
from types import SimpleNamespace

import numpy as np

from workbench import Board
from workbench.grid.fast.annealing import Annealer
from workbench.grid.fast.batch import Batch


def test_it_learns_not_to_try_the_swaps_that_always_lose():
    """Here a board is worth nothing once a vowel has left the top row."""
    start = Batch.of([Board.parse("AEIO BCDF GHJK")] * 50)
    is_vowel, hopeless = np.isin(start.tiles, [*"AEIO"]), []

    def totals(batch):
        keeps_vowels = is_vowel[batch.codes[:, :4]].all(axis=1)
        hopeless.append((~keeps_vowels).sum())
        return 1000 * keeps_vowels

    scorer = SimpleNamespace(totals=totals, has_wildcard=lambda tiles: False)

    def has_same_tiles(codes):
        return codes == bytes(np.sort(start.codes[0]))

    annealer = Annealer(start, np.zeros((50, 12), bool), scorer, has_same_tiles, np.random.default_rng(0))
    list(islice(annealer.run(lambda: 0), 300))
    assert (annealer.totals == 1000).all()
    assert np.mean(hopeless[1:4]) > 5 and np.mean(hopeless[-50:]) < 2  # 11 if it never learns
