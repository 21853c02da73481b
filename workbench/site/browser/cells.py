"""Limits on a notebook's cell, since the toolbar's ■ can't reach one that is running."""

import time
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import pyodide_kernel
from pyodide_kernel.display import LiteDisplayPublisher, LiteStream

from workbench.site.browser import threads

_SECONDS = 30
_LONGEST_GAP = 1  # between two looks at a cell's own code; any more is a wait for input or for a library
_MOST_PIECES = 300
_MOST_CHARACTERS = 50_000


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
    """JupyterLab draws all of a cell's text again for each write, so a loop that prints would freeze it.

    After the first writes, text is held back until the cell ends.
    """
    write, publish = LiteStream.write, LiteDisplayPublisher.publish
    output = _Output()

    def write_or_hold(stream: Any, text: str) -> None:
        fitting = text[: max(_MOST_CHARACTERS - output.characters, 0)]
        output.writes += 1
        output.characters += len(text)
        if output.writes > _MOST_PIECES:
            output.held += fitting
        else:
            write(stream, fitting)

    def publish_or_drop(*content: Any, **options: Any) -> None:
        output.displays += 1
        if output.displays <= _MOST_PIECES:
            publish(*content, **options)

    def finish(_: object) -> None:
        nonlocal output
        if output.characters > _MOST_CHARACTERS or output.displays > _MOST_PIECES:
            output.held += "\nThis cell's output is too long, so the rest is left out.\n"
        if output.held:
            write(pyodide_kernel.stdout_stream, output.held)
        output = _Output()

    LiteStream.write, LiteDisplayPublisher.publish = write_or_hold, publish_or_drop
    shell.events.register("post_run_cell", finish)


@dataclass
class _Output:
    writes: int = 0
    displays: int = 0
    characters: int = 0
    held: str = ""
