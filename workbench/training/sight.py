"""Looking inside the reader, without torch."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

import cv2
import numpy as np

from workbench.core.errors import InputError, NoBoardError
from workbench.training.first_layer import Floats, first_convolution
from workbench.training.suggestions import Model
from workbench.training.tile import Tile
from workbench.vision import PictureLike, Reader, Reading, load_picture, read_board
from workbench.vision.questions import QUESTIONS, TILE_SIZE, Pixels, as_input, as_tiles, columns_of
from workbench.vision.search import search
from workbench.vision.squares import find_squares

TileLike = Tile | PictureLike

_SHOWN_PIXELS = 1_200_000
_PATCH, _STRIDE = 12, 4


class Stage(NamedTuple):
    """Pixels with some outlines on them; or in the end, the reading."""

    caption: str
    pixels: Pixels
    outlines: Sequence[Any] = ()
    reading: Reading | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Filters:
    """The first layer's `weights` (filter, row, column, RGB), and each filter's `responses` to a tile."""

    weights: Floats
    tile: Pixels | None
    responses: Floats | None

    def __repr__(self) -> str:
        return "<{} filters of {}×{} pixels>".format(*self.weights.shape)

    def _repr_svg_(self) -> str:
        from workbench.training.draw.sight import draw_filters

        return str(draw_filters(self))


@dataclass(frozen=True, eq=False, repr=False)
class Evidence:
    """For each tile, its answer and a map of how far that answer's log-odds fall when each spot is hidden."""

    tiles: Pixels
    answers: list[Any]
    chances: Floats
    maps: Floats
    columns: int

    def __repr__(self) -> str:
        return f"<Evidence for {' '.join(map(str, self.answers))}>"

    def _repr_svg_(self) -> str:
        from workbench.training.draw.sight import draw_evidence

        return str(draw_evidence(self))


def stages(image: PictureLike, **options: Any) -> Iterator[Stage]:
    """Each stage of reading a picture, as far as it gets. The options are those of `read_board`."""
    picture = load_picture(image)
    yield Stage("The picture. The reader knows neither where the board is nor how large.", picture)

    shrink = min(1, math.sqrt(_SHOWN_PIXELS / (picture.size / 3)))
    small: Any = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    grey: Any = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)
    yield Stage("Colour is dropped: a tile is found by its outline, so a colour cast does no harm.", grey)
    for share in (0.25, 0.5, 0.75):
        level = round(int(grey.min()) + share * int(np.ptp(grey)))
        caption = f"White where brighter than {level}. No one level suits every picture, so many are tried."
        yield Stage(caption, 255 * (grey > level).astype(np.uint8))

    squares = [
        cv2.boxPoints((tuple(centre), (side, side), math.degrees(angle)))
        for centre, side, angle, _ in zip(*find_squares(grey), strict=True)
    ]
    yield Stage(f"Patches that are nearly square at some level: {len(squares):,}.", small, squares)
    found = next(filter(None, search(picture)), [])
    cells = [lattice.outline(cell) for lattice, seen in found for cell in seen]
    yield Stage(f"Lattices, grown from evenly spaced squares of one size: {len(found)}.", picture, cells)

    try:
        reading = read_board(picture, **options)
    except NoBoardError as error:
        yield Stage(f"It ends here. {error}", picture)
        return
    lattice, name = reading.lattice, reading.title
    caption = (
        f"The network looks at the cells, and those around: {name}, {'×'.join(map(str, lattice.shape))}."
    )
    yield Stage(caption, picture, [lattice.outline(cell) for cell in reading.board.cells])
    yield Stage(
        "The board is straightened, so that every tile has the same size.", lattice.straighten(picture)
    )
    yield Stage(f"Each tile is cut out and named: {reading.board}.", picture, reading=reading)


def first_filters(tile: TileLike | None = None, model: Model | None = None) -> Filters:
    """The patterns that a reader's first layer looks for, and where it finds each in a tile.

    >>> wb.training.first_filters()
    <16 filters of 5×5 pixels>
    """
    reader = Reader.load(model) if model else Reader.shipped()
    layer = first_convolution(reader.path.read_bytes())
    if layer is None or (weights := layer.weights).shape[1] != 3:
        raise InputError(
            f"{reader.path.name} doesn't start with a convolution of colours, so it has none to show."
        )
    if tile is None:
        return Filters(weights.transpose(0, 2, 3, 1), None, None)
    pixels = as_tiles([_pixels(tile)])
    responses = layer.responses(as_input(pixels)[0])
    above_usual = (responses - np.median(responses, axis=(1, 2), keepdims=True)).clip(0)
    return Filters(weights.transpose(0, 2, 3, 1), pixels[0], above_usual)


def evidence(
    tiles: Reading | TileLike | Sequence[TileLike], model: Model | None = None, question: str = "letter"
) -> Evidence:
    """What each tile's answer rests on, found by hiding one patch at a time.

    `tiles` is a reading, a tile, or a list of tiles. `question` may also be bonus, x2, gem, frozen or game.
    """
    if question not in QUESTIONS:
        raise InputError(f"{question!r} is not a question.", f"Choose from {', '.join(QUESTIONS)}.")
    if isinstance(tiles, Reading):
        reader, columns = tiles.reader or Reader.shipped(), tiles.lattice.shape[1]
        crops = list(tiles.tiles.values())
    else:
        crops = list(map(_pixels, tiles if isinstance(tiles, list | tuple) else [tiles]))
        reader, columns = Reader.shipped(), min(8, len(crops))
    if not 0 < len(crops) <= 100:
        raise InputError(
            f"Give 1 to 100 tiles: {len(crops):,} is too {'large' if crops else 'small'} a number."
        )
    reader, pixels = Reader.load(model) if model else reader, as_tiles(crops)
    answers = reader.ask(pixels)
    best = answers.best(question)
    maps = [_occlusion(reader, tile, question, answer) for tile, answer in zip(pixels, best, strict=True)]
    return Evidence(pixels, best, answers.confidence(question), np.array(maps), columns)


def _occlusion(reader: Reader, tile: Pixels, question: str, answer: object) -> Floats:
    starts = range(0, TILE_SIZE - _PATCH + 1, _STRIDE)
    masks = np.zeros((len(starts) ** 2, TILE_SIZE, TILE_SIZE), bool)
    for mask, (y, x) in zip(masks, product(starts, starts), strict=True):
        mask[y : y + _PATCH, x : x + _PATCH] = True
    face = np.median(tile[8:-8, 8:-8], axis=(0, 1)).astype(np.uint8)
    answers = reader.ask([tile, *np.where(masks[..., None], face, tile)])
    chances = answers.probabilities[:, columns_of(answers.questions)[question]]
    # Log-odds, since the chance itself hardly moves from 100% while any other clue remains.
    column = answers.questions[question].index(answer)
    odds = np.log(chances[:, column] + 1e-20) - np.log(np.delete(chances, column, axis=1).sum(axis=1) + 1e-20)
    falls = np.tensordot((odds[0] - odds[1:]).clip(0), masks, 1) / masks.sum(axis=0)
    return np.asarray(cv2.GaussianBlur(falls.astype(np.float32), (0, 0), 2), np.float32)


def _pixels(tile: Any) -> Pixels:
    return tile.pixels if isinstance(tile, Tile) else load_picture(tile)
