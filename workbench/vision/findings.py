"""What a reader made of one place in a picture, in terms that let the readers' findings be compared."""

from enum import IntEnum, auto
from typing import NamedTuple

from workbench.core.errors import NoBoardError
from workbench.vision.lattice import Lattice
from workbench.vision.reading import Reading


class Verdict(IntEnum):
    """What lies at a place. Of two findings, the one whose verdict is later in this list wins."""

    UNUSABLE = auto()
    """Tiles that are mostly illegible, or a grid of another shape than was asked for."""
    OWN_DRAWING = auto()
    """The workbench's own drawing of a shipped game."""
    LOOKALIKE = auto()
    """Legible tiles in a shipped game's shape, but not in its look. They are all that a poor photo gives."""
    NO_BOARD = auto()
    """Letters in rows and columns that are something else, such as a keyboard."""
    GRID = auto()
    """The board of an unknown game."""
    TAUGHT_GAME = auto()
    """The board of a game that the user taught."""
    RESULTS_SCREEN = auto()
    START_SCREEN = auto()
    SHIPPED_GAME = auto()


class Finding(NamedTuple):
    """A verdict on one place.

    Attributes:
        lattice: The place, or None for the whole picture.
        reading: The board, if the verdict is that there is one.
        score: Of two findings with one verdict, the higher wins.
        shows: For `NO_BOARD` and `RESULTS_SCREEN`, what is there instead, as in "a keyboard".
    """

    verdict: Verdict
    lattice: Lattice | None = None
    reading: Reading | None = None
    score: float = 0
    shows: str = ""

    @classmethod
    def of(cls, verdict: Verdict, reading: Reading, score: float = 0) -> "Finding":
        return cls(verdict, reading.lattice, reading, score)


class StartScreenError(NoBoardError):
    """The picture shows the tutorial board of a game's start screen, which lies at `lattice`."""

    def __init__(self, cause: str, way_out: str = "", lattice: Lattice | None = None) -> None:
        super().__init__(cause, way_out)
        self.lattice = lattice
