"""The IPython extension that each of the site's notebooks starts with."""

import sqlite3
from typing import Any

import comm
from pyodide.ffi import jsnull
from pyodide_kernel.comm import Comm

from workbench.site import browser
from workbench.site.browser import cells, fetching

_connect = sqlite3.connect


def load_ipython_extension(shell: Any) -> None:
    browser.install()
    fetching.install()
    vars(comm)["create_comm"], vars(sqlite3)["connect"] = _CommWithNulls, _connect_on_the_drive
    # With no traceback, JupyterLite goes on to the next cell.
    shell.set_custom_exc((browser.UnavailableError,), lambda _, __, error, *___, **____: print(error))
    cells.limit_time(shell)
    cells.limit_output(shell)
    _draw_readings_as_svg(shell)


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
