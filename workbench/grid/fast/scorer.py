"""The totals of a batch of boards: by the kernel or as racks where it can, and otherwise by the sweep."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from workbench.core.threads import stop_point
from workbench.grid.board import Board
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.lookups import MAX_SCORE, score_table, tile_table
from workbench.grid.fast.racks import score_racks
from workbench.grid.fast.sweep import sweep
from workbench.grid.rules import Setup
from workbench.grid.tile import HOLE
from workbench.grid.typed import MAX_CELLS
from workbench.lexicon import Lexicon

Numbers = NDArray[np.int64]

_CELLS_IN_A_SWEEP = 2048
_SIZES_KEPT = 3
_NOTHING = np.zeros(0, np.int64)


class Scorer:
    """Scores boards, from any thread.

    Without `compiled` it is much slower, but needs no numba, so it is the quicker way for a few boards. With
    it, the kernel is compiled now, for boards of the template's size, before any clock or thread starts.
    """

    def __init__(self, setup: Setup, compiled: bool = True, template: Board | None = None) -> None:
        self.setup = setup
        self.rules, self.lexicon = setup
        self._compiled = compiled and self.rules.moves != "any" and _kernel_takes(self.lexicon)
        if self._compiled:
            from workbench.grid.fast.kernel import score_boards

            if template or not cast(Any, score_boards).signatures:
                template = template or Board.parse("A")
                self.totals(
                    Batch(template, (HOLE,), np.zeros((1, template.height * template.width), np.uint8))
                )

    def totals(self, batch: Batch) -> Numbers:
        return self._score(batch, None)

    def by_word(self, batch: Batch) -> Numbers:
        """For each word of the lexicon, on how many of the boards it scores, and its points from them all."""
        tallies = np.zeros((2, len(self.lexicon)), np.int64)
        self._score(batch, tallies)
        return tallies

    def has_wildcard(self, tiles: tuple[str, ...]) -> bool:
        """Whether `by_wildcard` takes a batch with these tiles: a hole, and then plain ones."""
        are_plain = all(map(str.isalpha, tiles[1:])) and 2 < len(tiles) < 64  # a set of them is one number
        return self._compiled and not self.rules.values and are_plain

    def by_wildcard(self, batch: Batch) -> Numbers:
        """For each board and each tile but the hole, the total with that tile in place of the wildcard.

        That is the one cell whose code is `len(batch.tiles)`. A board with too many paths has -1 for all.
        """
        from workbench.grid.fast.wildcard import score_wildcards

        boards, wildcard = _kernel_codes(batch), "/".join(batch.tiles[1:])
        tables = tile_table((*batch.tiles, wildcard), (), self.rules), score_table(self.rules)
        totals, done = np.empty((len(batch), len(batch.tiles)), np.int64), 0
        with _borrowed_memory(self.lexicon) as memory:
            workspace = memory.workspace(batch.template.height, batch.template.width, self.rules.moves)
            while done < len(batch):
                stop_point()
                done += score_wildcards(boards[done:], *tables, memory.nodes, workspace, totals[done:])
        return totals[:, 1:]

    def _score(self, batch: Batch, tallies: Numbers | None) -> Numbers:
        if self.rules.moves == "any":
            totals = score_racks(batch, self.setup, tallies)
        elif self._compiled and not self._may_overflow(batch):
            totals = self._by_kernel(batch, tallies)
        else:
            totals = np.full(len(batch), -1, np.int64)
        cells = MAX_CELLS if self.rules.moves == "any" else _CELLS_IN_A_SWEEP  # those hold far more words
        left, step = np.flatnonzero(totals < 0), cells // batch.codes.shape[1]
        for start in range(0, len(left), step):
            places = left[start : start + step]
            finds = sweep(batch[places], self.setup, stop_point)
            totals[places] = 0
            np.add.at(totals, places[finds.boards], finds.scores)
            if tallies is not None:
                np.add.at(tallies[0], finds.words, finds.scores > 0)
                np.add.at(tallies[1], finds.words, finds.scores)
        return totals

    def _may_overflow(self, batch: Batch) -> bool:
        """Whether a word through every bonus could pass the limit, which only the sweep checks."""
        if batch.bonuses is None or not self.rules.values:
            return False
        scoring, size = score_table(self.rules), batch.codes.shape[1]
        values = tile_table(batch.tiles, batch.own_values, self.rules).values
        most = float(values.max() * scoring.factors[:, 0].max() * size) * scoring.percents.max() / 100
        return bool(
            most * scoring.factors[batch.bonuses, 1].prod(axis=1, dtype=float).max(initial=1) > MAX_SCORE
        )

    def _by_kernel(self, batch: Batch, tallies: Numbers | None) -> Numbers:
        from workbench.grid.fast.kernel import score_boards

        boards = _kernel_codes(batch)
        bonuses = np.zeros(boards.shape, np.uint8) if batch.bonuses is None else batch.bonuses.copy()
        tables = tile_table(batch.tiles, batch.own_values, self.rules), score_table(self.rules)
        totals, done = np.empty(len(batch), np.int64), 0
        with _borrowed_memory(self.lexicon) as memory:
            workspace = memory.workspace(batch.template.height, batch.template.width, self.rules.moves)
            by_node = np.zeros((2, 0 if tallies is None else len(memory.nodes)), np.int64)
            per_node = (memory.best if self.rules.values or tallies is not None else _NOTHING, *by_node)
            while done < len(batch):
                stop_point()
                rest = slice(done, None)
                done += score_boards(
                    boards[rest], bonuses[rest], *tables, memory.nodes, workspace, per_node, totals[rest]
                )
        if tallies is not None:
            words = self.lexicon.packed.trie.word
            tallies[:, words[words >= 0]] += by_node[:, np.flatnonzero(words >= 0)]
        return totals


def _kernel_codes(batch: Batch) -> NDArray[np.uint16]:
    """A copy, as numba would compile again for any other kind of array."""
    boards = np.array(batch.codes, np.uint16, order="C")
    # The kernel checks no bounds, so boards of another size than `template` must fail here.
    return boards.reshape(len(batch), batch.template.height * batch.template.width)


def _kernel_takes(lexicon: Lexicon) -> bool:
    if len(lexicon.language.alphabet) > 32:  # it packs a node's children into 32 bits
        return False
    from workbench.grid.fast.kernel import MAX_NODES

    return len(lexicon.packed.trie.word) < MAX_NODES


class _Memory:
    """What the kernel writes in. It is slow to make, so it is kept for the next call."""

    def __init__(self, lexicon: Lexicon) -> None:
        from workbench.grid.fast.kernel import new_workspace, pack_nodes

        self.nodes = pack_nodes(lexicon.packed.trie, lexicon.lengths)
        self.workspace = lru_cache(_SIZES_KEPT)(new_workspace)

    @cached_property
    def best(self) -> Numbers:
        return np.zeros(len(self.nodes), np.int64)


@contextmanager
def _borrowed_memory(lexicon: Lexicon) -> Iterator[_Memory]:
    """Memory that no other thread is using."""
    spare = lexicon.derived(_memory_pool)
    try:
        memory = spare.pop()
    except IndexError:
        memory = _Memory(lexicon)
    yield memory
    spare.append(memory)


def _memory_pool(_: Lexicon) -> list[_Memory]:
    return []
