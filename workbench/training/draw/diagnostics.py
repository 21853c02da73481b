"""Where a reader goes wrong: by letter, by pair of letters, and tile by tile."""

from collections.abc import Iterator
from itertools import starmap
from typing import TYPE_CHECKING

from workbench.training.draw.layout import WIDTH, panel, sheet
from workbench.training.draw.tiles import draw_tiles
from workbench.ui.svg import BLUE, FAINT, INK, LINE, PANEL, RED, Markup, Svg, join, place, tag, text

if TYPE_CHECKING:
    from workbench.training.evaluation import Comparison, Evaluation

_WORST = 10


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
    return panel(f"Both readers on the same {comparison.new.total:,} {which}", note, 70, bars)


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
    letters = evaluation.letters
    return panel(
        "Accuracy by letter", note, 76 * -(-len(letters) // 13) - 4, starmap(column, enumerate(letters))
    )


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
            f"{v.chance:.0%}, or {v.read.runner_up}",
        )
        for v in evaluation.worst(_WORST)
    ]
    note = "Misreads first, with the label's chance and the runner-up."
    drawn = place(draw_tiles(worst, "The worst tiles", columns=5), -7, 0)
    return panel("The worst tiles", note, 106 * -(-len(worst) // 5), drawn)
