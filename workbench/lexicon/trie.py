"""A trie in flat arrays, as the kernels want it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.core.cache import cached_arrays
from workbench.lexicon.language import MAX_ALPHABET, letter_set


class Trie(NamedTuple):
    """Nodes in order of depth, then of alphabet; node 0 is the root.

    A node's children are adjacent, so the child for a letter is `first_child` plus the number of bits that
    are set below that letter's in `children`.
    """

    children: NDArray[np.unsignedinteger[Any]]
    first_child: NDArray[np.int32]
    word: NDArray[np.int32]  # the word's index in the lexicon, or -1 where none ends
    alphabet: str

    @classmethod
    def build(cls, letters: NDArray[np.uint8], starts: NDArray[np.intp], alphabet: str) -> "Trie":
        """The trie of sorted, distinct words, a whole depth at a time."""
        levels = []
        words = np.arange(len(starts) - 1, dtype=np.int32)
        nodes = np.zeros(len(words), np.int32)  # where each word has got to, within this level
        cursor, end = starts[:-1], starts[1:]
        width, total = 1, 0
        while width:
            total += width
            ended = cursor == end
            word = np.full(width, -1, np.int32)
            word[nodes[ended]] = words[ended]
            words, nodes, cursor, end = (column[~ended] for column in (words, nodes, cursor, end))

            letter = letters[cursor]
            forks = np.diff(nodes * MAX_ALPHABET + letter, prepend=-1) != 0
            parents = nodes[forks]
            children = np.zeros(width, letter_set(alphabet))
            np.add.at(children, parents, 1 << letter[forks].astype(children.dtype))
            counts = np.bincount(parents, minlength=width)
            levels.append((children, (total + np.cumsum(counts) - counts).astype(np.int32), word))

            nodes, cursor, width = np.cumsum(forks, dtype=np.int32) - 1, cursor + 1, len(parents)
        children, first_child, word = map(np.concatenate, zip(*levels, strict=True))
        return cls(children, first_child, word, alphabet)

    def find(self, prefix: str) -> int | None:
        """The node that an upper-case prefix leads to."""
        node = 0
        for letter in prefix:
            bit = 1 << self.alphabet.index(letter) if letter in self.alphabet else 0
            children = int(self.children[node])
            if not children & bit:
                return None
            node = int(self.first_child[node]) + (children & (bit - 1)).bit_count()
        return node

    def next_letters(self, prefix: str) -> str:
        """The letters that can follow an upper-case prefix."""
        node = self.find(prefix)
        children = 0 if node is None else int(self.children[node])
        return "".join(letter for number, letter in enumerate(self.alphabet) if children >> number & 1)


@dataclass(frozen=True, eq=False)
class Packed:
    """Sorted words end to end, as letter numbers. Word `i` is `letters[starts[i] : starts[i + 1]]`."""

    letters: NDArray[np.uint8]
    starts: NDArray[np.intp]
    alphabet: str
    key: object = None
    """Given one for `cached_arrays`, the trie is built once on each machine."""

    @cached_property
    def trie(self) -> Trie:
        def build() -> tuple[NDArray[Any], ...]:
            return Trie.build(self.letters, self.starts, self.alphabet)[:-1]

        children, first_child, word = cached_arrays((self.key, "trie"), build) if self.key else build()
        return Trie(children, first_child, word, self.alphabet)

    def words_at(self, places: Iterable[int]) -> list[str]:
        letters, starts, alphabet = self.letters.data, self.starts.data, dict(enumerate(self.alphabet))
        return [str(letters[starts[i] : starts[i + 1]], "latin-1").translate(alphabet) for i in places]
