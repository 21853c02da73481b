"""Playing a solver's steps forward and back, and saving the run."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, TypedDict, TypeVar

from workbench.core.errors import InputError
from workbench.core.storage import StrPath, write_atomically
from workbench.ui.frames import Frame, to_gif
from workbench.ui.playback import Jumps, Playback
from workbench.ui.saved_page import saved_page
from workbench.ui.scripts import script
from workbench.ui.svg import Svg
from workbench.ui.widget import Synced, Widget

T = TypeVar("T")

MAX_PAGE_STEPS = 50_000
MAX_GIF_STEPS = 1_000


class _Shown(TypedDict):
    picture: str
    caption: str
    seconds: float
    step: int
    count: int
    jumps: Jumps
    stopName: str
    serial: int  # the page waits for an answer to each request, and a trait that stays equal sends none


class Stepper(Widget):
    """A run, one picture at a time. Subclasses call `_play` with their solver's steps.

    ← and → step, Home and End jump, and Space plays. In a search, N and P go to the next and the previous
    word, and S skips a branch.

    Attributes:
        steps (Sequence): The solver's steps.
    """

    _esm = script("ui/stepper.js")
    _saved_script = "ui/saved_page.js"
    _title = "A run, step by step"
    _stop_name = "word"

    _shown = Synced[_Shown]()
    _serials = count()

    @property
    def step(self) -> int:
        """Which step shows, from 0. Set it to go to another; -1 is the last."""
        return self._shown["step"]

    @step.setter
    def step(self, step: int) -> None:
        whole = range(len(self.steps))
        if not -len(whole) <= step < len(whole):
            raise InputError(f"There is no step {step}.", f"This run has steps 0 to {len(whole) - 1}.")
        step = whole[step]
        frame = self._playback.frame(step)
        self._shown = {
            "picture": frame.picture,
            "caption": frame.caption,
            "seconds": frame.seconds,
            "step": step,
            "count": len(whole),
            "jumps": self._playback.jumps(step, whole),
            "stopName": self._stop_name,
            "serial": next(self._serials),
        }

    def save_gif(self, path: StrPath, start: int = 0, stop: int | None = None, speed: float = 1) -> Path:
        """Save the run as a GIF for slides, and give its path.

        Args:
            path: The file to write.
            start: The first step, as in a slice.
            stop: The step after the last, as in a slice. A GIF holds up to 1,000 steps.
            speed: 2 plays twice as fast.

        Examples:
            >>> wb.HangmanStepper("cat", lexicon=["cat", "cot"]).save_gif("cat.gif", stop=2).name
            'cat.gif'
        """
        if speed <= 0:
            raise InputError(f"The speed must be above 0, not {speed}.")
        frames = map(self._playback.frame, self._playback.part(start, stop, MAX_GIF_STEPS))
        return write_atomically(path, to_gif(frames, speed))

    def save_html(self, path: StrPath, start: int = 0, stop: int | None = None) -> Path:
        """Save the run as one page that steps in any browser with nothing installed, and give its path.

        Args:
            path: The file to write.
            start: The first step, as in a slice.
            stop: The step after the last, as in a slice. A page holds up to 50,000 steps.

        Examples:
            >>> wb.HangmanStepper("cat", lexicon=["cat", "cot"]).save_html("cat.html").name
            'cat.html'
        """
        part = self._playback.part(start, stop, MAX_PAGE_STEPS)
        return write_atomically(
            path, saved_page(self._title, self._playback, part, self._saved_script, self._css)
        )

    def _play(
        self,
        steps: Sequence[T],
        draw: Callable[[T], Frame],
        step: int = 0,
        stops: Sequence[int] | None = None,
        depths: Sequence[int] | None = None,
    ) -> None:
        """Show a run, as `Playback` describes it. `_stop_name` says what the `stops` are."""
        self.steps: Sequence[Any] = steps
        self._playback = Playback(
            steps, draw, None if stops is None else sorted(stops), self._stop_name, depths
        )
        self.step = step

    def _on_go(self, step: int) -> None:
        self.step = min(step, len(self.steps) - 1)

    def _still(self) -> Svg:
        return self._playback.frame(self.step).captioned()
