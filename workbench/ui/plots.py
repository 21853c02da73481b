"""The look that every matplotlib plot shares."""

import io
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from workbench.ui.svg import BLUE, GREEN, ORANGE, PURPLE, RED

# Each series differs in its line and marker too, so that no meaning rests on colour alone.
_STYLES = (
    (BLUE, "-", "o"),
    (ORANGE, "--", "s"),
    (GREEN, "-.", "^"),
    (PURPLE, ":", "D"),
    (RED, (0, (6, 1, 1, 1, 1, 1)), "v"),
)


class Plot(Figure):
    """A figure that shows itself in a notebook, once, with no need of pyplot."""

    def _repr_png_(self) -> bytes:
        png = io.BytesIO()
        self.savefig(png, format="png")
        return png.getvalue()


def new_plot(
    panels: int = 1, width: float = 4.8, height: float = 3.4, *, apart: bool = False
) -> tuple[Figure, list[Axes]]:
    """A row of panels, each of this many inches. Those that are `apart` can be cut out of it and stacked."""
    figure = Plot(figsize=(panels * width, height), layout="constrained")
    if apart:
        axes = [part.subplots() for part in figure.subfigures(1, panels, squeeze=False)[0]]
    else:
        axes = list(figure.subplots(1, panels, squeeze=False)[0])
    for panel in axes:
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(alpha=0.25)
        panel.set_axisbelow(True)
    return figure, axes


def series_style(number: int) -> dict[str, Any]:
    """The colour, line and marker of a plot's series, counting from 0."""
    return dict(zip(("color", "linestyle", "marker"), _STYLES[number % len(_STYLES)], strict=True))


def escape_math(name: str) -> str:
    """matplotlib would read text between dollar signs as mathematics."""
    return name.replace("$", r"\$")
