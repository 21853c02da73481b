"""What a reader's network is shown, and what it is asked about each tile.

A network gives one logit for each answer to each question. The questions are `letter`, `game`, `turns`
(quarter turns anticlockwise from upright), `covered`, and one for each slot in the table of marks.
A model's questions are listed in a JSON file beside it, with the hash of the model that they belong to.
"""

import hashlib
import json
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import Any

import cv2
import msgspec
import numpy as np
from numpy.typing import NDArray

from workbench.core.errors import InputError
from workbench.core.storage import bundled, write_atomically
from workbench.grid.marks import MARKS

Pixels = NDArray[np.uint8]
Questions = dict[str, tuple[Any, ...]]
"""Each question's possible answers, in the order of a network's outputs."""

TILE_SIZE = 48
TILE_PITCH = 44  # a crop is a little wider than its cell, so that it holds a badge on the tile's corner
RIM = (TILE_SIZE - TILE_PITCH) // 2
BATCH = 8  # tiles at a time: OpenCV can't run the operators that a variable number needs
NO_LETTER = "?"
SHIPPED_MODEL = bundled("models", "reader.onnx")

_NOTE = "workbench answers "


class _Description(msgspec.Struct):
    sha256: str
    questions: dict[str, tuple[str | int | bool | None, ...]]


def description_path(model: Path) -> Path:
    """The JSON file beside a model: `mine.onnx.json` for `mine.onnx`."""
    return model.with_name(f"{model.name}.json")


def _read_description(model: Path) -> _Description:
    return msgspec.json.decode(description_path(model).read_bytes(), type=_Description)


QUESTIONS: Questions = _read_description(SHIPPED_MODEL).questions
"""Those of the shipped reader. Every other reader has these too, and may add to them."""


def write_model(path: Path, model: bytes, questions: Questions) -> Path:
    """Save an ONNX model, and its questions beside it."""
    description = _Description(hashlib.sha256(model).hexdigest(), questions)
    write_atomically(description_path(path), msgspec.json.encode(description) + b"\n")
    return write_atomically(path, model)


def needs_json_note(questions: Questions) -> str:
    """The `doc_string` of a model that adds to the shipped questions, so that a lone copy is refused.

    Its hash makes two models differ that have the same weights and other labels.
    """
    digest = hashlib.sha256(msgspec.json.encode(questions)).hexdigest()
    return f"{_NOTE}are in the JSON file beside this one ({digest})"


def read_questions(path: Path, model: bytes) -> Questions:
    """The questions of a model that was read from this path."""
    with suppress(OSError, ValueError):
        described = _read_description(path)
        is_complete = described.questions.keys() >= QUESTIONS.keys()
        if is_complete and described.sha256 == hashlib.sha256(model).hexdigest():
            return described.questions
    # Version 0.1 wrote no JSON file: it listed any added answers in the model's `doc_string`.
    _, has_note, note = model.partition(_NOTE.encode())
    if has_note and not note.startswith(b"["):
        raise InputError(
            f"{path} needs {description_path(path).name} beside it, which is missing, damaged or another's.",
            "Copy the two files together, or train the reader again.",
        )
    return questions_for(json.loads(note[: note.index(b"]") + 1])) if has_note else QUESTIONS


def questions_for(labels: Collection[str]) -> Questions:
    """The questions for a game of the user's own, which has these tiles (Ñ, QU, U/M) and marks (dl, tw).

    New answers come after the shipped ones. A game with one mark of a slot gets all of that slot's.
    """
    new = set(labels).difference(QUESTIONS["letter"], MARKS)
    questions = QUESTIONS | {"letter": (*QUESTIONS["letter"], *sorted(new))}
    for slot in dict.fromkeys(mark.slot for mark in MARKS.values() if mark.name in labels):
        answers = [slot_answer(slot, [mark.name]) for mark in MARKS.values() if mark.slot == slot]
        questions[slot] = tuple(dict.fromkeys([*QUESTIONS.get(slot, ()), slot_answer(slot, ()), *answers]))
    return questions


def slot_answer(slot: str, marks: Collection[str]) -> str | bool | None:
    """The right answer to a slot's question, for a tile that has these marks.

    That is yes or no for a slot that is named after its one mark, and else the mark's name, or None.
    """
    mark = next((name for name in marks if MARKS[name].slot == slot), None)
    return mark is not None if slot in MARKS else mark


def columns_of(questions: Questions) -> dict[str, slice]:
    """Where each question's answers lie among a network's outputs."""
    ends = accumulate(map(len, questions.values()))
    return {name: slice(end - len(questions[name]), end) for name, end in zip(questions, ends, strict=True)}


def output_count(questions: Questions) -> int:
    return sum(map(len, questions.values()))


COLUMNS = columns_of(QUESTIONS)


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
