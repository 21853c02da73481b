"""Limits on a notebook's cell, since the toolbar's ■ can't reach one that is running."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from pyodide_kernel.display import LiteDisplayPublisher, LiteStream

from workbench.site.browser import threads

_SECONDS = 30
_LONGEST_GAP = 1  # between two looks at a cell's own code; any more is a wait for input or for a library
_MOST_CHARACTERS = 400_000
_COST_OF_A_WRITE = 100  # in characters, since JupyterLab draws all of a cell's text again for each
_QUICK_DISPLAYS = 300
_SECONDS_A_DISPLAY = 0.03


def limit_time(shell: Any) -> None:
    running = ExitStack()

    def begin(_: object) -> None:
        spent, last = 0.0, time.monotonic()

        def check() -> None:
            nonlocal spent, last
            __tracebackhide__ = True
            spent, last = spent + min(time.monotonic() - last, _LONGEST_GAP), time.monotonic()
            if spent > (limit := shell.user_ns.get("CELL_SECONDS", _SECONDS)):
                raise KeyboardInterrupt(
                    f"This cell was stopped after {limit} s. It may have a loop that never ends. "
                    f"If it only needs longer, first run: CELL_SECONDS = {10 * limit}"
                )

        running.enter_context(threads.ticking(check))

    shell.events.register("pre_run_cell", begin)
    shell.events.register("post_run_cell", lambda _: running.close())


def limit_output(shell: Any) -> None:
    """A loop that shows things would freeze the page. So its text is cut off, and its displays are slowed."""
    characters = displays = 0
    write = LiteStream.write

    def write_if_room(stream: Any, text: str) -> None:
        nonlocal characters
        if (room := _MOST_CHARACTERS - characters) > 0:
            characters += _COST_OF_A_WRITE + len(text)
            note = "\nThis cell's output is too long, so the rest is left out.\n"
            write(stream, text if characters < _MOST_CHARACTERS else text[:room] + note)

    def slowed(send: Callable[..., None], clears: bool) -> Callable[..., None]:
        def send_in_time(*content: Any, **options: Any) -> None:
            nonlocal characters, displays
            characters, displays = 0 if clears else characters, displays + 1
            send(*content, **options)
            until = time.monotonic() + _SECONDS_A_DISPLAY
            while displays > _QUICK_DISPLAYS and time.monotonic() < until:
                pass  # time.sleep would let other messages run in mid-cell

        return send_in_time

    def begin_anew(_: object) -> None:
        nonlocal characters, displays
        characters = displays = 0

    LiteStream.write = write_if_room
    LiteDisplayPublisher.publish = slowed(LiteDisplayPublisher.publish, clears=False)
    LiteDisplayPublisher.clear_output = slowed(LiteDisplayPublisher.clear_output, clears=True)
    for event in ("pre_run_cell", "post_run_cell"):
        shell.events.register(event, begin_anew)
