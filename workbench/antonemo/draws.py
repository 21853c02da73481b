"""Random draws that are the same on every machine. A new Python or numpy may change what its seeds give."""

import hashlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, count
from typing import TypeVar

T = TypeVar("T")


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

    def unlike(self, letters: int, others: Sequence[int]) -> int:
        """Draw the index of one of the other sets. One that shares few of `letters` is likelier."""
        percents = (100 * (letters ^ other).bit_count() // (letters | other).bit_count() for other in others)
        totals = list(accumulate(1 + percent**2 for percent in percents))
        return bisect_right(totals, self.below(totals[-1]))
