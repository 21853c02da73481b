"""Stepping through how a picture is read."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np

from workbench.core.errors import NoBoardError
from workbench.ui.frames import Frame
from workbench.ui.stepper import Stepper
from workbench.ui.svg import Markup, join, picture, place, tag
from workbench.vision import PictureLike, Reading, load_picture, read_board, sample_picture
from workbench.vision.draw import draw_stages, embedded
from workbench.vision.questions import Pixels
from workbench.vision.search import search
from workbench.vision.squares import find_squares

_SHOWN_PIXELS = 1_200_000
_WIDTH, _HEIGHT = 620, 420


class ReadingStepper(Stepper):
    """Step through each stage of finding and reading the board in a picture.

    Args:
        image: The picture; by default a sample of Word Hunt.
        **options: Those of `read_board`.
    """

    _title = "How the reader finds a board"

    def __init__(self, image: PictureLike | None = None, **options: Any) -> None:
        found = list(_stages(sample_picture() if image is None else image, **options))
        super().__init__()
        self._play(found, _draw_stage)


class Stage(NamedTuple):
    """Pixels with some outlines on them; or in the end, the reading."""

    caption: str
    pixels: Pixels
    outlines: Sequence[Any] = ()
    reading: Reading | None = None


def _stages(image: PictureLike, **options: Any) -> Iterator[Stage]:
    """Each stage of reading a picture, as far as it gets. The options are those of `read_board`."""
    pixels = load_picture(image)
    yield Stage("The picture. The reader knows neither where the board is nor how large.", pixels)

    shrink = min(1, math.sqrt(_SHOWN_PIXELS / (pixels.size / 3)))
    small: Any = cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    grey: Any = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)
    yield Stage("Colour is dropped: a tile is found by its outline, so a colour cast does no harm.", grey)
    for share in (0.25, 0.5, 0.75):
        level = round(int(grey.min()) + share * int(np.ptp(grey)))
        caption = f"White where brighter than {level}. No one level suits every picture, so many are tried."
        yield Stage(caption, 255 * (grey > level).astype(np.uint8))

    squares = [
        cv2.boxPoints((tuple(centre), (side, side), math.degrees(angle)))
        for centre, side, angle, *_ in zip(*find_squares(grey), strict=True)
    ]
    yield Stage(f"Patches that are nearly square at some level: {len(squares):,}.", small, squares)
    found = next(filter(None, search(pixels)), [])
    cells = [lattice.outline(cell) for lattice, seen in found for cell in seen]
    yield Stage(f"Lattices, grown from evenly spaced squares of one size: {len(found)}.", pixels, cells)

    try:
        reading = read_board(pixels, **options)
    except NoBoardError as error:
        yield Stage(f"It ends here. {error}", pixels)
        return
    lattice, name = reading.lattice, reading.title
    caption = (
        f"The network looks at the cells, and those around: {name}, {'×'.join(map(str, lattice.shape))}."
    )
    yield Stage(caption, pixels, [lattice.outline(cell) for cell in reading.board.cells])
    yield Stage(
        "The board is straightened, so that every tile has the same size.", lattice.straighten(pixels)
    )
    yield Stage(f"Each tile is cut out and named: {reading.board}.", pixels, reading=reading)


def _draw_stage(stage: Stage) -> Frame:
    """A picture with outlines over it, in the middle of a frame of one size."""
    if stage.reading:
        drawn = draw_stages(stage.reading, _HEIGHT)["Tiles"]
        rows, columns = stage.reading.lattice.shape
        body = place(drawn, (_WIDTH - _HEIGHT * columns / max(rows, columns)) / 2, 0)
    else:
        height, width = stage.pixels.shape[:2]
        scale = min(_WIDTH / width, _HEIGHT / height)
        left, top = (_WIDTH - scale * width) / 2, (_HEIGHT - scale * height) / 2
        outlines = [(outline + 0.5) * scale + (left, top) for outline in stage.outlines]
        photo = embedded(stage.pixels, left, top, scale * width, scale * height)
        body = join([photo, _outlines(outlines, "#000", 3.5), _outlines(outlines, "#00c8ff", 1.5)])
    return Frame(picture(_WIDTH, _HEIGHT, stage.caption, body), stage.caption, 2.5)


def _outlines(outlines: Iterable[Any], colour: str, width: float) -> Markup:
    path = "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in outline) + "z" for outline in outlines)
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width) if path else Markup()
