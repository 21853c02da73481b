"""One run of watching or playing: how it stands, its log, and its brake."""

import queue
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

from workbench import grid, spellcast
from workbench.autoplay.desktop import Screen
from workbench.autoplay.desktop.brake import Brake, StoppedError, on_interrupt
from workbench.autoplay.desktop.hand import Hand, take_mouse
from workbench.core.errors import InputError
from workbench.vision import Reading

COUNTDOWN = 3
WAIT = 600  # seconds until a run that sees no board gives up
POLL = 0.15  # seconds from one look at the screen to the next
_DAY = 86_400

AnyPlay = grid.Play | spellcast.Play


@dataclass(frozen=True)
class Status:
    """A run at one moment.

    Attributes:
        doing: What the run is doing, for people.
        plays: Those planned, listed or on offer.
        current: The play being made, or advised.
        played: Those made so far, in `seconds`.
        progress: How much of the game is over, from 0 to 1.
        choosing: Whether it is waiting for the user's move.
        unanswered: Whether the screen has yet to react to any swipe, so that the points may not be won.
    """

    doing: str = ""
    reading: Reading | None = None
    plays: Sequence[AnyPlay] = ()
    families: Sequence[grid.Plays] = ()
    current: AnyPlay | None = None
    played: tuple[AnyPlay, ...] = ()
    seconds: float = 0
    progress: float = 0
    choosing: bool = False
    warning: str = ""
    unanswered: bool = False

    @property
    def points(self) -> int:
        return sum(play.score for play in self.played)

    @property
    def words_a_second(self) -> float:
        return len(self.played) / self.seconds if self.seconds else 0.0


class Session:
    """The run writes `status` and `log`. Whoever shows them reads at its own pace, and so slows no swipe."""

    def __init__(self, on_log: Callable[[str], object] | None = None) -> None:
        self.status = Status()
        self.log: list[str] = []
        self.brake = Brake()
        self.choices: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        """The user's moves, for a run that is `choosing`. None says that no more will come."""
        self.on_ready: Callable[[], object] = lambda: None
        """The run calls this when it begins to wait for the game."""
        self._on_log = on_log

    def show(self, **changes: Any) -> None:
        self.status = replace(self.status, **changes)

    def tell(self, text: str) -> None:
        """Add a line to the log."""
        self.log.append(text)
        if self._on_log:
            self._on_log(text)

    def tell_once(self, text: str) -> None:
        if text not in self.log:
            self.tell(text)

    def warn(self, text: str) -> None:
        self.show(warning=text)
        self.tell(text)

    def announce(self, doing: str) -> None:
        """Show and log what the run is doing now."""
        if doing != self.status.doing:
            self.show(doing=doing)
            self.tell(doing)

    def stop(self) -> None:
        self.brake.pull("Stop was pressed.")

    @contextmanager
    def running(self) -> Iterator[None]:
        """Let interrupts pull the brake. A pulled brake ends the block quietly."""
        try:
            with on_interrupt(self.brake):
                yield
        except StoppedError as reason:
            self.announce(f"Stopped. {reason}")
        finally:
            self.show(current=None, choosing=False)

    def take_mouse(self, screen: Screen, countdown: float) -> AbstractContextManager[Hand]:
        return take_mouse(screen, self.brake, countdown, self.show_countdown, self.tell)

    def show_countdown(self, left: int) -> None:
        self.announce(f"Taking the mouse in {left}…")


def check_seconds(name: str, seconds: Any, least: float = 0, most: float = _DAY) -> float:
    if not (isinstance(seconds, Real) and least <= float(seconds) <= most):
        raise InputError(f"{name} must be from {least:g} to {most:,g} seconds, not {seconds!r}.")
    return float(seconds)
