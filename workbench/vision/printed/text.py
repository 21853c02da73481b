"""The text reader: a pretrained recogniser of print in any face, for long tiles, badges and words.

Short pieces are set side by side, and read as one line.
"""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.core.storage import bundled
from workbench.vision.opencv import Network
from workbench.vision.printed.glyphs import as_glyph
from workbench.vision.questions import Pixels

HEIGHT, WIDTH = 48, 320  # of the lines that it was trained on
LOW_HEIGHT = 32  # takes half the time, and reads words and numbers just as well
_STEP = 8  # pixels of a line for each answer
_BLANK_END = 32  # blurred print reads worse with none, and with much more


class Text(NamedTuple):
    """What a piece of a picture says, and the chance of its least certain character."""

    text: str
    confidence: float


def read_text(pieces: Iterable[Pixels], height: int = HEIGHT) -> list[Text]:
    """The text in each of some grey pictures, which hold one line each, dark on white, with a margin."""
    return [text for texts in read_lines(pieces, height) for text in texts]


def read_lines(pieces: Iterable[Pixels], height: int) -> Iterator[list[Text]]:
    """The same, as many pieces at a time as fit in one of the network's lines."""
    line: list[Pixels] = []
    for piece in (_fitted(each, height) for each in pieces):
        if sum(each.shape[1] for each in line) + piece.shape[1] > WIDTH:
            yield _read_line(line)
            line = []
        line.append(piece)
    if line:
        yield _read_line(line)


def read_once_each(prints: list[Pixels], height: int = HEIGHT) -> list[Text]:
    """The text of each print. The network is slow, so short prints of one shape are read only once."""
    shapes = np.array([cv2.blur(as_glyph(255 - each), (3, 3)).ravel() for each in prints], np.float32)
    # In a glyph's small square, ING is too like INC.
    is_short = np.array([each.shape[1] <= len(each) for each in prints])
    firsts = [
        int((is_short & (abs(shapes - shape).max(axis=1) < 90)).argmax()) if is_short[index] else index
        for index, shape in enumerate(shapes)
    ]
    distinct = sorted(set(firsts))
    texts = dict(zip(distinct, read_text([prints[index] for index in distinct], height), strict=True))
    return [texts[index] for index in firsts]


def _fitted(piece: Pixels, height: int) -> Pixels:
    """At the line's height, and padded to a whole number of steps with one to spare on each side."""
    width = min(max(1, round(piece.shape[1] * height / len(piece))), WIDTH - 2 * _STEP)
    method = cv2.INTER_AREA if len(piece) > height else cv2.INTER_CUBIC
    scaled = cv2.resize(piece, (width, height), interpolation=method)
    spare = -width % _STEP + 2 * _STEP
    return np.pad(scaled, ((0, 0), (spare // 2, spare - spare // 2)), constant_values=255)


def _read_line(pieces: list[Pixels]) -> list[Text]:
    ends = np.cumsum([piece.shape[1] for piece in pieces])
    line = np.full((len(pieces[0]), min(ends[-1] + _BLANK_END, WIDTH)), 255, np.float32)
    line[:, : ends[-1]] = np.hstack(pieces)
    chances = _network().run(np.tile(line / 127.5 - 1, (1, 3, 1, 1))).reshape(line.shape[1] // _STEP, -1)
    return list(map(_decoded, np.split(chances, ends // _STEP)[:-1]))


def _decoded(chances: NDArray[np.float32]) -> Text:
    """In capitals, since c and C can't be told apart alone. A character may take several steps in a row."""
    characters, merged = _capitals()
    chances = chances @ merged
    runs = groupby(zip(chances.argmax(axis=1), chances.max(axis=1), strict=True), key=lambda step: step[0])
    found = [(characters[index], max(chance for _, chance in steps)) for index, steps in runs]
    sure = min((chance for character, chance in found if character.strip()), default=0)
    text = "".join(character for character, _ in found).strip()
    return Text(text, float(sure))


@cache
def _capitals() -> tuple[list[str], NDArray[np.float32]]:
    """The characters without their case, and the matrix that adds up the chances of each."""
    printed = json.loads(bundled("models", "text.json").read_text())
    capitals = [character.upper() for character in printed]
    characters = sorted(set(capitals))
    merged = np.equal.outer(capitals, characters).astype(np.float32)
    # A ring is no less clear for being either O or 0. The likelier of the two keeps its lead.
    rings = [characters.index("O"), characters.index("0")]
    merged[:, rings] += 0.999 * merged[:, rings[::-1]]
    return characters, merged


@cache
def _network() -> Network:
    return Network(bundled("models", "text.onnx").read_bytes(), 1)
