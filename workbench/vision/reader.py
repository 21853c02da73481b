"""Running a reader's network on tiles. It needs OpenCV alone, not torch."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.core.errors import InputError
from workbench.core.storage import StrPath, as_path, user_folder
from workbench.vision.opencv import Network, quiet_opencv, softmax
from workbench.vision.questions import (
    BATCH,
    COLUMNS,
    NO_LETTER,
    QUESTIONS,
    SHIPPED_MODEL,
    TILE_SIZE,
    Pixels,
    Questions,
    as_input,
    as_tiles,
    columns_of,
    output_count,
    read_questions,
)

MAX_MODEL_BYTES = 500 * 2**20


@dataclass(frozen=True, eq=False)
class Answers:
    """For each of some tiles, the probability of each answer to each question."""

    probabilities: NDArray[np.float32]
    questions: Questions

    def chances(self, question: str) -> NDArray[np.float32]:
        """Each tile's probability of each answer to one question."""
        return self.probabilities[:, columns_of(self.questions)[question]]

    def of(self, question: str, answer: object) -> NDArray[np.float32]:
        """Each tile's probability of one answer."""
        return self.chances(question)[:, self.questions[question].index(answer)]

    def best(self, question: str) -> list[Any]:
        """Each tile's likeliest answer. For "letter" that is always a letter, however unlikely."""
        return [self.questions[question][index] for index in self._choices(question).argmax(axis=1)]

    def confidence(self, question: str) -> NDArray[np.float32]:
        """The probability of each tile's `best`."""
        return self._choices(question).max(axis=1)

    def runners_up(self, question: str, tile: int) -> tuple[Any, ...]:
        """The next two answers about one tile, if they have a chance."""
        chances = self._choices(question)[tile]
        return tuple(self.questions[question][i] for i in np.argsort(-chances)[1:3] if chances[i] > 0.02)

    def _choices(self, question: str) -> NDArray[np.float32]:
        is_choice = [answer != NO_LETTER for answer in self.questions[question]]
        return self.chances(question) * np.array(is_choice)

    def __getitem__(self, tiles: Any) -> "Answers":
        return Answers(self.probabilities[tiles], self.questions)

    def __len__(self) -> int:
        return len(self.probabilities)


class Reader:
    """A network that names tiles, from an ONNX file of up to 500 MB.

    A reader that was taught other tiles or marks than the shipped one has needs the JSON file that was saved
    beside it: `mine.onnx.json` for `mine.onnx`. A network that gives only the letters leaves the other
    questions to the shipped reader.

    Args:
        path: The ONNX file.

    Raises:
        InputError: If the file is not a reader, or lacks a JSON file that it needs.
    """

    def __init__(self, path: StrPath) -> None:
        self.path = as_path(path)
        try:
            if self.path.stat().st_size > MAX_MODEL_BYTES:
                limit = f"the limit is {MAX_MODEL_BYTES // 2**20} MB"
                raise InputError(f"{path} is too large for a reader: {limit}.", "Train a smaller network.")
            content = self.path.read_bytes()
        except OSError as error:
            raise InputError(f"Can't read the model {path}: {error.strerror}.", "Check the name.") from None
        try:
            self.questions = read_questions(self.path, content)
            with quiet_opencv():
                self._network = Network(content, BATCH, small_file=self.path if self.is_shipped else None)
                trial = self._logits(np.zeros((1, TILE_SIZE, TILE_SIZE, 3), np.uint8))
        except InputError:
            raise
        except (cv2.error, TypeError, ValueError):
            self.questions, trial = QUESTIONS, np.zeros((0, 0), np.float32)
        letters_only = len(self.questions["letter"]), QUESTIONS["letter"].index(NO_LETTER)
        widths = (output_count(self.questions), *letters_only)
        if trial.shape[1] not in widths or not np.isfinite(trial).all():
            raise InputError(
                f"{path} is damaged, or is not a tile reader.",
                "Train it again with `workbench tiles train`, or delete it to use the shipped one.",
            )

    @classmethod
    def shipped(cls) -> "Reader":
        """The reader that comes with the workbench."""
        return cls.load(SHIPPED_MODEL)

    @classmethod
    def for_game(cls, game: str) -> "Reader":
        """The user's own reader for a game, or else the shipped one."""
        return cls.load(own) if (own := own_reader_path(game)).exists() else cls.shipped()

    @classmethod
    def load(cls, model: "StrPath | Reader") -> "Reader":
        """The reader in a file, which is opened again only when it changes."""
        if isinstance(model, Reader):
            return model
        path = as_path(model)
        if not path.is_file():
            return cls(path)
        status = path.stat()
        return _opened(path.absolute(), (status.st_ino, status.st_mtime_ns, status.st_size))

    @property
    def is_shipped(self) -> bool:
        """Whether this is the reader that comes with the workbench."""
        return self.path == SHIPPED_MODEL

    def ask(self, crops: Iterable[Pixels]) -> Answers:
        """The answers about some tiles, which are RGB or grey and of any size."""
        tiles = as_tiles(crops)
        columns = columns_of(self.questions)
        probabilities = np.zeros((len(tiles), output_count(self.questions)), np.float32)
        if not len(tiles):
            return Answers(probabilities, self.questions)
        logits = self._logits(tiles)
        if logits.shape[1] == probabilities.shape[1]:
            return Answers(np.hstack([softmax(logits[:, each]) for each in columns.values()]), self.questions)
        shipped = Reader.shipped().ask(tiles).probabilities
        for question, usual in COLUMNS.items():
            probabilities[:, columns[question]][:, : len(QUESTIONS[question])] = shipped[:, usual]
        letters, given = probabilities[:, columns["letter"]], logits.shape[1]
        letters[:, :given] = softmax(logits) * (1 - letters[:, given:].sum(axis=1, keepdims=True))
        return Answers(probabilities, self.questions)

    def _logits(self, tiles: Pixels) -> NDArray[np.float32]:
        # A reader's file takes whole batches only, so the last tile is repeated to fill one.
        count = BATCH * math.ceil(len(tiles) / BATCH)
        filled = as_input(tiles).take(range(count), axis=0, mode="clip")
        return self._network.run(filled)[: len(tiles)]

    def __repr__(self) -> str:
        return f"<Reader {self.path.name}>"


def own_reader_path(game: str) -> Path:
    """Where the reader that the user chose for a game is kept."""
    return user_folder() / "readers" / f"{game}.onnx"


@lru_cache(maxsize=8)
def _opened(path: Path, version: object) -> Reader:
    """`version` is only part of the cache's key."""
    return Reader(path)
