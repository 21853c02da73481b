"""A student's search beside the reference, and how the work of a search grows."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TYPE_CHECKING

from workbench.core.wording import counted
from workbench.grid import Path
from workbench.grid.own_search import Report
from workbench.grid.path_counts import PathCounts
from workbench.ui.svg import GREEN, RED, Markup, join, tag
from workbench.ui.table import beside, table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_LISTED = 6


def report_card(report: Report, buttons: bool = False) -> Markup:
    """With `buttons`, a word that has a step is a button, whose `data-step` names it."""

    def listed(title: str, mistakes: Mapping[str, str]) -> Markup:
        def named(word: str) -> Markup:
            if buttons and word in report._steps:
                return tag("button", word, type="button", class_="wb-button", data_step=report._steps[word])
            return tag("b", word)

        lines = (tag("div", named(word), f" {why}") for word, why in islice(mistakes.items(), _LISTED))
        more = len(mistakes) > _LISTED and tag("div", f"and {len(mistakes) - _LISTED:,} more")
        return tag("div", tag("b", f"✕ {counted(len(mistakes), 'word')} {title}"), lines, more)

    kinds = {"wrongly found": report.wrong, "missed": report.missed}
    verdict = [listed(title, mistakes) for title, mistakes in kinds.items() if mistakes]
    rows = zip(["right words", "points", "steps"], report.yours, report.reference, strict=True)
    return beside(
        table(["", "yours", "reference"], rows),
        tag(
            "div",
            join(verdict) or f"{'✓' if report else '✕'} {report.remark}",
            style=f"border-left:4px solid {GREEN if report else RED};padding:4px 10px;display:grid;gap:8px",
        ),
    )


def plot_growth(every_path: PathCounts, searches: Mapping[str, Iterable[Path]]) -> "Figure":
    """The paths tried of each length: with nothing cut, and by each of these searches."""
    from matplotlib.ticker import MaxNLocator

    from workbench.ui.plots import new_plot, series_style

    series = {f"no pruning: {every_path} steps": dict(enumerate(every_path.by_length, 1))}
    for name, paths in searches.items():
        counts = Counter(map(len, paths))
        series[f"{name}: {counted(counts.total(), 'step')}"] = dict(sorted(counts.items()))
    figure, (panel,) = new_plot(1, 6.4, 3.4)
    for number, (label, by_length) in enumerate(series.items()):
        panel.plot(
            list(by_length), list(by_length.values()), label=label, markersize=4, **series_style(number)
        )
    panel.set(yscale="log", xlabel="tiles in the path", ylabel="paths tried (log scale)")
    panel.set_title("How the work grows")
    panel.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    panel.legend(frameon=False)
    return figure
