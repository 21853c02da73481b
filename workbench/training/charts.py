"""Charts of a reader's errors and of its training.

They are SVG, so that they follow the theme and redraw at once. Each is a panel of one width, which a widget
wraps and a still picture lays out in columns.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import starmap
from typing import TYPE_CHECKING

from workbench.training.draw import draw_tiles
from workbench.training.labels import label_text
from workbench.ui.svg import (
    BLUE,
    FAINT,
    INK,
    LINE,
    ORANGE,
    PANEL,
    RED,
    Markup,
    Svg,
    join,
    picture,
    place,
    tag,
    text,
)

if TYPE_CHECKING:
    from workbench.training.evaluation import Comparison, Evaluation
    from workbench.training.run import Epoch, Run
    from workbench.training.trial import Trial

WIDTH = 390
_HEADING = 44
_GAP = 24
_WORST = 10
_LEFT, _RIGHT, _TOP, _FLOOR = 42, WIDTH - 10, 8, 128  # a curve's frame
_LEAST_LOSS = 1e-4
_LEGEND = "Solid: validation. Dashed: training."


def panel(title: str, note: str, height: float, *children: object, width: float = WIDTH) -> Svg:
    """A picture under a title and a line that says how to read it."""
    heading = text(title, 0, 10, 14, font_weight=700), text(note, 0, 28, 11.5, FAINT)
    body = place(picture(width, height, title, *children, overflow="visible"), 0, _HEADING)
    return picture(width, height + _HEADING, f"{title}. {note}", heading, body)


def sheet(label: str, *columns: Sequence[Svg], title: str = "") -> Svg:
    """Columns of panels, side by side."""
    top = 36 if title else 4
    placed, bottom = [], 0.0
    for number, column in enumerate(columns):
        y = float(top)
        for drawn in column:
            placed.append(place(drawn, 4 + number * (WIDTH + _GAP), y))
            y += drawn.size[1] + _GAP / 2
        bottom = max(bottom, y)
    heading = title and text(title, 4, 14, min(15, 1400 / len(title)), font_weight=700)
    return picture(len(columns) * (WIDTH + _GAP) - _GAP + 8, bottom, label, heading, placed)


def draw_evaluation(evaluation: "Evaluation") -> Svg:
    left = [draw_letters(evaluation), draw_worst(evaluation)]
    return sheet(repr(evaluation), left, [draw_confusion(evaluation)], title=f"Read right: {evaluation}")


def draw_comparison(comparison: "Comparison") -> Svg:
    return sheet(repr(comparison), *comparison_columns(comparison))


def comparison_columns(comparison: "Comparison", which: str = "tiles") -> tuple[list[Svg], list[Svg]]:
    """The panels of a comparison, in two columns of about one height."""
    new = comparison.new
    left = [draw_versus(comparison, which), draw_letters(new, comparison.current), draw_worst(new)]
    return left, [draw_confusion(new)]


def draw_versus(comparison: "Comparison", which: str) -> Svg:
    def bar(y: int, name: str, evaluation: "Evaluation", fill: str) -> Markup:
        return join(
            [
                text(name, 0, y + 6, 12, font_weight=600),
                text(evaluation, WIDTH, y + 6, 12, anchor="end"),
                tag("rect", y=y + 16, width=WIDTH, height=12, rx=3, fill=PANEL),
                tag("rect", y=y + 16, width=WIDTH * evaluation.accuracy, height=12, rx=3, fill=fill),
            ]
        )

    note = f"The new one mends {len(comparison.mended):,} and breaks {len(comparison.broken):,}."
    bars = bar(0, "Current", comparison.current, LINE), bar(38, "New", comparison.new, BLUE)
    return panel(f"On {comparison.new.total:,} {which}", note, 70, bars)


def draw_changes(trial: "Trial") -> list[Svg]:
    """What a new reader breaks and mends on whole boards, if it was tried on any."""
    if not (boards := trial.boards):
        return []
    changes = [
        (
            new.tile,
            "✓ mended" if new.exact else "✕ broken",
            " → ".join(label_text(each.read.letter, each.read.marks) for each in (old, new)),
        )
        for old, new in boards.changes[:_WORST]
    ]
    before, after = boards.current.boards, boards.new.boards
    title = f"Whole boards right: {before.correct:,} now, {after.correct:,} with it, of {after.total:,}"
    note = f"On these boards it mends {len(boards.mended):,} and breaks {len(boards.broken):,}."
    note += f" Strays left out: {trial.strays:,}." if trial.strays else ""
    drawn = draw_tiles(changes, "The tiles that change", columns=5)
    return [panel(title, note, drawn.size[1] if changes else 0, place(drawn, -7, 0))]


def draw_letters(evaluation: "Evaluation", before: "Evaluation | None" = None) -> Svg:
    """A bar for each letter; with `before`, a thin one beside it."""
    scores, earlier, tall = evaluation.per_letter, before.per_letter if before else {}, 40

    def column(number: int, letter: str) -> Markup:
        x, floor = WIDTH / 13 * (number % 13 + 0.5), tall + 76 * (number // 13)

        def bar(left: float, width: int, share: float, fill: str) -> Markup:
            return tag(
                "rect", x=x + left, y=floor - tall * share, width=width, height=tall * share, fill=fill
            )

        name = text(letter, x, floor + 10, 12, INK if letter in scores else FAINT, "middle", font_weight=700)
        if not (score := scores.get(letter)):
            return name
        missed = score.total - score.correct
        return tag(
            "g",
            tag("title", f"{letter}: {score}"),
            bar(-7, 16, 1, PANEL),
            bar(-7, 16, score.accuracy, BLUE),
            letter in earlier and bar(-12, 4, max(0.03, earlier[letter].accuracy), FAINT),
            name,
            text(
                f"−{missed}" if missed else score.total, x, floor + 24, 10, RED if missed else FAINT, "middle"
            ),
        )

    note = "Below: tiles, or misreads (−)." + (" Thin bar: the current reader." if before else "")
    height = 76 * math.ceil(len(evaluation.letters) / 13) - 4
    return panel("Accuracy by letter", note, height, starmap(column, enumerate(evaluation.letters)))


def draw_confusion(evaluation: "Evaluation") -> Svg:
    letters = evaluation.letters
    side = WIDTH / (len(letters) + 1)

    def cells() -> Iterator[Markup]:
        for row, counts in enumerate(evaluation.confusion.tolist()):
            y = side * (row + 1)
            small = min(10, 1.4 * side / max(2, len(letters[row])))
            yield text(letters[row], side / 2, y + side / 2, small, anchor="middle", font_weight=600)
            yield text(letters[row], y + side / 2, side / 2, small, anchor="middle", font_weight=600)
            if row % 2 == 0:
                yield tag("rect", x=side, y=y, width=WIDTH - side, height=side, fill=PANEL, opacity=0.5)
            for column, count in enumerate(counts):
                if count:
                    x, fill = side * (column + 1), BLUE if row == column else RED
                    strength, size = 0.25 + 0.4 * count / sum(counts), min(9, 22 / len(str(count)))
                    yield tag(
                        "g",
                        tag("title", f"{letters[row]} read as {letters[column]}: {count:,}"),
                        tag("rect", x=x, y=y, width=side, height=side, rx=2, fill=fill, opacity=strength),
                        text(count, x + side / 2, y + side / 2, size, anchor="middle"),
                    )

    note = "Rows: the label. Columns: as read. Off the diagonal is wrong."
    return panel("Confusion matrix", note, WIDTH, cells())


def draw_worst(evaluation: "Evaluation") -> Svg:
    worst = [
        (
            v.tile,
            f"✓ {v.tile.letter}" if v.right else f"✕ {v.tile.letter} as {v.read.letter}",
            f"{v.chance:.0%}" + (f", or {v.read.runner_up}" if v.read.runner_up else ""),
        )
        for v in evaluation.worst(_WORST)
    ]
    note = "Misreads first, with the label's chance and the runner-up."
    drawn = draw_tiles(worst, "The worst tiles", columns=5)
    return panel("The worst tiles", note, drawn.size[1], place(drawn, -7, 0))


def draw_curves(epochs: Sequence["Epoch"], planned: int) -> Svg:
    return sheet("Loss and accuracy by epoch", *([chart] for chart in curve_panels(epochs, planned)))


def draw_run(run: "Run") -> Svg:
    return sheet(str(run), *run_columns(run), title=str(run))


def run_columns(run: "Run", trial: "Trial | None" = None) -> tuple[list[Svg], list[Svg]]:
    """A finished run's panels, in two columns. A later trial takes the place of its own."""
    loss, accuracy = curve_panels(run.epochs, run.planned, run.best)
    left, right = trial_columns(trial or run.trial)
    return [*left[:1], accuracy, *left[1:]], [*right[:-1], loss, *right[-1:]]


def trial_columns(trial: "Trial") -> tuple[list[Svg], list[Svg]]:
    left, right = comparison_columns(trial.comparison, trial.tried_on) if trial.comparison else ([], [])
    return left, [*draw_changes(trial), *right]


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
