"""A player's progress as a plot."""

from typing import TYPE_CHECKING

from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from workbench.ui.plots import new_plot, series_style

if TYPE_CHECKING:
    from workbench.practice.rounds import History

_SMOOTHED = 10  # rounds
_STYLES = {"practice": 0, "again": 1, "drill": 2, "real": 3, "untimed": 4}
_PANELS = {
    "share": "Share of the board's points",
    "pace": "Words a minute",
    "length": "Letters in the best 15 words",
}


def plot_progress(history: "History") -> Figure:
    """A mark for each round. The line is a running mean of those that had no help."""
    rounds = history.to_pandas()
    rounds["pace"] = rounds.pace.mask(rounds.early.astype(bool))  # a quick first word would look very fast
    figure, panels = new_plot(len(_PANELS), width=3.2, height=3, apart=True)
    for panel, (column, title) in zip(panels, _PANELS.items(), strict=True):
        panel.set_title(title, fontsize="medium")
        if (known := rounds.dropna(subset=column)).empty:
            panel.set_axis_off()
            panel.text(0.5, 0.5, "Not known yet", ha="center", color="0.4", transform=panel.transAxes)
            continue
        for kind, some in known.groupby("kind"):
            style = series_style(_STYLES[kind])
            style["linestyle"] = "none"
            panel.plot(some.when, some[column], **style, markersize=4, alpha=0.7, label=kind)
        if len(unaided := known[known.kind.isin(["practice", "real"]) & ~known.hinted.astype(bool)]) > 1:
            mean = unaided[column].rolling(_SMOOTHED, min_periods=1).mean()
            panel.plot(unaided.when, mean, color="0.25", label=f"mean of {_SMOOTHED}")
        panel.xaxis.set_major_locator(locator := AutoDateLocator(minticks=2, maxticks=6))
        panel.xaxis.set_major_formatter(ConciseDateFormatter(locator))
        if column == "share":
            panel.yaxis.set_major_formatter(PercentFormatter(1))
        panel.set_ylim(bottom=None if column == "length" else 0)
        panel.figure.legend(loc="outside lower center", ncols=3, frameon=False, fontsize="small")
    return figure
