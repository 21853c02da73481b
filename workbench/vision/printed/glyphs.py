"""The glyph network, which says of a shape what character it is and which way round it lies.

It gives the likelihood of each of `KINDS`, with no opinion on which is commoner. The caller weighs them
by what it expects, such as upright capitals, or dice that lie any way up. It also says what has been
added to a letter: an accent, a mouse pointer or nothing.
"""

from collections.abc import Callable, Sequence
from functools import cache
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple
from unicodedata import normalize

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.core.storage import bundled
from workbench.vision.opencv import Network, softmax
from workbench.vision.questions import Pixels

SIZE = 32
BATCH = 16
_MARGIN = 2

CAPITALS = (*ascii_uppercase, "QU")
CYRILLIC = "БГДЖЗИЙЛПФЦЧШЩЪЫЬЭЮЯ"  # those that look like no Latin capital
NUMBER, TEXT, JUNK = "number", "text", "junk"
"""`TEXT` is any other letter, or several together, which only the text reader can name."""


class Kind(NamedTuple):
    """A character as it lies: mirrored or not, and then turned by some quarter turns anticlockwise."""

    text: str
    turns: int = 0
    mirrored: bool = False


KINDS = (
    *(Kind(text, turns, mirrored) for mirrored in (False, True) for turns in range(4) for text in CAPITALS),
    *map(Kind, (*ascii_lowercase, *CYRILLIC, NUMBER, TEXT, JUNK)),
)

ACCENTED = "ÀÁÂÃÄÅĄÇĆČĎÈÉÊËĘĚĞÌÍÎÏŃÑŇÒÓÔÕÖŘŚŞŠŤÙÚÛÜŮÝŹŻŽ"
POINTER = "pointer"
ADDITIONS = ("", POINTER, *sorted({normalize("NFD", letter)[1] for letter in ACCENTED}))
"""What a letter may have on it. An accent is a combining character."""

# Accents and pointers are far rarer in pictures than in training, where any blot may be a hidden letter.
_RARITY = np.array([{"": 1, POINTER: 0.05}.get(each, 0.5) for each in ADDITIONS], np.float32)
_IS_JUNK = np.array([kind.text == JUNK for kind in KINDS])


def as_glyph(ink: Pixels) -> Pixels:
    """A shape, which is 255 where there is ink, cropped and centred in the network's square."""
    left, top, width, height = cv2.boundingRect(ink)
    glyph = np.zeros((SIZE, SIZE), np.uint8)
    if width:
        scale = (SIZE - 2 * _MARGIN) / max(width, height)
        across, down = max(1, round(width * scale)), max(1, round(height * scale))
        x, y = (SIZE - across) // 2, (SIZE - down) // 2
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
        shape = ink[top : top + height, left : left + width]
        glyph[y : y + down, x : x + across] = cv2.resize(shape, (across, down), interpolation=method)
    return glyph


def likelihoods(glyphs: Sequence[Pixels]) -> NDArray[np.float32]:
    """For each glyph, a row with the likelihood of each of `KINDS`. A row adds up to 1."""
    return likelihoods_and_additions(glyphs)[:, : len(KINDS)]


def likelihoods_and_additions(glyphs: Sequence[Pixels]) -> NDArray[np.float32]:
    """For each glyph, its `likelihoods` and then the chance of each of `ADDITIONS`."""
    if not len(glyphs):
        return np.zeros((0, len(KINDS) + len(ADDITIONS)), np.float32)
    logits = _network().run(np.divide(glyphs, 255, dtype=np.float32)[:, None])
    kinds, additions = map(softmax, np.hsplit(logits, [len(KINDS)]))
    additions *= _RARITY
    kinds *= np.where(_IS_JUNK, 1, additions.sum(axis=1, keepdims=True))
    return np.hstack([each / each.sum(axis=1, keepdims=True) for each in (kinds, additions)])


def kinds_where(test: Callable[[Kind], object]) -> NDArray[np.bool_]:
    return np.array([bool(test(kind)) for kind in KINDS])


@cache
def _network() -> Network:
    path = bundled("models", "glyphs.onnx")
    return Network(path.read_bytes(), BATCH, small_file=path)
