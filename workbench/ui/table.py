"""Results as tables. From columns and rows come HTML for a notebook, text for a terminal, and pandas."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from workbench.core.wording import printable
from workbench.ui.svg import Markup, tag

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Table:
    """Named columns, and rows of plain values. The rows may be a generator, to be shown once.

    People see a space for each `_` in a column's name, "yes" for True, and nothing for False or None.
    A notebook shows the caption and the first `most_shown` rows.
    """

    columns: Sequence[str]
    rows: Iterable[Sequence[object]]
    caption: str = ""
    most_shown: int | None = None

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(list(map(tuple, self.rows)), columns=list(self.columns))

    def to_html(self) -> Markup:
        remaining = iter(self.rows)
        rows, caption = list(islice(remaining, self.most_shown)), self.caption
        if next(remaining, None) is not None:
            caption = f"{caption}; the first {len(rows)} are shown" if caption else f"The first {len(rows)}"
        sides = [f"text-align:{side}" for side in self._sides(rows)]

        def line(kind: str, texts: Iterable[str]) -> Markup:
            return tag("tr", (tag(kind, text, style=side) for text, side in zip(texts, sides, strict=True)))

        return tag(
            "table",
            caption and tag("caption", caption, style="caption-side:top;text-align:left;white-space:nowrap"),
            tag("thead", line("th", self._headings())),
            tag("tbody", (line("td", map(_shown, row)) for row in rows)),
        )

    def to_text(self) -> str:
        """Every row, and no caption. No line is wrapped, so that each can be piped."""
        from rich.cells import cell_len

        rows = list(self.rows)
        lines = [
            list(map(printable, line)) for line in (self._headings(), *(map(_shown, row) for row in rows))
        ]
        widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]

        def padded(text: str, width: int, side: str) -> str:
            room = " " * (width - cell_len(text))
            return room + text if side == "right" else text + room

        sides = self._sides(rows)
        return "\n".join("  ".join(map(padded, line, widths, sides)).rstrip() for line in lines)

    def _headings(self) -> list[str]:
        return [str(column).replace("_", " ") for column in self.columns]

    def _sides(self, rows: Sequence[Sequence[object]]) -> list[str]:
        """Columns of numbers go to the right."""
        places = range(len(self.columns))
        return ["right" if any(_is_number(row[place]) for row in rows) else "left" for place in places]


class Tabular(ABC):
    """A result that is a table. A subclass gives `_table`, and `_summary` if people should see another."""

    __slots__ = ()

    @abstractmethod
    def _table(self) -> Table: ...

    def _summary(self) -> Table:
        return self._table()

    def to_pandas(self) -> "pd.DataFrame":
        """The result as a DataFrame, and so as CSV."""
        return self._table().to_pandas()

    def to_text(self) -> str:
        """The table that a notebook shows, as plain text."""
        return self._summary().to_text()

    def _repr_html_(self) -> str | None:
        """None for a result that has a picture, since a notebook would show the HTML in its place."""
        has_picture = hasattr(self, "_repr_svg_") or hasattr(self, "_repr_png_")
        return None if has_picture else self._summary().to_html()


def beside(*parts: Markup) -> Markup:
    """Side by side, or one above the other in a narrow window."""
    style = "display:flex;flex-wrap:wrap;gap:16px;align-items:flex-start"
    return tag(
        "div", (tag("div", part, style="max-width:100%;overflow-x:auto") for part in parts), style=style
    )


def _is_number(value: object) -> bool:
    return (isinstance(value, Real) and not isinstance(value, bool)) or str(value).endswith("%")


def _shown(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, Real):
        return f"{value:,}" if isinstance(value, Integral) else f"{value:,.2f}"
    return str(value)
