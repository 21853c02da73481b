"""The shapes of a game's letters, which tell it from another game that has the same plain tiles."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any

import cv2
import numpy as np

from workbench.vision.questions import Pixels

Letters = Sequence[tuple[str, Pixels]]
"""Tiles, each as its letter and its crop."""

_SIDE = 16
_MARGIN = 8  # pixels of a crop
_SHIFT = 2  # pixels of a sample
_SAME_TYPEFACE = 0.93  # a correlation


@dataclass(frozen=True)
class Lettering:
    """A sample of each of a game's letters.

    Attributes:
        samples: Each letter, with its 16×16 grey pixels in hexadecimal.
        least: How well a board's usual letter must match its sample. It is lower if the game's own vary.
    """

    samples: tuple[tuple[str, str], ...] = ()
    least: float = _SAME_TYPEFACE

    @classmethod
    def of(cls, labelled: Letters, boards: Iterable[Letters]) -> "Lettering":
        """From tiles by their labels, and the same tiles on their boards, as they are read untaught."""
        crops = dict(labelled)
        samples = {letter: _small(crop).tobytes().hex() for letter, crop in crops.items()}
        others = ([(read, crop) for read, crop in board if crop is not crops.get(read)] for board in boards)
        worst = min(_usual_match(board, samples) for board in others)
        return cls(tuple(samples.items()), round(min(_SAME_TYPEFACE, 1 - 2 * (1 - worst)), 3))

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> "Lettering":
        samples = tuple((str(letter), sample) for letter, sample in fields["samples"])
        if any(len(bytes.fromhex(sample)) != _SIDE**2 for _, sample in samples):
            raise ValueError(fields)
        return cls(samples, float(fields["least"]))

    def fits(self, board: Letters) -> bool:
        """Whether a board, as it is read untaught, has these letters."""
        return _usual_match(board, dict(self.samples)) >= self.least


def _usual_match(board: Letters, samples: Mapping[str, str]) -> float:
    """A board that shares no letter with the samples gives no reason for doubt."""
    return median([_match(crop, samples[letter]) for letter, crop in board if letter in samples] or [1])


def _small(crop: Pixels) -> Pixels:
    grey = cv2.cvtColor(crop[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN], cv2.COLOR_RGB2GRAY)
    return np.asarray(cv2.resize(grey, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA))


def _match(crop: Pixels, sample: str) -> float:
    """Their correlation, at the best of a few shifts. A theme may swap light and dark."""
    known = np.frombuffer(bytes.fromhex(sample), np.uint8).reshape(_SIDE, _SIDE)
    middle = known[_SHIFT:-_SHIFT, _SHIFT:-_SHIFT]
    return float(abs(cv2.matchTemplate(_small(crop), middle, cv2.TM_CCOEFF_NORMED)).max())
