"""How each game looks: one record a game, and the tests that tell its board from a lookalike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.core import games
from workbench.core.storage import bundled
from workbench.grid import Cell, as_rules, as_shape, marks_of
from workbench.grid.tile import HOLE
from workbench.vision.lattice import tiles_of
from workbench.vision.questions import RIM, TILE_PITCH, Pixels

Shape = tuple[str, ...]
"""Rows of `#`, with `.` for a hole."""

Colour = NDArray[np.floating[Any]]

TUTORIAL_ROWS = ("CATD", "WOFO", "IRDG", "NOAS")
"""The board on Word Hunt's start screen."""

_NEAR, _FAR = slice(9, 14), slice(34, 39)  # where in a tile's crop a corner number lies


@dataclass(frozen=True, eq=False)
class Appearance:
    """What the reader knows of one game.

    Attributes:
        game: Its name.
        shapes: The shapes that its boards have.
        rules: The rules that it is solved by, unless it has a solver of its own.
        has_numbers: Whether each tile has its value in a corner.
        reach: How far from a tile's centre its letter and marks lie, in pitches.
        has_colours: Whether a tile and the gaps round it could be the game's, by their RGB colours.
    """

    game: str
    shapes: tuple[Shape, ...] = ()
    rules: str | None = None
    has_numbers: bool = False
    reach: float = 0.25
    has_colours: Callable[[Colour, Colour], bool] = lambda face, gap: True

    @property
    def marks(self) -> tuple[str, ...]:
        """The tile reader's questions about the game's marks: one for each slot."""
        return tuple(dict.fromkeys(mark.slot for mark in marks_of(self.game)))


def _is_tan_on_green(face: Colour, gap: Colour) -> bool:
    """A colour cast changes both colours alike, so their ratio is tested too."""
    if face.min() > 205 and 1.03 * gap[::2].max() < gap[1] < 1.6 * gap.min():
        return True  # overexposure leaves white tiles on a pale green
    red, green, blue = (gap + 5) / (face + 5)
    is_possible = 0.25 < green < 1.1 and green / 2.3 < red < 0.75
    is_tan = face[2] < 0.3 * face[0] or (face[2] < 0.75 * face[0] and 1.05 * red < min(green, blue))
    return bool(is_possible and (is_tan or (green > 1.12 * red and 0.9 * green < blue < 1.2 * green)))


def _shapes_of(rules: str) -> tuple[Shape, ...]:
    boards = (as_shape(name, as_rules(rules)) for name in as_rules(rules).shapes)
    return tuple(shape_of(board.rows) for board in boards)


def shape_of(rows: Sequence[str]) -> Shape:
    return tuple("".join(HOLE if tile == HOLE else "#" for tile in row) for row in rows)


def size_of(shape: Shape) -> tuple[int, int]:
    return len(shape), len(shape[0])


WORD_HUNT = Appearance("wordhunt", _shapes_of("wordhunt"), rules="wordhunt", has_colours=_is_tan_on_green)
SPELLCAST = Appearance(
    "spellcast",
    (("#####",) * 5,),
    has_numbers=True,
    reach=0.33,
    has_colours=lambda face, gap: gap.sum() < 0.7 * face.sum(),
)
ANY_GRID = Appearance("grid")

_APPEARANCES = {appearance.game: appearance for appearance in (WORD_HUNT, SPELLCAST, ANY_GRID)}


def appearance_of(game: str) -> Appearance:
    """The appearance of a game, by its name in any spelling."""
    return _APPEARANCES[games.named(game, _APPEARANCES).name]


def shipped_games() -> dict[str, Appearance]:
    """The games that the shipped tile reader knows by sight."""
    return {game: appearance for game, appearance in _APPEARANCES.items() if appearance.shapes}


def sample_picture(game: str | None = None) -> Path:
    """The path of a screenshot to try the workbench on. It is drawn, not taken from the real game.

    Args:
        game: "wordhunt", which is the default, or "spellcast".

    Examples:
        >>> wb.sample_picture("SpellCast").name
        'spellcast.png'
    """
    return bundled("data", "samples", f"{games.named(game or 'wordhunt', shipped_games()).name}.png")


def looks_like(appearance: Appearance, straight: Pixels, cells: Sequence[Cell]) -> bool:
    """Whether these tiles have a game's colours, and no numbers unless the game has."""
    tiles = tiles_of(straight, cells)
    if not appearance.has_numbers and _have_numbers(tiles):
        return False
    faces = np.median(tiles[:, 10:38:3, 10:38:3], axis=(1, 2))
    crossings = slice(RIM + TILE_PITCH, -TILE_PITCH, TILE_PITCH)
    gap = np.median(straight[crossings, crossings], axis=(0, 1))
    if np.ptp(straight[::8, ::8], axis=2).max() < 8:
        # A grey picture has only its shades to judge by. Paper, or black lines on it, is no game's look.
        return bool(
            0.03 < gap[0] / (np.median(faces) + 1) < 0.85
            and (appearance.has_numbers or np.median(faces) < 235)
        )
    # Glare on a screen adds white to every colour, and the ink shows how much.
    veil = min(np.percentile(tiles[:, 14:34:2, 14:34:2], 3), 0.9 * gap.min())
    cleared = 255 * (np.vstack([gap, faces]) - veil) / (255 - veil)
    # A swipe lights up the tiles that it crosses, so not all need have the colours.
    return any(
        sum(appearance.has_colours(face, ground) for face in rest) > 0.4 * len(faces)
        for ground, *rest in ((gap, *faces), cleared)
    )


def _have_numbers(tiles: Pixels) -> bool:
    """Whether most tiles have ink in one corner, and none in the rest."""
    green = tiles[..., 1]
    ink, face = np.percentile(green[:, 14:34:2, 14:34:2], (3, 80))
    corners = [
        np.percentile(green[:, y, x].min(axis=(1, 2)), 75) for y in (_NEAR, _FAR) for x in (_NEAR, _FAR)
    ]
    darkest, second, *_ = sorted(corners)
    return bool(second - darkest > 0.18 * (face - ink))
