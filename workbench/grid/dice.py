"""Which sets of tiles a game's dice can show."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def dice_for(dice: Sequence[Sequence[T]], tiles: int) -> list[Sequence[T]]:
    """Whole sets of the dice, enough for this many tiles."""
    return list(dice) * math.ceil(tiles / len(dice))


def spare_dice(dice: Sequence[Sequence[T]], tiles: Iterable[T]) -> list[Sequence[T]] | None:
    """The dice left when each tile has one of its own that shows it, or None if that can't be."""
    shows: dict[int, T] = {}

    def place(tile: T, tried: set[int]) -> bool:
        """Take a free die, or else one whose tile can move to another."""
        fitting = [die for die, sides in enumerate(dice) if tile in sides]
        for die in sorted(fitting, key=shows.__contains__):
            if die not in tried:
                tried.add(die)
                if die not in shows or place(shows[die], tried):
                    shows[die] = tile
                    return True
        return False

    if not all(place(tile, set()) for tile in tiles):
        return None
    return [sides for die, sides in enumerate(dice) if die not in shows]
