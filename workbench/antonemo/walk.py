"""The original game's random walk, and the random draws that it and the generator use.

Everyone must get the same daily puzzle, and a new Python or numpy may change what its seeds give. So each
draw is a SHA-256 of the seed and a counter.
"""

import hashlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, count
from typing import TypeVar

from workbench.antonemo.lists import AntonymList
from workbench.antonemo.solver import Steps, moves_of, played

T = TypeVar("T")

WALK_SHARE = 0.75  # of the alphabet


class SeededDraws:
    """Draws made by hashing the seeds with a counter."""

    def __init__(self, *seeds: object) -> None:
        self._seed, self._draws = "/".join(map(str, seeds)), count()

    def below(self, limit: int) -> int:
        digest = hashlib.sha256(f"{self._seed}/{next(self._draws)}".encode()).digest()
        return int.from_bytes(digest) % limit

    def shuffled(self, items: Sequence[T]) -> Iterator[T]:
        """The items in a random order, drawn only as they are wanted."""
        rest = list(items)
        while rest:
            index = self.below(len(rest))
            rest[index], rest[-1] = rest[-1], rest[index]
            yield rest.pop()

    def favouring_low_iou(self, letters: int, others: Sequence[int]) -> int:
        """Draw the index of one of the other sets. One that shares few of `letters` is likelier."""
        percents = (100 * (letters ^ other).bit_count() // (letters | other).bit_count() for other in others)
        totals = list(accumulate(1 + percent**2 for percent in percents))
        return bisect_right(totals, self.below(totals[-1]))


def walk_from(letters: str, antonyms: AntonymList, hard: bool, target: str = "") -> Steps:
    """Random words, until three quarters of the alphabet and all of the target are active, or no more can be.

    An antonym of low IOU with the start is likelier. The start seeds the walk, so it is the same for
    whoever is sent the puzzle.
    """

    def words() -> Iterator[str]:
        moves, mode, draws = moves_of(antonyms, hard), antonyms.mode(hard), SeededDraws("walk", letters)
        bits, enough = moves.bits, WALK_SHARE * len(moves.alphabet)
        active = bits(letters)
        while (active.bit_count() < enough or bits(target) & ~active) and len(useful := moves.useful(active)):
            move = useful[
                draws.favouring_low_iou(bits(letters), [bits(mode[moves.words[m]] or "") for m in useful])
            ]
            active |= int(moves.gains[move])
            yield moves.words[move]

    return played(letters, words(), antonyms, hard)
