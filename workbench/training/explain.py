"""Looking inside the reader, without torch: its first filters, and what each answer rests on."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.core.errors import InputError
from workbench.training.draw import draw_evidence, draw_filters
from workbench.training.evaluation import Model
from workbench.training.tile import Tile
from workbench.training.trainer import require_extra
from workbench.vision import PictureLike, Reader, Reading, load_picture
from workbench.vision.questions import QUESTIONS, SHIPPED_MODEL, TILE_SIZE, Pixels, as_input, as_tiles

Floats = NDArray[np.float32]
TileLike = Tile | PictureLike

SHIPPED_FILTERS = SHIPPED_MODEL.with_name("reader-filters.npz")
"""The shipped reader's first `Convolution`, so that showing it needs no `onnx`. OpenCV gives no weights."""

_PATCH, _STRIDE = 12, 4


class Convolution(NamedTuple):
    weights: Floats  # filter, channel, row, column
    stride: int
    padding: int

    def responses(self, picture: Floats) -> Floats:
        """Each filter's response at each place in a picture whose channels come first."""
        padded = np.pad(picture, ((0, 0), (self.padding,) * 2, (self.padding,) * 2))
        patches = np.lib.stride_tricks.sliding_window_view(padded, self.weights.shape[2:], (1, 2))
        return np.einsum("fcij,cyxij->fyx", self.weights, patches[:, :: self.stride, :: self.stride])


@dataclass(frozen=True, eq=False, repr=False)
class Filters:
    """A reader's first layer, which shows itself as a picture.

    Attributes:
        weights: By filter, row, column and colour.
        tile: The tile that they were tried on, if any.
        responses: How far each filter's response at each place in that tile is above its median.
    """

    weights: Floats
    tile: Pixels | None
    responses: Floats | None

    def __repr__(self) -> str:
        return "<{} filters of {}×{} pixels>".format(*self.weights.shape)

    def _repr_svg_(self) -> str:
        return str(draw_filters(self))


@dataclass(frozen=True, eq=False, repr=False)
class Evidence:
    """What a reader's answers rest on, which shows itself as a picture.

    Attributes:
        tiles: The tiles' pixels.
        answers: Each tile's likeliest answer.
        chances: The probability of each of those.
        maps: For each tile, how far its answer's log-odds fall when each spot is hidden.
        columns: The number of tiles in a row of the picture.
    """

    tiles: Pixels
    answers: list[Any]
    chances: Floats
    maps: Floats
    columns: int

    def __repr__(self) -> str:
        return f"<Evidence for {' '.join(map(str, self.answers))}>"

    def _repr_svg_(self) -> str:
        return str(draw_evidence(self))


def first_filters(tile: TileLike | None = None, model: Model | None = None) -> Filters:
    """The patterns that a reader's first layer looks for, and where it finds each in a tile.

    Args:
        tile: A tile or a picture of one.
        model: A reader or its file; by default the shipped one. Any other needs the `onnx` package.

    Examples:
        >>> wb.training.first_filters()
        <16 filters of 5×5 pixels>
    """
    reader = Reader.load(model) if model else Reader.shipped()
    layer = _shipped_convolution() if reader.is_shipped else first_convolution(reader.path)
    weights = layer.weights.transpose(0, 2, 3, 1)
    if tile is None:
        return Filters(weights, None, None)
    pixels = as_tiles([_pixels(tile)])
    responses = layer.responses(as_input(pixels)[0])
    above_usual = (responses - np.median(responses, axis=(1, 2), keepdims=True)).clip(0)
    return Filters(weights, pixels[0], above_usual)


def first_convolution(model: Path) -> Convolution:
    """The first layer of the network in an ONNX file."""
    require_extra(["onnx"], "Showing the filters of your own reader")
    import onnx

    graph = onnx.load(model, "protobuf").graph
    node = next((node for node in graph.node if node.op_type == "Conv"), None)
    stored = node and next((tensor for tensor in graph.initializer if tensor.name == node.input[1]), None)
    if not node or not stored or stored.dims[1] != 3:
        raise InputError(f"{model.name} doesn't start with a convolution of colours, so it has none to show.")
    options = {attribute.name: attribute.ints for attribute in node.attribute}
    stride, padding = options.get("strides", [1])[0], options.get("pads", [0])[0]
    return Convolution(onnx.numpy_helper.to_array(stored), stride, padding)


def _shipped_convolution() -> Convolution:
    with np.load(SHIPPED_FILTERS) as stored:
        return Convolution(stored["weights"], int(stored["stride"]), int(stored["padding"]))


def evidence(
    tiles: Reading | TileLike | Sequence[TileLike], model: Model | None = None, question: str = "letter"
) -> Evidence:
    """What each tile's answer rests on, found by hiding a 12-pixel patch at each place in turn.

    Args:
        tiles: A reading, a tile or a picture of one, or a list of up to 100.
        model: A reader or its file; by default the reading's own, or else the shipped one.
        question: "letter", "game", or a question about marks: "bonus", "x2", "gem" or "frozen".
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
    chances = answers.chances(question)
    # Log-odds, since the chance itself hardly moves from 100% while any other clue remains.
    column = answers.questions[question].index(answer)
    odds = np.log(chances[:, column] + 1e-20) - np.log(np.delete(chances, column, axis=1).sum(axis=1) + 1e-20)
    falls = np.tensordot((odds[0] - odds[1:]).clip(0), masks, 1) / masks.sum(axis=0)
    return np.asarray(cv2.GaussianBlur(falls.astype(np.float32), (0, 0), 2), np.float32)


def _pixels(tile: Any) -> Pixels:
    return tile.pixels if isinstance(tile, Tile) else load_picture(tile)
