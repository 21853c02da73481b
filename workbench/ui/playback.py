"""A run's steps and how to draw each, apart from any widget: for a `Stepper`, a saved page or a GIF."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from workbench.core.errors import InputError
from workbench.ui.frames import Frame

# For each of "previous", "next" and "skip" that a run offers: the step that it leads to, if there is one.
Jumps = dict[str, int | None]


@dataclass(frozen=True)
class Playback:
    """A run of one step or more. A step is drawn only when it is looked at.

    Attributes:
        stops: The numbers of the steps that Previous and Next go to, in order.
        stop_name: What those steps are.
        depths: Each step's depth in a search. Skip goes to the next step that is no deeper.
    """

    steps: Sequence[Any]
    draw: Callable[[Any], Frame]
    stops: Sequence[int] | None = None
    stop_name: str = "word"
    depths: Sequence[int] | None = None

    def frame(self, step: int) -> Frame:
        return self.draw(self.steps[step])

    def jumps(self, step: int, part: range) -> Jumps:
        """Where each jump leads from this step, counting from the start of `part` and staying within it."""
        jumps: Jumps = {}
        if (stops := self.stops) is not None:
            before, after = bisect_left(stops, step), bisect_right(stops, step)
            jumps["previous"] = stops[before - 1] if before else None
            jumps["next"] = stops[after] if after < len(stops) else None
        if (depths := self.depths) is not None:
            jumps["skip"] = next((n for n in range(step + 1, part.stop) if depths[n] <= depths[step]), None)
        return {
            name: to - part.start if to is not None and to in part else None for name, to in jumps.items()
        }

    def part(self, start: int, stop: int | None, limit: int) -> range:
        """The numbers of the steps to save."""
        part = range(len(self.steps))[start:stop]
        if not part:
            raise InputError(
                f"No step lies from {start} to {stop}.", f"This run has {len(self.steps):,} steps."
            )
        if len(part) > limit:
            raise InputError(
                f"This run is too large to save: it has {len(part):,} steps, and the limit is {limit:,}.",
                "Choose a part with start= and stop=.",
            )
        return part
