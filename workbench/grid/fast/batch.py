"""Many boards of one size, as arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.grid.board import Board
from workbench.grid.cell import Cell
from workbench.grid.marks import BONUSES

Codes = NDArray[np.unsignedinteger[Any]]
_Kind = tuple[str, int | None]


@dataclass(frozen=True, eq=False)
class Batch:
    """Cell `c` of board `b`, in reading order, holds `tiles[codes[b, c]]`.

    `bonuses` has the same layout: 0 for none, or 1 plus the bonus's place in BONUSES. `template` is a board
    of the same size, game and rules. A tile with a value of its own has a code apart, at which `own_values`
    has that value.
    """

    template: Board
    tiles: tuple[str, ...]
    codes: Codes
    bonuses: NDArray[np.uint8] | None = None
    own_values: tuple[int | None, ...] = ()

    @classmethod
    def of(cls, boards: Sequence[Board], first_tiles: Iterable[str] = ()) -> "Batch":
        numbers: dict[_Kind, int] = {(tile, None): number for number, tile in enumerate(first_tiles)}
        codes = [[numbers.setdefault(kind, len(numbers)) for kind in _kinds(board)] for board in boards]
        tiles, values = zip(*numbers, strict=True)
        batch = cls(boards[0], tiles, np.array(codes, np.min_scalar_type(len(numbers))))
        if any(board.values for board in boards):
            batch = replace(batch, own_values=values)
        if not any(board.bonuses for board in boards):
            return batch
        bonuses = np.zeros(batch.codes.shape, np.uint8)
        for (index, board), (number, bonus) in product(enumerate(boards), enumerate(BONUSES, 1)):
            bonuses[index, [row * board.width + column for row, column in getattr(board, bonus)]] = number
        return replace(batch, bonuses=bonuses)

    @classmethod
    def joined(cls, batches: Iterable["Batch"]) -> "Batch":
        """One batch from several that have the same `tiles`."""
        first, *_ = parts = list(batches)
        bonuses = [part.bonuses for part in parts if part.bonuses is not None]
        codes = np.concatenate([part.codes for part in parts])
        return replace(first, codes=codes, bonuses=np.concatenate(bonuses) if bonuses else None)

    def board(self, index: int) -> Board:
        rows = self.codes[index].reshape(-1, self.template.width).tolist()
        tiles = tuple(tuple(map(self.tiles.__getitem__, row)) for row in rows)
        values = {
            Cell(*place): value
            for place, code in (np.ndenumerate(rows) if self.own_values else ())
            if (value := self.own_values[code]) is not None
        }
        if self.bonuses is None:
            return replace(self.template, tiles=tiles, values=values)
        marks = self.bonuses[index].reshape(-1, self.template.width)
        cells = (
            frozenset(map(Cell.parse, np.argwhere(marks == n).tolist())) for n in range(1, len(BONUSES) + 1)
        )
        return replace(
            self.template, tiles=tiles, values=values, marks=dict(zip(BONUSES, cells, strict=True))
        )

    def __getitem__(self, chosen: slice | NDArray[Any]) -> "Batch":
        bonuses = None if self.bonuses is None else self.bonuses[chosen]
        return Batch(self.template, self.tiles, self.codes[chosen], bonuses, self.own_values)

    def __len__(self) -> int:
        return len(self.codes)


def _kinds(board: Board) -> Iterable[_Kind]:
    values = chain.from_iterable(board.value_rows or ()) if board.values else repeat(None)
    return zip(chain.from_iterable(board.tiles), values, strict=False)
