"""Surveys, climbs and the search for the best board, as plots."""

from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from workbench.ui.plots import new_plot
from workbench.ui.svg import BLUE, GREEN, ORANGE, RED

if TYPE_CHECKING:
    from workbench.grid.climbing import Climb
    from workbench.grid.richest import Best
    from workbench.grid.surveys import LetterValues, Rank, Survey

_THOUSANDS = "{x:,.0f}"
_BINS = 80
_RUNS = 200


def plot_survey(survey: "Survey", rank: "Rank | None" = None) -> Figure:
    """A histogram whose long tail is left off, unless the ranked board is out in it."""
    figure, axes = _labelled(
        f"What {len(survey):,} random boards are worth", "points for all words", "boards"
    )
    reach = max(float(np.quantile(survey.totals, 0.999)), rank.total if rank else 0)
    unit = max(np.gcd.reduce(survey.totals), 1)  # a width that is no multiple of it would make a comb
    width = unit * (reach // (unit * _BINS) + 1)
    counts, edges = np.histogram(survey.totals, _BINS, (0, width * _BINS))
    axes.stairs(counts, edges, fill=True, color=BLUE)
    axes.axvline(survey.median, color="black", linestyle=":", label=f"median: {survey.median:,.0f}")
    if rank:
        axes.axvline(rank.total, color=ORANGE, linewidth=2.5, label=f"{rank.board}: {rank.total:,}")
    axes.legend(loc="best", framealpha=1)
    axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(_THOUSANDS)
    axes.yaxis.set_major_formatter(_THOUSANDS)
    return figure


def plot_letter_values(values: "LetterValues") -> Figure:
    figure, axes = _labelled(
        "What one tile adds to a board", "letter on the tile", "points, against the mean"
    )
    gains = list(values.values())
    axes.bar(list(values), gains, color=[GREEN if gain >= 0 else RED for gain in gains])
    axes.axhline(0, color="black", linewidth=0.8)
    axes.margins(x=0.01)
    axes.yaxis.set_major_formatter(_THOUSANDS)
    return figure


def plot_climb(climb: "Climb") -> Figure:
    """Each run as a line that ends in a dot. Of very many, an even spread is drawn."""
    figure, axes = _labelled("Climbing to a peak", "changes made", "points for all words")
    best, *others = ([step.total for step in run] for run in climb.runs)
    for totals in others[:: len(others) // _RUNS + 1]:
        axes.plot(totals, "o-", markevery=[-1], color=BLUE, alpha=0.35, linewidth=1, markersize=4)
    axes.plot(
        best, "o-", markevery=[-1], color=ORANGE, linewidth=2.5, label=f"{climb.board}: {climb.total:,}"
    )
    axes.legend(loc="lower right", framealpha=1)
    axes.set_ylim(bottom=0)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(_THOUSANDS)
    return figure


def plot_best(best: "Best") -> Figure:
    figure, axes = _labelled("The richest board so far", "seconds", "points for all words")
    seconds, totals = zip(*best.history, (best.seconds, best.total), strict=True)
    axes.step(
        seconds, totals, where="post", color=ORANGE, linewidth=2.5, label=f"{best.board}: {best.total:,}"
    )
    axes.legend(loc="lower right", framealpha=1)
    axes.set_ylim(bottom=0)
    axes.yaxis.set_major_formatter(_THOUSANDS)
    return figure


def _labelled(title: str, x: str, y: str) -> tuple[Figure, Axes]:
    figure, (axes,) = new_plot(width=7)
    axes.set(title=title, xlabel=x, ylabel=y)
    return figure, axes
