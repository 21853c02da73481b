"""What a Strands screen says beside its letters: how many words there are, and the clue."""

import re
from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from workbench.vision.printed.words import read_block
from workbench.vision.questions import Pixels
from workbench.vision.reading import Reading
from workbench.vision.telltales import Evidence

_BANNER = np.array([174, 223, 238])  # the colour behind TODAY'S THEME, on a light screen and a dark one
_TOLERANCE = 28
_BOX_HEIGHT = 6  # the most that the clue's box has under the banner, in the banner's heights
_COUNT = re.compile(r"[O0]F ?(1[0-2]|[2-9]) ?THEME")


def read_count(views: Iterable[Evidence]) -> int | None:
    """The 7 of "0 of 7 theme words found". Each view has more of the words, and is slow to come."""
    found = next(filter(None, (_COUNT.search(" ".join(view.words)) for view in views)), None)
    return int(found[1]) if found else None


def read_clue(reading: Reading) -> str | None:
    """The text in the box under the banner, in capitals."""
    return next(filter(None, map(read_block, _boxes(reading.picture))), None)


def _boxes(picture: Pixels) -> Iterator[Pixels]:
    """The inside of the box under each long, solid bar of the banner's colour, in grey."""
    is_blue = cv2.inRange(picture, _BANNER - _TOLERANCE, _BANNER + _TOLERANCE)
    for left, top, width, height, area in cv2.connectedComponentsWithStats(is_blue)[2][1:].tolist():
        if width > 8 * height > 40 and area > 0.6 * width * height:
            box = picture[top + height :][2 : _BOX_HEIGHT * height, left + height : left + width - height]
            if box.size:
                grey = cv2.cvtColor(box, cv2.COLOR_RGB2GRAY).astype(int)
                # Its foot is a faint line, which unlike any text runs from one side to the other.
                is_foot = (abs(grey - np.median(grey)) > 6).mean(axis=1) > 0.95
                is_foot[: height // 2] = False
                yield grey[: is_foot.argmax() or None].astype(np.uint8)
