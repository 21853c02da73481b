"""Building SVG and HTML so that text stays text, and turning SVG into pixels."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

from markupsafe import Markup as Markup
from markupsafe import escape

# JupyterLab's own variables follow its theme. The second value serves everywhere else.
PAPER = "var(--jp-layout-color1,#ffffff)"
PANEL = "var(--jp-layout-color2,#eeeeee)"
LINE = "var(--jp-border-color1,#bdbdbd)"
INK = "var(--jp-ui-font-color1,#212121)"
FAINT = "var(--jp-ui-font-color2,#6b6b6b)"

# These have enough contrast on a light page and on a dark one, and under white text.
BLUE = "#2f7de1"
GREEN = "#1f9254"
ORANGE = "#d9730d"
RED = "#e0444c"
PURPLE = "#9461e0"

FONT = "Inter,system-ui,'Segoe UI',Helvetica,Arial,'DejaVu Sans',sans-serif"
MONOSPACE = "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace"

# Shown as an image, a picture knows no theme and has dark ink, so it brings a light background with it.
_STANDALONE_STYLE = "max-width:100%;height:auto;background:var(--jp-layout-color0,#ffffff)"
_CSS_VARIABLE = re.compile(r"var\(--[\w-]+,\s*(#\w+)\)")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Svg(Markup):
    """A whole picture, which shows itself in a notebook."""

    __slots__ = ()

    @property
    def label(self) -> str:
        """What the picture shows, in words."""
        found = re.search(r'aria-label="([^"]*)"', self)
        return Markup(found[1]).unescape() if found else "a picture"

    @property
    def size(self) -> tuple[float, float]:
        """Its width and height."""
        root = ElementTree.fromstring(self)
        return float(root.attrib["width"]), float(root.attrib["height"])

    def in_light_theme(self) -> str:
        """The picture with plain colours, for programs that know no CSS variables."""
        return _CSS_VARIABLE.sub(r"\1", str(self))

    def to_png(self, scale: float = 1) -> bytes:
        """The picture in the light theme."""
        import resvg_py

        plain = self.in_light_theme()
        return bytes(
            resvg_py.svg_to_bytes(plain, background="#ffffff", zoom=scale, font_files=_fallback_fonts())
        )

    def _repr_svg_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return f"<Svg: {self.label}>"


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """An element. Children are text, markup or iterables of them; `stroke_width` is written `stroke-width`.

    A child or attribute of None or False is left out. Write `class_` for `class`.
    """
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_escape(_rounded(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return Markup(f"<{name}{written}>{join(children)}</{name}>")


def join(children: Iterable[object]) -> Markup:
    """Text, markup and iterables of them, end to end."""
    return Markup("".join(map(_written, children)))


def picture(width: float, height: float, label: str, *children: object, **attributes: object) -> Svg:
    """A picture that shrinks to fit its column. `label` says what it shows, for screen readers."""
    defaults: dict[str, object] = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": f"0 0 {width:g} {height:g}",
        "width": width,
        "height": height,
        "role": "img",
        "aria_label": label,
        "font_family": FONT,
        "style": _STANDALONE_STYLE,
    }
    return Svg(tag("svg", *children, **defaults | attributes))


def place(drawn: Svg, x: float, y: float) -> Markup:
    """A picture as part of a larger one, with its top left corner at (x, y)."""
    return tag(
        "g",
        Markup(drawn.replace(f' style="{_STANDALONE_STYLE}"', "", 1)),
        transform=f"translate({x:g} {y:g})",
    )


def text(
    content: object,
    x: float,
    y: float,
    size: float = 14,
    fill: str = INK,
    anchor: str = "start",
    **attributes: object,
) -> Markup:
    """A line of text whose capitals are centred on `y`."""
    return tag(
        "text", content, x=x, y=y + 0.36 * size, font_size=size, fill=fill, text_anchor=anchor, **attributes
    )


def _written(child: object) -> str:
    if child is None or child is False:
        return ""
    if isinstance(child, Markup):
        return child
    return join(child) if isinstance(child, Iterable) and not isinstance(child, str) else _escape(child)


def _rounded(value: object) -> object:
    return round(value, 2) if isinstance(value, float) else value


def _escape(value: object) -> str:
    return escape(_CONTROL.sub("\ufffd", str(value)))


@cache
def _fallback_fonts() -> list[str]:
    """matplotlib's fonts, so that a machine with none of its own still draws letters."""
    spec = find_spec("matplotlib")
    folder = Path(spec.origin if spec and spec.origin else "").parent / "mpl-data" / "fonts" / "ttf"
    return [str(folder / f"DejaVuSans{face}.ttf") for face in ("", "-Bold", "Mono", "Mono-Bold")]
