"""What a reader's network is shown, and what it is asked about each tile."""

import json
import re
from collections.abc import Collection, Iterable
from itertools import accumulate
from string import ascii_uppercase
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.core.storage import bundled

Pixels = NDArray[np.uint8]
Questions = dict[str, tuple[Any, ...]]

TILE_SIZE = 48
TILE_PITCH = 44  # a crop is a little wider than its cell, so that it holds a badge on the tile's corner
RIM = (TILE_SIZE - TILE_PITCH) // 2
BATCH = 8  # tiles at a time: OpenCV can't run the operators that a variable number needs
NO_LETTER = "?"

_KNOWN_BY_SIGHT = json.loads(bundled("models", "reader.json").read_text())["games"]

QUESTIONS: Questions = {
    "letter": (*ascii_uppercase, NO_LETTER),
    "game": (*_KNOWN_BY_SIGHT, None),
    "turns": (0, 1, 2, 3),  # quarter turns anticlockwise from upright
    "covered": (False, True),
    "bonus": (None, "dl", "tl"),
    "x2": (False, True),
    "gem": (False, True),
    "frozen": (False, True),
}
"""A network gives one logit for each of these answers, in this order."""

MARKS = ("dl", "tl", "dw", "tw", "x2", "gem", "frozen")
_MORE_BONUSES = ("dw", "tw")
_STAMP = "workbench answers "


def columns_of(questions: Questions) -> dict[str, slice]:
    """Where each question's answers lie among a network's outputs."""
    ends = accumulate(map(len, questions.values()))
    return {name: slice(end - len(questions[name]), end) for name, end in zip(questions, ends, strict=True)}


COLUMNS = columns_of(QUESTIONS)
OUTPUTS = sum(map(len, QUESTIONS.values()))


def questions_for(labels: Collection[str]) -> Questions:
    """The questions for a game of the user's own, which has these tiles (Ñ, QU, U/M) and marks (dl, tw).

    New answers come after the usual ones. A game with any bonus gets all four.
    """
    new = set(labels).difference(QUESTIONS["letter"], MARKS)
    bonuses = _MORE_BONUSES if set(labels) & set(MARKS[:4]) else ()
    return QUESTIONS | {"letter": (*QUESTIONS["letter"], *sorted(new)), "bonus": QUESTIONS["bonus"] + bonuses}


def stamp(questions: Questions) -> str:
    """The `doc_string` of an ONNX model that answers these questions."""
    added = [answer for name, usual in QUESTIONS.items() for answer in questions[name][len(usual) :]]
    return _STAMP + json.dumps(added)


def stamped_questions(model: bytes) -> Questions:
    """The questions that an ONNX file answers. OpenCV gives no metadata, so its stamp is found as text."""
    found = re.search(_STAMP.encode() + rb"(\[[ -~]*?\])", model)
    return questions_for(json.loads(found[1])) if found else QUESTIONS


def as_tiles(crops: Iterable[Pixels]) -> Pixels:
    """RGB or grey crops of any size, as one array of RGB tiles."""

    def as_tile(crop: Pixels) -> Pixels:
        if crop.shape[:2] != (TILE_SIZE, TILE_SIZE):
            method = cv2.INTER_AREA if len(crop) > TILE_SIZE else cv2.INTER_LINEAR
            crop = np.asarray(cv2.resize(crop, (TILE_SIZE, TILE_SIZE), interpolation=method))
        return crop if crop.ndim == 3 else np.dstack([crop] * 3)

    return np.array([as_tile(crop) for crop in crops], np.uint8).reshape(-1, TILE_SIZE, TILE_SIZE, 3)


def as_input(tiles: Pixels) -> NDArray[np.float32]:
    """Tiles as a network takes them: channels first, each tile at zero mean and about unit contrast."""
    values = tiles.astype(np.float32)
    values -= values.mean(axis=(1, 2, 3), keepdims=True)
    values /= np.sqrt(np.square(values).mean(axis=(1, 2, 3), keepdims=True)) + 8
    return values.transpose(0, 3, 1, 2)
