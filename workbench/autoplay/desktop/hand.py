"""The mouse under its safety rules: a countdown first, presses only where allowed, and always a release."""

import math
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from workbench.autoplay.desktop import clock, x11
from workbench.autoplay.desktop.brake import Brake, on_escape
from workbench.autoplay.desktop.geometry import Point, Region
from workbench.autoplay.desktop.mouse import Mouse, open_mouse
from workbench.autoplay.desktop.screen import Screen
from workbench.core.errors import SetupError

SHORTEST_COUNTDOWN = 1
_COUNTDOWN_WITHOUT_ESCAPE = 8
_CORNER = 3  # points
_PULLED_AWAY = 40
_CLICK = 0.05  # seconds
_BETWEEN_CHECKS = 0.05

_mouse_lock = threading.Lock()


class Hand:
    """Swipes and clicks, and stops the run if the user moves the mouse. Get one from `take_mouse`."""

    def __init__(self, mouse: Mouse, monitors: Sequence[Region], brake: Brake) -> None:
        self._mouse, self._monitors, self._brake = mouse, monitors, brake
        self._corners = [corner for monitor in monitors for corner in monitor.corners]
        # The system may report the pointer a move or two late.
        self._recent: deque[Point] = deque(maxlen=3)

    def swipe(
        self,
        points: Sequence[Point],
        within: Region,
        press: float,
        hold: float,
        while_held: Callable[[], object] | None = None,
    ) -> None:
        """Press on the first point for `press` seconds, drag to each other for `hold`, and release.

        `while_held` is called just before the release.
        """
        if not all(within.holds(p) and any(m.holds(p) for m in self._monitors) for p in points):
            self._brake.pull("A press would have landed outside the board or off the screen.")
        if not self._recent:
            self._recent.append(self._mouse.position())
        self._check()
        try:
            self._move(self._mouse.press, points[0], press)
            for point in points[1:]:
                self._move(self._mouse.drag, point, hold)
            if while_held:
                while_held()
        finally:
            self._mouse.release()

    def click(self, point: Point, within: Region) -> None:
        self.swipe([point], within, _CLICK, 0)

    def focus(self, point: Point, within: Region) -> None:
        """Give the focus to the window at a point, where a click must be harmless."""
        self._check()
        if x11.applies():
            x11.focus(point)
        else:
            self.click(point, within)
            self.wait(0.4)  # so that the next press is no double click

    def let_go(self) -> None:
        """Until the next press, the user may move the mouse without stopping the run."""
        self._recent.clear()

    def wait(self, seconds: float) -> None:
        end = clock.now() + seconds
        while (left := end - clock.now()) > 0:
            self._brake.wait(min(left, _BETWEEN_CHECKS))
            self._check()

    def count_down(self, seconds: float, tick: Callable[[int], object]) -> None:
        self.let_go()
        for left in range(math.ceil(max(seconds, SHORTEST_COUNTDOWN)), 0, -1):
            tick(left)
            self.wait(1)

    def _move(self, move: Callable[[Point], None], point: Point, seconds: float) -> None:
        began = clock.now()
        move(point)
        self._recent.append(point)
        self._brake.wait(began + seconds - clock.now())
        self._check()

    def _check(self) -> None:
        here = self._mouse.position()
        if any(here.distance(corner) <= _CORNER for corner in self._corners):
            self._brake.pull("The mouse is in a corner of the screen.")
        if self._recent and all(here.distance(point) > _PULLED_AWAY for point in self._recent):
            self._brake.pull("The mouse was pulled away.")
        self._brake.check()


@contextmanager
def take_mouse(
    screen: Screen,
    brake: Brake,
    countdown: float,
    tick: Callable[[int], object],
    tell: Callable[[str], object],
) -> Iterator[Hand]:
    """Say how to stop, count down, and only then give a hand."""
    mouse = open_mouse(screen)
    if not _mouse_lock.acquire(blocking=False):
        raise SetupError("Another run has the mouse.", "Stop that one first.")
    with ExitStack() as stack:
        stack.callback(_mouse_lock.release)
        try:
            stack.enter_context(on_escape(brake))
            tell("To stop, press Esc or throw the mouse into a corner of the screen.")
        except SetupError as error:
            tell(f"{error} Esc will NOT stop this run: throw the mouse into a corner of the screen instead.")
            countdown = max(countdown, _COUNTDOWN_WITHOUT_ESCAPE)
        hand = Hand(mouse, screen.monitors, brake)
        hand.count_down(countdown, tick)
        yield hand
