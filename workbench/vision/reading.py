"""What was read from a picture, and how sure the reader is."""

import dataclasses
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.grid import HOLE, Cell, CellLike
from workbench.vision.blots import blotted
from workbench.vision.lattice import Lattice
from workbench.vision.questions import RIM, Pixels
from workbench.vision.reader import Answers, Reader
from workbench.vision.skins import SKINS

if TYPE_CHECKING:
    import pandas as pd

SURE = 0.9
_BADGE_PITCH = 28  # pixels; below it, DL and TL look the same
_NUDGES = [(0, 0), (-0.04, -0.04), (-0.04, 0.04), (0.04, -0.04), (0.04, 0.04)]  # in tile pitches


@dataclass(frozen=True, eq=False, repr=False)
class Reading:
    """A board as found in a picture. `others` holds any more boards in it that could be the game."""

    game: str
    picture: Pixels
    lattice: Lattice
    _cells: tuple[Cell, ...]
    _answers: Answers
    _reader: Reader
    others: tuple["Reading", ...] = ()

    @cached_property
    def board(self) -> Any:
        """A `wordhunt.Board` or a `spellcast.Board`."""
        skin = SKINS[self.game]
        best = {question: self._answers.best(question) for question in ("letter", *skin.marks)}
        tiles = {cell: {name: best[name][index] for name in best} for index, cell in enumerate(self._cells)}
        letters = "".join(tiles[cell]["letter"] if cell in tiles else HOLE for cell in self.lattice.cells)
        return skin.make_board(tuple(textwrap.wrap(letters, self.lattice.shape[1])), tiles)

    @cached_property
    def confidence(self) -> dict[Cell, float]:
        """For each tile, the chance of its least certain answer, counting that nothing hides the letter."""
        chances = [self._answers.confidence(question) for question in ("letter", *SKINS[self.game].marks)]
        chances += [self._answers.of("covered", False), np.where(self._illegible(), np.float32(0.5), 1)]
        return dict(zip(self._cells, np.min(chances, axis=0).tolist(), strict=True))

    @cached_property
    def _covered(self) -> frozenset[Cell]:
        """The tiles that something lies over. Their confidence is low however plain the letter is."""
        clear = self._answers.of("covered", False)
        return frozenset(cell for cell, chance in zip(self._cells, clear, strict=True) if chance < 0.5)

    def _illegible(self) -> NDArray[np.bool_]:
        """The tiles that the network can't know it should doubt: cut off, blotted, or with a tiny badge."""
        skin = SKINS[self.game]
        offsets = skin.reach * np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])
        points = self.lattice.project(np.array(self._cells)[:, None, ::-1] + offsets)
        outside = ((points < -0.5) | (points > np.array(self.picture.shape[1::-1]) - 0.5)).reshape(-1, 8)
        tiny = "bonus" in skin.marks and self.lattice.pitch < _BADGE_PITCH
        blots = not skin.marks and blotted(np.array(list(self.tiles.values())))
        return outside.any(axis=1) | blots | tiny & (self._answers.of("bonus", None) < 0.5)

    @property
    def unsure(self) -> tuple[Cell, ...]:
        """The tiles that the user should check."""
        return tuple(cell for cell, confidence in self.confidence.items() if confidence < SURE)

    @cached_property
    def tiles(self) -> dict[Cell, Pixels]:
        """Each tile's crop, as the network saw it."""
        return dict(zip(self._cells, self.lattice.cut(self.picture, self._cells), strict=True))

    @cached_property
    def black_and_white(self) -> Pixels:
        """The straightened board, split into light and dark."""
        grey = cv2.cvtColor(self.lattice.straighten(self.picture)[RIM:-RIM, RIM:-RIM], cv2.COLOR_RGB2GRAY)
        return np.asarray(cv2.threshold(grey, 0, 255, cv2.THRESH_BINARY | cv2.THRESH_OTSU)[1])

    def reread(self, cells: Iterable[CellLike] | None = None) -> "Reading":
        """A closer look at some tiles, or at all: the mean of five crops of each, a little apart."""
        chosen = self._cells if cells is None else {self.board.cell(cell) for cell in cells}
        places = [index for index, cell in enumerate(self._cells) if cell in chosen]
        if not places:
            return self
        wanted = [self._cells[index] for index in places]
        nudged = (self.lattice.part(*nudge, self.lattice.shape) for nudge in _NUDGES)
        looks = self._reader.ask(np.concatenate([lattice.cut(self.picture, wanted) for lattice in nudged]))
        probabilities = self._answers.probabilities.copy()
        probabilities[places] = looks.probabilities.reshape(len(_NUDGES), len(places), -1).mean(axis=0)
        return dataclasses.replace(self, _answers=Answers(probabilities))

    def to_pandas(self) -> "pd.DataFrame":
        """One row for each tile."""
        import pandas as pd

        rows = [
            (cell.name, self.board[cell], chance, chance < SURE) for cell, chance in self.confidence.items()
        ]
        return pd.DataFrame(rows, columns=["cell", "letter", "confidence", "unsure"])

    def __repr__(self) -> str:
        doubts = f"; check {', '.join(map(str, self.unsure))}" if self.unsure else ""
        return f"<Reading of {SKINS[self.game].title}: {self.board}{doubts}>"

    def _repr_png_(self) -> bytes:
        from workbench.vision.draw import draw_summary

        return draw_summary(self).to_png()
