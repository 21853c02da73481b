"""How each game looks to the picture reader."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.core import games
from workbench.core.errors import NoBoardError
from workbench.grid import as_rules, as_shape
from workbench.grid.tile import HOLE, only_first, only_last
from workbench.spellcast.board import LETTER_VALUES
from workbench.wordhunt import results
from workbench.wordhunt.results import TextReader

Shape = tuple[str, ...]
"""Rows of `#`, with `.` for a hole."""


Colour = NDArray[np.floating[Any]]


@dataclass(frozen=True)
class Appearance:
    game: str
    shapes: tuple[Shape, ...] = ()
    """The boards that the tile reader looks for. A game with none is found by its letters."""
    marks: tuple[str, ...] = ()
    """The tile reader's questions, beside the letter, that matter in this game."""
    values: Mapping[str, int] = field(default_factory=dict, compare=False)
    """The number that is printed in the corner of each letter's tile."""
    mimics: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Rare letters that are always flagged, each with the common one that a pointer turns into it."""
    reach: float = 0.25
    """How far from a tile's centre its letter and marks lie, in tile pitches."""
    rules: str | None = None
    has_colours: Callable[[Colour, Colour], bool] = lambda face, gap: True
    """Whether the game's tiles, and the gaps between them, could have these RGB colours."""
    solves_any_grid: bool = False
    """Whether its solver takes another game's board, with a note."""
    tutorial: tuple[str, ...] = ()
    """The rows of a board on its start screen, which is no game."""
    other_screen: Callable[[NDArray[np.uint8], str], NoBoardError | None] = lambda picture, name: None
    """Given a picture and its name, the error for a screen of this game that has no board."""
    read_results: Callable[[NDArray[np.uint8], TextReader, str], Any] | None = None
    """Given a picture, a text reader and the picture's name, what the game's results screen says."""


def guess_rules(tiles: Sequence[str], shape: tuple[int, int], has_badges: bool, number_side: int) -> str:
    """The likeliest preset for a grid of an unknown game.

    `number_side` is -1 or 1 if the tiles have their values in a left or a right corner, and otherwise 0.
    """
    if has_badges:
        return "ruzzle"
    if number_side < 0 or any("/" in tile or only_first(tile) or only_last(tile) for tile in tiles):
        return "wordament"
    if number_side and shape == (4, 4):
        return "ruzzle"
    is_full = HOLE not in tiles and len(tiles) == shape[0] * shape[1]
    return {(4, 4): "boggle", (5, 5): "bigboggle"}.get(shape, "count") if is_full else "count"


ANY_GRID = Appearance("grid")


TUTORIAL_ROWS = ("CATD", "WOFO", "IRDG", "NOAS")


def _has_colours(face: Colour, gap: Colour) -> bool:
    """Tan on green; or, in a photo with a colour cast, what the cast leaves of that: the ratio of the two."""
    red, green, blue = (gap + 5) / (face + 5)
    is_possible = 0.25 < green < 1.1 and green / 2.3 < red < 0.75
    is_tan = face[2] < 0.3 * face[0] or (face[2] < 0.75 * face[0] and 1.05 * red < min(green, blue))
    return bool(is_possible and (is_tan or (green > 1.12 * red and 0.9 * green < blue < 1.2 * green)))


WORD_HUNT = Appearance(
    "wordhunt",
    shapes=tuple(
        tuple(row.replace("A", "#") for row in as_shape(name, as_rules("wordhunt")).rows)
        for name in as_rules("wordhunt").shapes
    ),
    mimics={"Q": "O"},
    rules="wordhunt",
    has_colours=_has_colours,
    solves_any_grid=True,
    other_screen=results.refusal,
    read_results=results.read_results,
    tutorial=TUTORIAL_ROWS,
)


SPELLCAST = Appearance(
    "spellcast",
    shapes=(("#####",) * 5,),
    marks=("bonus", "x2", "gem", "frozen"),
    values=LETTER_VALUES,
    reach=0.33,
    has_colours=lambda face, gap: gap.sum() < 0.7 * face.sum(),
)


APPEARANCES = {appearance.game: appearance for appearance in (WORD_HUNT, SPELLCAST, ANY_GRID)}


def appearance_of(game: str) -> Appearance:
    """The appearance of a game, by its name in any spelling."""
    return APPEARANCES[games.named(game, APPEARANCES).name]


def shipped_games() -> dict[str, Appearance]:
    """The games that the shipped tile reader knows by sight."""
    return {game: appearance for game, appearance in APPEARANCES.items() if appearance.shapes}
