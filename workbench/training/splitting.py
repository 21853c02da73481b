"""Holding tiles out of training, to measure the reader on."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from workbench.training.labels import in_order
from workbench.training.tile import Tile
from workbench.training.tileset import TilesLike, labelled_tiles

HELD_OUT = 0.2
MIN_TILES = 40
_CHOICES = 64


def split(tiles: TilesLike = None, seed: int = 0) -> tuple[list[Tile], list[Tile]]:
    """Tiles for training and for validation: 80/20 in each letter, as nearly as whole boards allow.

    A board's tiles share their light, blur and cut, so they stay on one side. Fewer than 40 tiles are
    too few to spare any.
    """
    found = labelled_tiles(tiles)
    by_board = defaultdict(list)
    for tile in found:
        by_board[tile.board or tile.digest].append(tile)
    groups = [by_board[board] for board in sorted(by_board)]
    held = _held_out(groups, np.random.default_rng(seed)) if len(found) >= MIN_TILES else set()
    return [tile for tile in found if tile not in held], [tile for tile in found if tile in held]


def _held_out(groups: Sequence[list[Tile]], rng: np.random.Generator) -> set[Tile]:
    """Again and again, of a few groups drawn at random, take the one whose letters are most wanted."""
    letters = in_order(tile.letter for group in groups for tile in group)
    counts = np.zeros((len(groups), len(letters)))
    for row, group in enumerate(groups):
        np.add.at(counts[row], [letters.index(str(tile.letter)) for tile in group], 1)
    totals = counts.sum(axis=0).clip(1)
    wanted, free = HELD_OUT * counts.sum(axis=0), list(range(len(groups)))
    held: set[Tile] = set()
    while len(free) > 1:
        places = rng.choice(len(free), min(_CHOICES, (len(free) + 1) // 2), replace=False)
        choices = counts[[free[place] for place in places]]
        harm = (choices * (choices - 2 * wanted) / totals).sum(axis=1) / choices.sum(axis=1)
        best = int(harm.argmin())
        if held and choices[best].sum() > 2 * wanted.sum():
            break
        wanted -= choices[best]
        held.update(groups[free.pop(places[best])])
    return held
