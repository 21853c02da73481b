"""A run as one HTML page.

One step's picture is mostly the same as the last one's. So the page holds each distinct piece of SVG once,
and for each step the numbers of its pieces, all compressed. saved_run.js puts a picture together.
"""

import base64
import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import count

from workbench.ui.frames import Pieced
from workbench.ui.playback import Playback
from workbench.ui.scripts import script
from workbench.ui.svg import Markup, Svg, join, tag

_BEFORE_GROUP = re.compile(r"(?=<g[ >])")
_WITHOUT_SCRIPTS = (
    "This page needs its script to step. In JupyterLab, press Trust HTML above it, "
    "or download the file and open it in a browser."
)
# A tall picture shrinks, so that the controls under it stay in sight.
_STYLE = """
.wb { margin: 16px auto; }
.wb-stack > .wb-stage:not([data-panels]) > svg { max-height: max(320px, 100vh - 270px); }
"""


def saved_page(
    title: str, playback: Playback, part: range, entry: str, css: str, above: object = None, first: int = 0
) -> Markup:
    """The page's text. `entry` is its script, `above` goes over the run, and `first` of its steps shows."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    steps = []
    for step in part:
        picture, caption, seconds = playback.frame(step)
        pieces = [numbers[piece] for piece in _pieces(picture)]
        steps.append([pieces, caption, seconds, playback.jumps(step, part)])
    run = {"pieces": list(numbers), "steps": steps, "stopName": playback.stop_name, "first": first}
    packed = gzip.compress(json.dumps(run, separators=(",", ":")).encode(), compresslevel=6, mtime=0)
    still = (
        tag("div", _WITHOUT_SCRIPTS, class_="wb-message"),
        tag("div", playback.frame(part[first]).picture, class_="wb-stage"),
    )
    return html_page(
        title,
        css + _STYLE,
        tag(
            "main",
            tag("div", title, class_="wb-title"),
            above,
            tag("div", still, id="without-scripts", class_="wb-stack"),
            class_="wb",
        ),
        tag("script", base64.b64encode(packed).decode(), type="text/plain", id="run"),
        tag("script", Markup(script(entry)), type="module"),
    )


def html_page(title: str, css: str, *body: object) -> Markup:
    meta = Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width">')
    icon = Markup('<link rel="icon" href="data:,">')  # or the browser would ask the host for one
    head = tag("head", meta, tag("title", title), icon, tag("style", Markup(css)))
    return join([Markup("<!doctype html>"), tag("html", head, tag("body", body), lang="en")])


def _pieces(picture: Svg) -> Iterable[str]:
    return picture.pieces if isinstance(picture, Pieced) else _BEFORE_GROUP.split(picture)
