"""The HTML of the front page and of each game's."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from workbench.site.pages import PAGES
from workbench.site.python import Packages
from workbench.ui.saved_page import html_page
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Markup, tag

_TITLE = "Word Game Workbench"
_STYLE = stylesheet("ui/system_theme.css", "site/site.css")


class Entry(NamedTuple):
    """A link on the front page."""

    address: str
    title: str
    summary: str = ""


def notebook_entry(name: str, title: str) -> Entry:
    """In a shared workspace, each notebook that was open before would open too, and start its own Python."""
    workspace = re.sub(r"\W", "-", name.removesuffix(".ipynb"), flags=re.ASCII)
    return Entry(f"lab/index.html?path={quote(name)}&workspace={workspace}", title, name)


def front_page(lessons: Iterable[Entry], own: Iterable[Entry]) -> str:
    games = [Entry(f"{name}/", page.title, page.summary) for name, page in PAGES.items()]
    sections = {"For this class": list(own), "Play": games, "Lessons in Python": list(lessons)}

    def card(entry: Entry) -> Markup:
        parts = tag("div", entry.title, class_="wb-title"), tag("div", entry.summary, class_="wb-faint")
        return tag("a", parts, href=entry.address, class_="wb-panel")

    moved = "Your notebooks are now open in a newer tab. Only one tab can have them."
    note = (
        "It all runs in this browser, which keeps your work and sends it nowhere. "
        "To hand in a notebook, download it with the button in its toolbar."
    )
    return html_page(
        _TITLE,
        _STYLE,
        tag(
            "main",
            tag("h1", _TITLE),
            tag("div", moved, id="moved", class_="wb-message"),
            ((tag("h2", title), tag("nav", map(card, each))) for title, each in sections.items() if each),
            tag("p", note, class_="wb-faint"),
            class_="wb site-front",
        ),
        # JupyterLite reads this element of the page above its own.
        tag(
            "script",
            Markup("{}"),
            id="jupyter-config-data",
            type="application/json",
            data_jupyter_lite_root=".",
        ),
    )


def game_page(name: str, packages: Packages) -> str:
    """page.js fills it in."""
    title, size = PAGES[name].title, packages.runtime_bytes + sum(packages.pages.values())
    return html_page(
        f"{title} · {_TITLE}",
        _STYLE,
        tag(
            "header",
            tag("a", "← All games", href="../"),
            tag("button", "Share", type="button", class_="wb-button", hidden=""),
            class_="wb site-header",
        ),
        tag("noscript", "This page needs JavaScript."),
        tag("main", data_start=json.dumps({"name": name, "packages": list(packages.pages), "size": size})),
        tag("script", Markup(script("site/page.js")), type="module"),
    )
