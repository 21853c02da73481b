"""A player's progress as a plot."""

from typing import TYPE_CHECKING

from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from workbench.ui.plots import new_plot, series_style

if TYPE_CHECKING:
    from workbench.practice.rounds import History

_SMOOTHED = 10  # rounds
_STYLES = {"practice": 0, "again": 1, "drill": 2, "real": 3}
_PANELS = {
    "share": "Share of the board's points",
    "pace": "Words a minute",
    "length": "Letters in the best 15 words",
}


def plot_progress(history: "History") -> Figure:
    """A mark for each round. The line is a running mean of those that had no help."""
    rounds = history.to_pandas()
    unaided = rounds[rounds.kind.isin(["practice", "real"]) & ~rounds.hinted.astype(bool)]
    figure, panels = new_plot(len(_PANELS), width=3.2, height=2.8)
    for panel, (column, title) in zip(panels, _PANELS.items(), strict=True):
        for kind, some in rounds.groupby("kind"):
            style = series_style(_STYLES[kind])
            style["linestyle"] = "none"
            panel.plot(some.when, some[column], **style, markersize=4, alpha=0.7, label=kind)
        if len(known := unaided.dropna(subset=column)) > 1:
            mean = known[column].rolling(_SMOOTHED, min_periods=1).mean()
            panel.plot(known.when, mean, color="0.25", label=f"mean of {_SMOOTHED}")
        panel.set_title(title, fontsize="medium")
        panel.xaxis.set_major_locator(locator := AutoDateLocator(minticks=2, maxticks=6))
        panel.xaxis.set_major_formatter(ConciseDateFormatter(locator))
    panels[0].yaxis.set_major_formatter(PercentFormatter(1))
    for panel in panels[:2]:
        panel.set_ylim(bottom=0)
    if history:
        figure.legend(
            *panels[1].get_legend_handles_labels(), loc="outside lower center", ncols=5, frameon=False
        )
    return figure
