"""Playing a solver's steps forward and back, and saving the run."""

import json
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import traitlets

from workbench.errors import InputError
from workbench.storage import StrPath, write_atomically
from workbench.ui.frames import Frame, to_gif
from workbench.ui.scripts import script
from workbench.ui.svg import Markup, Svg, tag
from workbench.ui.widget import Widget

T = TypeVar("T")

MAX_SAVED_STEPS = 1_000

# A tall picture shrinks, so that the controls under it stay in sight.
_PAGE_STYLE = """
.wb { margin: 16px auto; }
.wb-stage:not([data-panels]) > svg { max-height: max(320px, 100vh - 230px); }
"""


class Stepper(Widget):
    """A run, one picture at a time. Subclasses call `_play` with their solver's steps."""

    _esm = script("ui/plain_stepper.js")
    _title = "A run, step by step"

    _shown = traitlets.Dict().tag(sync=True)

    @property
    def step(self) -> int:
        """Which step shows, from 0. Set it to go to another; -1 is the last."""
        return int(self._shown["step"])

    @step.setter
    def step(self, step: int) -> None:
        if not -len(self.steps) <= step < len(self.steps):
            raise InputError(f"There is no step {step}.", f"This run has steps 0 to {len(self.steps) - 1}.")
        step %= len(self.steps)
        frame = self._frame(step)._asdict()
        # The page waits for an answer to each request, and a trait that stays equal sends none.
        self._shown = {**frame, "step": step, "count": len(self.steps), "serial": next(self._serials)}

    def save_gif(self, path: StrPath, start: int = 0, stop: int | None = None, speed: float = 1) -> Path:
        """Save the run, or the steps from `start` to before `stop`, as a GIF for slides."""
        if speed <= 0:
            raise InputError(f"The speed must be above 0, not {speed}.")
        return write_atomically(path, to_gif(self._frames(start, stop), speed))

    def save_html(self, path: StrPath, start: int = 0, stop: int | None = None) -> Path:
        """Save the run, or part of it, as one page that steps in any browser with nothing installed."""
        frames = json.dumps([frame._asdict() for frame in self._frames(start, stop)]).replace("<", r"\u003c")
        head = tag(
            "head",
            Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
            tag("title", self._title),
            tag("style", Markup(self._css + _PAGE_STYLE)),
        )
        body = tag(
            "body",
            tag("main", tag("div", self._title, class_="wb-title"), class_="wb"),
            tag("script", Markup(frames), type="application/json", id="frames"),
            tag("script", Markup(script("ui/saved_page.js")), type="module"),
        )
        return write_atomically(path, Markup("<!doctype html>") + tag("html", head, body, lang="en"))

    def _play(self, steps: Sequence[T], draw: Callable[[T], Frame], step: int = 0) -> None:
        """Show a run of one step or more. A step is drawn only when it is looked at."""
        self.steps: Sequence[Any] = steps
        self._draw: Callable[[Any], Frame] = draw
        self.step = step

    _serials = count()

    def _frame(self, step: int) -> Frame:
        return self._draw(self.steps[step])

    def _frames(self, start: int, stop: int | None) -> list[Frame]:
        steps = range(len(self.steps))[start:stop]
        if not steps:
            raise InputError(f"No step lies from {start} to {stop}: this run has {len(self.steps):,} steps.")
        if len(steps) > MAX_SAVED_STEPS:
            raise InputError(
                f"This run is too large to save: it has {len(steps):,} steps, and the limit is "
                f"{MAX_SAVED_STEPS:,}. Choose a part with start= and stop=."
            )
        return [self._frame(step) for step in steps]

    def _on_go(self, step: int) -> None:
        self.step = min(step, len(self.steps) - 1)

    def _still(self) -> Svg:
        return self._frame(self.step).captioned()
