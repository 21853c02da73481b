"""Finding the game's board on any monitor, and following it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from workbench.autoplay import calibration
from workbench.autoplay.boards import StartScreen
from workbench.autoplay.desktop import Capture, Region, Screen, clock
from workbench.autoplay.registry import game_named
from workbench.autoplay.screen_board import ScreenBoard, pixels_of
from workbench.autoplay.session import Session
from workbench.core.errors import NoBoardError
from workbench.vision import Reader, Reading, StartScreenError, read_board
from workbench.vision.appearances import shipped_games
from workbench.vision.judge import has_own_mark
from workbench.vision.placed import read_at, taught_game_at
from workbench.vision.profiles import saved_profiles

_SETTLE = 0.1  # seconds for which a board must lie still: it slides in as a round begins
_CALIBRATE = "Calibrate again, or forget it with `workbench calibrate --forget`."


class BoardFinder:
    """`game` None means any. `tell` is told of a stale calibration, and of a second board.

    The reader also gives a board that only looks like the game's. It is passed over unless `lookalikes`.
    """

    def __init__(
        self, screen: Screen, game: str | None, tell: Callable[[str], object], lookalikes: bool = False
    ) -> None:
        self._lookalikes = lookalikes
        self.screen = screen
        self.start_screen: StartScreen | None = None
        """What the last look saw, if that was a start screen."""
        self._game = game and game_named(game).name
        self._tell = tell
        self._last: ScreenBoard | None = None
        self._searched: dict[Region, tuple[Capture, Reading | NoBoardError]] = {}
        self._others: list[ScreenBoard] = []
        self._marks = {n: m for n, m in calibration.saved().boards.items() if self._game in (None, n)}

    def look(self) -> ScreenBoard | None:
        """The board, if one is on the screen and lying still. Each is read from two captures."""
        if self._last and self._last.stays_in(self._last.recapture()):
            self._last = self._last.reread()
            return self._last
        self._last, began = None, clock.now()
        if first := self._search():
            clock.sleep(max(0, began + _SETTLE - clock.now()))
            if first.stays_in(second := first.reread()):
                self._last = second
        return self._last

    def between(self, game: str, marks: calibration.Corners) -> ScreenBoard | None:
        """The board between two marked tiles, unless what lies there doesn't read as one."""
        first, last = marks.corners
        capture = self.screen.grab(Region.around(marks.corners, first.distance(last) / 3))
        reading = read_board(capture.pixels, game, corners=pixels_of(marks.corners, capture))
        hidden = sum(chance < 0.5 for chance in reading.confidence.values())
        is_game = hidden <= len(reading.confidence) / 4 and not has_own_mark(reading.picture, reading.lattice)
        return ScreenBoard(reading, capture, self.screen) if is_game else None

    def nothing_found(self) -> NoBoardError:
        title = f"{game_named(self._game).title} " if self._game else ""
        if self.start_screen:
            return NoBoardError(
                f"The screen shows the {title}start screen, and no round began.", "Press Start."
            )
        other = " The board there is another game's." if self._others else ""
        return NoBoardError(
            f"No {title}board is on the screen.{other}",
            "Bring the game to the front; if it is there, mark its corners with `workbench calibrate`.",
        )

    def _search(self) -> ScreenBoard | None:
        self.start_screen, self._others, found = None, [], []
        for capture in map(self.screen.grab, self.screen.monitors):
            outcome = self._read(capture)
            if isinstance(outcome, Reading):
                found += [ScreenBoard(each, capture, self.screen) for each in (outcome, *outcome.others)]
            elif isinstance(outcome, StartScreenError) and outcome.lattice:
                self.start_screen = StartScreen(capture, outcome.lattice)
        if self._game and not self._lookalikes:
            self._others = [each for each in found if not _is_surely(self._game, each.reading)]
            found = [each for each in found if each not in self._others]
        if self.start_screen and not found:
            return None
        for game, marks in self._marks.items():
            if marked := self._calibrated(game, marks, found):
                return marked
        if len(found) > 1:
            self._tell("Several boards are on the screen. To choose one, hide the others or calibrate it.")
        return found[0] if found else None

    def _read(self, capture: Capture) -> Reading | NoBoardError:
        """A search takes a while, so a monitor that shows what it showed before isn't searched again."""
        before = self._searched.get(capture.region)
        if not before or not np.array_equal(before[0].pixels, capture.pixels):
            try:
                self._searched[capture.region] = capture, read_board(capture.pixels, self._game)
            except NoBoardError as error:
                self._searched[capture.region] = capture, error
        return self._searched[capture.region][1]

    def _calibrated(
        self, game: str, marks: calibration.Corners, found: list[ScreenBoard]
    ) -> ScreenBoard | None:
        """The board that the user marked. One that was found there is placed more exactly than by hand."""
        if marks.monitors != self.screen.monitors:
            self._tell(f"The calibration is stale: the monitors have changed. {_CALIBRATE}")
            return None
        for each in found:
            if each.reading.game == game and all(map(each.area.holds, marks.corners)):
                return each
        others = [*self._others, *(each for each in found if each.reading.game != game)]
        is_taken = any(other.area.holds(corner) for other in others for corner in marks.corners)
        if not (marked := self.between(game, marks)):
            if not is_taken:
                self._tell(
                    "No board is where it was calibrated. "
                    f"If the window has moved, that is stale. {_CALIBRATE}"
                )
            return None
        # Any letters between the marks read as the game's, so the tiles' look has to decide.
        if marked.has_tile_look(marks.tile_look):
            return marked
        if not is_taken and (not marks.tile_look or _is_surely(game, marked.reading)):
            return marked
        self._others.append(marked)
        return None


def _is_surely(game: str, reading: Reading) -> bool:
    """Whether a board is a shipped game's, and none that the user taught.

    The shipped reader judges, since one that the user trained takes any legible board for its game.
    """
    if reading.game != game:
        return False
    picture, lattice = reading.picture, reading.lattice
    if taught_game_at(picture, [lattice], (each for each in saved_profiles().values() if each.look)):
        return False
    appearance = shipped_games()[game]
    return read_at(picture, lattice, reading.board.rows, appearance, Reader.shipped()).is_convincing


@contextmanager
def looking_for(game: str | None, session: Session, lookalikes: bool = False) -> Iterator[BoardFinder]:
    """Run a session on the screen. The block ends quietly when the session is stopped."""
    with session.running(), Screen() as screen:
        yield BoardFinder(screen, game, session.tell_once, lookalikes)


def read_screen(game: str | None = None) -> Reading:
    """Find a board on any monitor, and read it. `game` rules the other games out.

    For example:

        wb.solve(wb.autoplay.read_screen())
    """
    with Screen() as screen:
        finder = BoardFinder(screen, game, lambda _: None, lookalikes=True)
        if found := finder.look():
            return found.reading
        raise finder.nothing_found()
