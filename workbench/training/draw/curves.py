"""Loss and accuracy, epoch by epoch. They are SVG, so that they follow the theme and redraw at once."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from workbench.training.draw.diagnostics import comparison_columns
from workbench.training.draw.layout import WIDTH, panel, sheet
from workbench.ui.svg import BLUE, FAINT, INK, ORANGE, PANEL, Markup, Svg, join, tag, text

if TYPE_CHECKING:
    from workbench.training.run import Epoch, Run
    from workbench.training.trial import Trial

_LEFT, _RIGHT, _TOP, _FLOOR = 42, WIDTH - 10, 8, 128
_LEAST_LOSS = 1e-4
_LEGEND = "Solid: validation. Dashed: training."


def draw_curves(epochs: Sequence["Epoch"], planned: int) -> Svg:
    return sheet("Loss and accuracy by epoch", *([chart] for chart in curve_panels(epochs, planned)))


def draw_run(run: "Run") -> Svg:
    return sheet(str(run), *run_columns(run), title=str(run))


def run_columns(run: "Run", trial: "Trial | None" = None) -> tuple[list[Svg], list[Svg]]:
    """A finished run's panels, in two columns. A trial takes the place of its own comparison."""
    loss, accuracy = curve_panels(run.epochs, run.planned, run.best)
    which = "held-out tiles" if run.validation else "training tiles"
    comparison, which = (trial.comparison, trial.tried_on) if trial else (run.comparison, which)
    if not comparison:
        return [accuracy], [loss]
    left, right = comparison_columns(comparison, which)
    return [left[0], accuracy, *left[1:]], [loss, *right]


def curve_panels(epochs: Sequence["Epoch"], planned: int, best: "Epoch | None" = None) -> tuple[Svg, Svg]:
    """The loss, on a log scale, and the accuracy."""
    losses = [(_log(epoch.loss), _log(epoch.validation_loss)) for epoch in epochs]
    low = math.floor(min(map(min, losses), default=-1))
    high = max(low + 1, math.ceil(max(map(max, losses), default=1)))
    loss_ticks = {float(power): f"{10.0**power:g}" for power in range(low, high + 1)}

    accuracies = [(epoch.accuracy, epoch.validation_accuracy) for epoch in epochs]
    lowest = min(map(min, accuracies), default=0)
    span = next(span for span in (0.04, 0.2, 0.4, 1) if 1 - span <= lowest)
    accuracy_ticks = {1 - span * step / 4: f"{1 - span * step / 4:.0%}" for step in range(5)}

    note = _LEGEND + (" Ring: the epoch kept." if best else "")
    titles = ["Loss", "Accuracy"]
    if epochs:
        shown = best or epochs[-1]
        titles = [f"Loss: {shown.validation_loss:.3f}", f"Accuracy: {shown.validation_accuracy:.1%}"]
    return (
        panel(titles[0], note, _FLOOR + 22, _chart(losses, loss_ticks, planned, best)),
        panel(titles[1], note, _FLOOR + 22, _chart(accuracies, accuracy_ticks, planned, best)),
    )


def _log(loss: float) -> float:
    return math.log10(min(1e4, max(_LEAST_LOSS, loss)))


def _chart(
    pairs: Sequence[tuple[float, float]], ticks: dict[float, str], planned: int, best: "Epoch | None"
) -> Markup:
    x, y = _scale(0, planned, _LEFT, _RIGHT), _scale(min(ticks), max(ticks), _FLOOR, _TOP)

    def line(series: int, colour: str, dashes: str | None) -> Markup:
        points = " ".join(f"{x(epoch):.1f},{y(pair[series]):.1f}" for epoch, pair in enumerate(pairs))
        return tag(
            "polyline", points=points, fill="none", stroke=colour, stroke_width=2, stroke_dasharray=dashes
        )

    def dot(epoch: int, **look: object) -> Markup:
        return tag("circle", cx=x(epoch), cy=y(pairs[epoch][1]), **look)

    numbers = range(0, planned + 1, math.ceil(planned / 8))
    return join(
        [
            (tag("line", x1=_LEFT, x2=_RIGHT, y1=y(tick), y2=y(tick), stroke=PANEL) for tick in ticks),
            (text(name, _LEFT - 6, y(tick), 10, FAINT, "end") for tick, name in ticks.items()),
            (text(number, x(number), _FLOOR + 14, 10, FAINT, "middle") for number in numbers),
            text("epoch", 0, _FLOOR + 14, 10, FAINT),
            line(0, ORANGE, "5 4"),
            line(1, BLUE, None),
            bool(pairs) and dot(len(pairs) - 1, r=3, fill=BLUE),
            best and dot(best.number, r=6, fill="none", stroke=INK, stroke_width=1.5),
        ]
    )


def _scale(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    return lambda value: start + (end - start) * (value - low) / (high - low)
