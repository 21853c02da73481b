"""A board on the screen, as a game sees it. `autoplay` has the classes, which need the reader."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, Self

from numpy.typing import NDArray

from workbench.autoplay.calibration import Corners
from workbench.autoplay.desktop import Capture, Point, Region, Screen
from workbench.core.errors import NoBoardError
from workbench.grid import Cell


class Lattice(Protocol):
    @property
    def homography(self) -> NDArray[Any]: ...
    def centre(self, place: Sequence[float], /) -> tuple[float, float]: ...


class Reading(Protocol):
    @property
    def game(self) -> str: ...
    @property
    def board(self) -> Any: ...
    @property
    def lattice(self) -> Lattice: ...
    @property
    def confidence(self) -> Mapping[Cell, float]: ...
    @property
    def unsure(self) -> tuple[Cell, ...]: ...


class ScreenBoard(Protocol):
    """See `autoplay.screen_board.ScreenBoard`."""

    @property
    def reading(self) -> Reading: ...
    @property
    def capture(self) -> Capture: ...
    @property
    def screen(self) -> Screen: ...
    @property
    def board(self) -> Any: ...
    @property
    def corners(self) -> list[Point]: ...
    @property
    def pitch(self) -> float: ...
    @property
    def area(self) -> Region: ...
    @property
    def brightness(self) -> float: ...
    @property
    def tile_look(self) -> str: ...
    def point(self, place: Sequence[float]) -> Point: ...
    def reread(self) -> Self: ...
    def recapture(self, around: float = ...) -> Self: ...
    def unchanged(self, later: Self) -> set[Cell]: ...
    def has_reacted(self, later: Self, swiped: Collection[Cell]) -> bool: ...
    def stays_in(self, later: Self, swiped: Collection[Cell] = ()) -> bool: ...


class StartScreen(NamedTuple):
    """A game's start screen, and where its tutorial board lies."""

    capture: Capture
    tutorial: Lattice


class BoardFinder(Protocol):
    """See `autoplay.finder.BoardFinder`."""

    screen: Screen
    start_screen: StartScreen | None

    def look(self) -> ScreenBoard | None: ...
    def between(self, game: str, marks: Corners) -> ScreenBoard | None: ...
    def nothing_found(self) -> NoBoardError: ...


def differs(old: Reading, new: Reading) -> bool:
    """Whether the board has surely changed. A swipe or a sparkle can make a tile read as anything."""
    if old.game != new.game or old.board.cells != new.board.cells:
        return True
    if not (new.unsure or old.unsure):
        return bool(old.board != new.board)
    return any(old.board[cell] != new.board[cell] for cell in old.board.cells if cell not in new.unsure)
