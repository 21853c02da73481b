"""The Python side of a game's page. It does for one widget what Jupyter's kernel does."""

import json
import os
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

from workbench.core.errors import WorkbenchError
from workbench.core.storage import bundled
from workbench.site import browser
from workbench.site.browser import fetching

# ipywidgets imports these for a notebook's sake. IPython itself would add 2 MB, and seconds.
_IPYTHON_MODULES = ("IPython", "IPython.display", "IPython.core", "IPython.core.interactiveshell")
_IPYTHON_NAMES = ("get_ipython", "display", "clear_output", "InteractiveShell")


def show(name: str, query: str, post: Callable[[str], object]) -> Callable[[str, list[Any]], None]:
    """Make a page's widget, and `post` each change of its state. Gives what takes the page's messages."""
    browser.install(dict.fromkeys(_IPYTHON_MODULES, dict.fromkeys(_IPYTHON_NAMES, lambda: None)))
    fetching.install()
    from workbench.site.pages import PAGES

    bundled("own").mkdir(exist_ok=True)
    os.chdir(bundled("own"))
    page, link = PAGES[name], dict(parse_qsl(query))
    try:
        widget = page.widget(link)
    except WorkbenchError as error:
        widget = page.widget(link := {})
        widget._say(f"This link can't be opened. {error.cause}", "error")

    def publish(_: str, data: dict[str, Any], **__: object) -> None:
        if data["method"] == "update":
            update = {"state": data["state"], **page.queries(widget, link)}
            post(json.dumps(update, default=lambda number: number.item()))

    def receive(data: str, buffers: list[Any]) -> None:
        widget._handle_msg(
            {"content": {"data": json.loads(data)}, "buffers": [each.to_bytes() for each in buffers]}
        )

    widget.comm.publish_msg = publish
    widget.send_state()
    return receive
