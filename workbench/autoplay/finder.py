"""Finding the game's board on any monitor, and following it.

A board is played only if the shipped reader knows it as the game that was asked for, or if its tiles look
like those that were calibrated. So another game in the same window is left alone, as is one that the user
taught. A game in nearly the same colours can still be mistaken for it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from workbench.autoplay.calibration import CALIBRATION, Corners
from workbench.autoplay.desktop import Capture, Region, Screen, clock
from workbench.autoplay.screen_board import ScreenBoard, pixels_of
from workbench.autoplay.session import Session
from workbench.core.errors import InputError, NoBoardError
from workbench.core.games import BOARD_GAMES, plain_name
from workbench.vision import Lattice, Reader, Reading, StartScreenError, read_board
from workbench.vision.appearances import shipped_games
from workbench.vision.looks import has_look
from workbench.vision.placed import read_at
from workbench.vision.profiles import game_title, saved_profiles
from workbench.vision.scoring import has_own_mark
from workbench.vision.taught import recognised

_SETTLE = 0.1  # seconds for which a board must lie still: it slides in as a round begins
_CALIBRATE = "Calibrate again, or forget it with `workbench calibrate --forget`."


def parse_game(name: str) -> str:
    """The name of the game that a person means: a shipped one with a board, or one that they taught."""
    known = dict.fromkeys((*BOARD_GAMES, *saved_profiles()))
    for game in known:
        if plain_name(name) in (game, plain_name(game_title(game))):
            return game
    raise InputError(f"{name!r} is not a game that can be watched.", f"Choose from {', '.join(known)}.")


class StartScreen(NamedTuple):
    """A game's start screen, and where its tutorial board lies."""

    capture: Capture
    tutorial: Lattice


class BoardFinder:
    """Looks for a game's board, or for any board if `game` is None.

    A board that only resembles the game's is passed over, unless `lookalikes`. `tell` is given a message
    about a stale calibration, or a second board.
    """

    def __init__(
        self, screen: Screen, game: str | None, tell: Callable[[str], object], lookalikes: bool = False
    ) -> None:
        self._lookalikes = lookalikes
        self.screen = screen
        self.start_screen: StartScreen | None = None
        """What the last look saw, if that was a start screen."""
        self._game = parse_game(game) if game else None
        self._tell = tell
        self._last: ScreenBoard | None = None
        self._searched: dict[Region, tuple[Capture, Reading | NoBoardError]] = {}
        self._other_games: list[ScreenBoard] = []
        saved = CALIBRATION.read().boards
        games = (self._game,) if self._game else (*BOARD_GAMES, *saved_profiles())
        self._calibrations = {name: saved[name] for name in saved if name in games}

    def look(self) -> ScreenBoard | None:
        """The board, if one is on the screen and lying still. Each is read from two captures."""
        if self._last and self._last.is_still_in(self._last.recapture()):
            self._last = self._last.reread()
            return self._last
        self._last, began = None, clock.now()
        if first := self._search():
            clock.sleep(max(0, began + _SETTLE - clock.now()))
            if first.is_still_in(second := first.reread()):
                self._last = second
        return self._last

    def between(self, game: str, corners: Corners) -> ScreenBoard | None:
        """The board between two corner tiles, unless what lies there doesn't read as one."""
        capture = self.screen.grab(Region.around(corners.points, corners.first.distance(corners.last) / 3))
        reading = read_board(capture.pixels, game, corners=pixels_of(corners.points, capture))
        hidden = sum(chance < 0.5 for chance in reading.confidence.values())
        is_game = hidden <= len(reading.confidence) / 4 and not has_own_mark(reading.picture, reading.lattice)
        return ScreenBoard(reading, capture, self.screen) if is_game else None

    def nothing_found(self) -> NoBoardError:
        title = f"{game_title(self._game)} " if self._game else ""
        if self.start_screen:
            return NoBoardError(
                f"The screen shows the {title}start screen, and no round began.", "Press Start."
            )
        other = " The board there is another game's." if self._other_games else ""
        return NoBoardError(
            f"No {title}board is on the screen.{other}",
            "Bring the game to the front; if it is there, mark its corners with `workbench calibrate`.",
        )

    def _search(self) -> ScreenBoard | None:
        self.start_screen, self._other_games, found = None, [], []
        for capture in map(self.screen.grab, self.screen.monitors):
            outcome = self._read(capture)
            if isinstance(outcome, Reading):
                found += [ScreenBoard(each, capture, self.screen) for each in (outcome, *outcome.others)]
            elif isinstance(outcome, StartScreenError) and outcome.lattice:
                self.start_screen = StartScreen(capture, outcome.lattice)
        if self._game and not self._lookalikes:
            self._other_games = [each for each in found if not _is_certainly(self._game, each.reading)]
            found = [each for each in found if each not in self._other_games]
        if self.start_screen and not found:
            return None
        for game, corners in self._calibrations.items():
            if calibrated := self._calibrated(game, corners, found):
                return calibrated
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

    def _calibrated(self, game: str, corners: Corners, found: list[ScreenBoard]) -> ScreenBoard | None:
        """The board that the user calibrated. One that the search found there is placed more exactly."""
        if corners.monitors != self.screen.monitors:
            self._tell(f"The calibration is stale: the monitors have changed. {_CALIBRATE}")
            return None
        for each in found:
            if each.reading.game == game and all(map(each.area.holds, corners.points)):
                return each
        others = [*self._other_games, *(each for each in found if each.reading.game != game)]
        is_other_game = any(other.area.holds(corner) for other in others for corner in corners.points)
        if not (calibrated := self.between(game, corners)):
            if not is_other_game:
                self._tell(
                    "No board is where it was calibrated. "
                    f"If the window has moved, that is stale. {_CALIBRATE}"
                )
            return None
        # Any letters between the corners read as the game's, so the tiles' look has to decide.
        if has_look(calibrated.reading.picture, calibrated.reading.lattice, corners.tile_look):
            return calibrated
        if not is_other_game and (not corners.tile_look or _is_certainly(game, calibrated.reading)):
            return calibrated
        self._other_games.append(calibrated)
        return None


def _is_certainly(game: str, reading: Reading) -> bool:
    """Whether a board is a shipped game's, and none that the user taught.

    The shipped reader judges, since one that the user trained takes any legible board for its game.
    """
    if reading.game != game or recognised(reading, list(saved_profiles().values())):
        return False
    picture, lattice = reading.picture, reading.lattice
    appearance = shipped_games()[game]
    return read_at(picture, lattice, reading.board.rows, appearance, Reader.shipped()).is_convincing


@contextmanager
def looking_for(game: str | None, session: Session, lookalikes: bool = False) -> Iterator[BoardFinder]:
    """Run a session on the screen. The block ends quietly when the session is stopped."""
    with session.running(), Screen() as screen:
        yield BoardFinder(screen, game, session.tell_once, lookalikes)


def read_screen(game: str | None = None) -> Reading:
    """Find a board on any monitor and read it, as in `wb.solve(wb.autoplay.read_screen())`.

    Args:
        game: Look only for "wordhunt", "spellcast", "grid" or a game of your own, which is quicker.

    Raises:
        NoBoardError: If no board is on the screen and lying still.
        SetupError: If the screen can't be captured.
    """
    with Screen() as screen:
        finder = BoardFinder(screen, game, lambda _: None, lookalikes=True)
        if found := finder.look():
            return found.reading
        raise finder.nothing_found()
