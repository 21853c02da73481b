"""Results as an HTML table."""

from collections.abc import Iterable, Sequence
from itertools import islice

from workbench.ui.svg import Markup, tag


def table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], caption: str = "", limit: int | None = None
) -> Markup:
    """The first `limit` rows, with numbers to the right."""
    rows = list(islice(rows, limit))
    sides = [_side(value) for value in (rows[0] if rows else headings)]
    return tag(
        "table",
        caption and tag("caption", caption, style="caption-side:top;text-align:left;white-space:nowrap"),
        tag(
            "thead",
            tag("tr", (tag("th", name, style=side) for name, side in zip(headings, sides, strict=True))),
        ),
        tag(
            "tbody",
            (tag("tr", (tag("td", _shown(value), style=_side(value)) for value in row)) for row in rows),
        ),
    )


def beside(*parts: Markup) -> Markup:
    """Side by side, or one above the other in a narrow window."""
    style = "display:flex;flex-wrap:wrap;gap:16px;align-items:flex-start"
    return tag(
        "div", (tag("div", part, style="max-width:100%;overflow-x:auto") for part in parts), style=style
    )


def _side(value: object) -> str:
    is_number = isinstance(value, int | float) or str(value).endswith("%")
    return f"text-align:{'right' if is_number else 'left'}"


def _shown(value: object) -> object:
    return f"{value:,.2f}" if isinstance(value, float) else f"{value:,}" if type(value) is int else value
