"""The totals of many boards whose tiles need not touch, where a word scores the same on each.

No path is needed: a board spells the words that have no more of any letter than it has. For each letter and
count those words are kept as bits, so a board takes one AND for each letter of the alphabet.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.core.threads import stop_point
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.lookups import score_table, tile_table
from workbench.grid.rules import Rules, Setup
from workbench.grid.tile import HOLE
from workbench.lexicon import Lexicon
from workbench.lexicon.language import MAX_LETTERS

Array = NDArray[Any]

_BYTES_AT_ONCE = 1 << 18  # so that they stay in the processor's cache


def score_racks(batch: Batch, setup: Setup, tallies: Array | None) -> Array:
    """Each board's total, or -1 if a tile is not one letter, or has a bonus or its own value to count.

    `tallies` is as in `Scorer`.
    """
    rules, lexicon = setup
    alphabet, size = lexicon.language.alphabet, batch.codes.shape[1]
    kinds = [*alphabet, HOLE]
    letters = np.array([kinds.index(tile) if tile in kinds else -1 for tile in batch.tiles])[batch.codes]
    if rules.values and batch.bonuses is not None:
        letters[batch.bonuses > 0] = -1
    if rules.values and batch.own_values:
        letters[np.array([value is not None for value in batch.own_values])[batch.codes]] = -1
    plain, totals = np.flatnonzero((letters >= 0).all(axis=1)), np.full(len(batch), -1, np.int64)
    if not len(plain):
        return totals
    index = lexicon.derived(_Index, rules, min(size, MAX_LETTERS))
    step = _BYTES_AT_ONCE // index.real.nbytes + 1
    boards_with = np.zeros(len(index.words), np.int64)
    for start in range(0, len(plain), step):
        stop_point()
        places = plain[start : start + step]
        counts = (letters[places] == np.arange(len(alphabet))[:, None, None]).sum(axis=2)
        spelt = np.tile(index.real, (len(places), 1))
        for within, count in zip(index.within, counts, strict=True):
            spelt &= within.take(count, axis=0, mode="clip")
        totals[places] = np.bitwise_count(spelt) @ index.points
        if tallies is not None:
            boards_with += np.unpackbits(spelt.view(np.uint8), axis=1).sum(axis=0, dtype=np.uint32)
    if tallies is not None:
        real, each = index.words >= 0, index.points.repeat(64)
        tallies[:, index.words[real]] += np.stack([boards_with * (each > 0), boards_with * each])[:, real]
    return totals


class _Index:
    """The words that are not too long, 64 of one score to a number.

    Attributes:
        words: Each bit's place in the lexicon, or -1 where it only fills up a number.
        points: The score of each number's words.
        real: The bits that are words.
        within: By letter and count, the words that have no more of it.
    """

    def __init__(self, lexicon: Lexicon, rules: Rules, longest: int) -> None:
        fitting = np.flatnonzero(lexicon.lengths <= longest)
        scores = _scores(lexicon, rules)[fitting]
        order = np.argsort(scores, kind="stable")
        distinct, firsts = np.unique(scores[order], return_index=True)
        groups = np.split(fitting[order], firsts)
        groups = [np.pad(group, (0, 64 - len(group) % 64), constant_values=-1) for group in groups]
        self.words = np.concatenate(groups)
        # The first group is empty, so that a board too small for any word still has a number.
        self.points = np.r_[0, distinct].repeat([len(group) // 64 for group in groups])
        self.real, self.within = _bits(self.words >= 0), []
        word_of = np.arange(len(lexicon), dtype=np.int32).repeat(lexicon.lengths)
        for letter in range(len(lexicon.language.alphabet)):
            holders = word_of[lexicon.packed.letters == letter]
            has = np.bincount(holders, minlength=len(lexicon) + 1)[self.words]
            self.within.append(_bits(has <= np.arange(has.max() + 1)[:, None]))


def _scores(lexicon: Lexicon, rules: Rules) -> Array:
    """Each word's score on tiles of one letter with no bonus."""
    table, packed, lengths = score_table(rules), lexicon.packed, lexicon.lengths
    values = tile_table(tuple(packed.alphabet), (), rules).values
    worth = np.diff(np.r_[0, values[packed.letters].cumsum()][packed.starts])
    return worth * table.percents[lengths] // 100 + table.points[lengths]


def _bits(flags: Array) -> Array:
    return np.packbits(flags, axis=-1).view(np.uint64)
