"""A lexicon and a board, packed as the kernel wants them."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.grid import MAX_CELLS, Cell, Path
from workbench.grid.board import Board
from workbench.grid.scoring import points
from workbench.lexicon import Lexicon, Trie
from workbench.options import check_size

Codes = NDArray[np.uint8]
"""Boards of one size, as ASCII codes by board, row and column."""

_Q, _U = ord("Q") - ord("A"), ord("U") - ord("A")


class _Spellings(NamedTuple):
    """Words tile by tile, laid out as in `Lexicon`, with each one's place in the lexicon."""

    letters: NDArray[np.uint8]
    starts: NDArray[np.int64]
    places: NDArray[np.int64]


class _Packed(NamedTuple):
    """A node has its children in bits 0 to 25, whether a word ends in 31, and its first child from 32."""

    spellings: _Spellings
    nodes: NDArray[np.uint64]
    words: NDArray[np.int32]
    lengths: NDArray[np.uint8]  # of the word that ends at each node, or 0


class Finder:
    """Finds one lexicon's words on boards, under one set of options."""

    def __init__(self, lexicon: Lexicon, qu: bool, min_length: int) -> None:
        check_size("The minimum length", min_length, MAX_CELLS)
        self.qu = qu
        self._packed = lexicon._derived(_pack, bool(qu))
        self._min_length = min_length
        self._points = _points_by_length(min_length)
        self.totals(np.empty((0, 1, 1), np.uint8))  # compile now, before any progress bar or thread starts

    def totals(self, boards: Codes) -> NDArray[np.int64]:
        return self._score(boards)[0]

    def paths(self, board: Board) -> dict[int, Path]:
        """The first path of each word on the board, by the word's place in the lexicon."""
        from workbench.grid.kernel import trace

        codes, (letters, starts, places) = encode(board), self._packed.spellings
        ends = self._score(codes[None])[1]
        words = self._packed.words[ends[self._packed.lengths[ends] >= self._min_length]]
        paths = trace(codes.ravel(), _near(*codes.shape), letters, starts, words).tolist()
        cells = [Cell(*place) for place in np.ndindex(codes.shape)]
        sizes = (starts[words + 1] - starts[words]).tolist()
        return {
            place: tuple(map(cells.__getitem__, path[:size]))
            for place, path, size in zip(places[words].tolist(), paths, sizes, strict=True)
        }

    def _score(self, boards: Codes) -> tuple[NDArray[np.int64], NDArray[np.uint32]]:
        from workbench.grid.kernel import score_boards

        count, height, width = boards.shape
        # numba would compile again for an array that is read-only or not contiguous.
        flat = np.require(boards.reshape(count, height * width), np.uint8, ["C", "W"])
        return score_boards(
            flat, _near(height, width), self._packed.nodes, self._packed.lengths, self._points
        )


def encode(board: Board) -> Codes:
    return np.frombuffer(bytearray("".join(board.rows), "ascii"), np.uint8).reshape(board.height, board.width)


def decode(codes: Codes, qu: bool = False) -> Board:
    return Board(tuple(row.tobytes().decode() for row in codes), qu)


@cache
def _near(height: int, width: int) -> NDArray[np.uint64]:
    """The cells that each cell touches. Holes need no care here, since they hold no letter."""
    cells = [Cell(*place) for place in np.ndindex(height, width)]
    masks = [sum(1 << bit for bit, other in enumerate(cells) if cell.touches(other)) for cell in cells]
    return np.array(masks, np.uint64)


@cache
def _points_by_length(min_length: int) -> NDArray[np.int64]:
    return np.array([points(length) if length >= min_length else 0 for length in range(256)], np.int64)


def _pack(lexicon: Lexicon, qu: bool) -> _Packed:
    plain = _Spellings(lexicon._letters, lexicon._starts, np.arange(len(lexicon)))
    spellings = _with_qu_tiles(plain) if qu else plain
    trie = Trie.build(spellings.letters, spellings.starts) if qu else lexicon._trie
    nodes = trie.first_child.astype(np.uint64)
    nodes <<= 32
    nodes |= trie.children | (trie.word >= 0).astype(np.uint32) << 31
    lengths = np.append(lexicon._lengths[spellings.places], 0).astype(np.uint8)  # a word of -1 gets the 0
    return _Packed(spellings, nodes, trie.word, lengths[trie.word])


def _with_qu_tiles(words: _Spellings) -> _Spellings:
    """Each QU as the one tile Q, and no word that has a Q without its U. Their order stays alphabetical."""
    letters, starts, places = words
    qs = np.flatnonzero(letters == _Q)
    owners = np.searchsorted(starts, qs, side="right") - 1
    paired = (qs + 1 < starts[owners + 1]) & (letters.take(qs + 1, mode="clip") == _U)
    playable = np.ones(len(places), bool)
    playable[owners[~paired]] = False
    kept = np.repeat(playable, np.diff(starts))
    kept[qs[paired] + 1] = False
    sizes = np.diff(starts) - np.bincount(owners, minlength=len(places))
    return _Spellings(letters[kept], np.append(0, np.cumsum(sizes[playable])), places[playable])
