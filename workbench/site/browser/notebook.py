"""The IPython extension that each of the site's notebooks starts with."""

import sqlite3
import time
from contextlib import ExitStack
from typing import Any

import comm
from pyodide.ffi import jsnull
from pyodide_kernel.comm import Comm

from workbench.site import browser
from workbench.site.browser import fetching, threads

_CELL_SECONDS = 30

_connect = sqlite3.connect


def load_ipython_extension(shell: Any) -> None:
    browser.install()
    fetching.install()
    vars(comm)["create_comm"], vars(sqlite3)["connect"] = _CommWithNulls, _connect_on_the_drive
    # With no traceback, JupyterLite goes on to the next cell.
    shell.set_custom_exc((browser.UnavailableError,), lambda _, __, error, *___, **____: print(error))
    _limit_cells(shell)
    _draw_readings_as_svg(shell)


def _limit_cells(shell: Any) -> None:
    """The toolbar's ■ can't reach a running cell, so a cell that goes on too long interrupts itself."""
    running = ExitStack()

    def begin(_: object) -> None:
        began = time.monotonic()

        def check() -> None:
            __tracebackhide__ = True
            if time.monotonic() - began > (limit := shell.user_ns.get("CELL_SECONDS", _CELL_SECONDS)):
                raise KeyboardInterrupt(
                    f"This cell was stopped after {limit} s. It may have a loop that never ends. "
                    f"If it only needs longer, first run: CELL_SECONDS = {10 * limit}"
                )

        running.enter_context(threads.ticking(check))

    shell.events.register("pre_run_cell", begin)
    shell.events.register("post_run_cell", lambda _: running.close())


def _draw_readings_as_svg(shell: Any) -> None:
    """Making a PNG needs resvg."""

    def as_svg(reading: Any) -> str:
        from workbench.vision.draw import draw_summary

        return str(draw_summary(reading))

    formatters = shell.display_formatter.formatters
    for kind, draw in (("image/png", lambda _: None), ("image/svg+xml", as_svg)):
        formatters[kind].for_type_by_name("workbench.vision.reading", "Reading", draw)


def _connect_on_the_drive(*arguments: Any, **options: Any) -> sqlite3.Connection:
    """JupyterLite tells a file's new size only once it is closed. In this mode SQLite doesn't ask again."""
    database: sqlite3.Connection = _connect(*arguments, **options)
    database.execute("PRAGMA locking_mode = EXCLUSIVE")
    return database


class _CommWithNulls(Comm):
    """JupyterLite's own loses each None on the way to a widget's script, and brings null back as `jsnull`."""

    def publish_msg(self, msg_type: str, data: Any = None, **others: Any) -> None:
        super().publish_msg(msg_type, _swapped(data or {}, None, jsnull), **others)

    def handle_msg(self, msg: Any) -> None:
        super().handle_msg(_swapped(msg, jsnull, None))


def _swapped(value: Any, old: object, new: object) -> Any:
    if isinstance(value, dict):
        return {key: _swapped(part, old, new) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_swapped(part, old, new) for part in value]
    return new if value is old else value
