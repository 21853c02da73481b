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

from workbench.ui.frames import Frame, Pieced
from workbench.ui.scripts import script
from workbench.ui.svg import Markup, Svg, join, tag

# For each of "previous", "next" and "skip" that a run offers: the step that it leads to, if there is one.
Jumps = dict[str, int | None]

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
    title: str, entry: str, css: str, steps: Iterable[tuple[Frame, Jumps]], first: Svg, stop_name: str
) -> str:
    """The page's text. `first` is the picture that it shows where its script, `entry`, may not run."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    stored = [
        [[numbers[piece] for piece in _pieces(frame.picture)], frame.caption, frame.seconds, jumps]
        for frame, jumps in steps
    ]
    run = json.dumps({"pieces": list(numbers), "steps": stored, "stopName": stop_name}, separators=(",", ":"))
    packed = base64.b64encode(gzip.compress(run.encode(), compresslevel=6, mtime=0)).decode()
    head = tag(
        "head",
        Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        tag("title", title),
        tag("style", Markup(css + _STYLE)),
    )
    still = tag("div", _WITHOUT_SCRIPTS, class_="wb-message"), tag("div", first, class_="wb-stage")
    body = tag(
        "body",
        tag(
            "main",
            tag("div", title, class_="wb-title"),
            tag("div", still, id="without-scripts", class_="wb-stack"),
            class_="wb",
        ),
        tag("script", packed, type="text/plain", id="run"),
        tag("script", Markup(script(entry)), type="module"),
    )
    return join([Markup("<!doctype html>"), tag("html", head, body, lang="en")])


def _pieces(picture: Svg) -> Iterable[str]:
    return picture.pieces if isinstance(picture, Pieced) else _BEFORE_GROUP.split(picture)
