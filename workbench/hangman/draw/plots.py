"""A tournament's plots."""

from typing import TYPE_CHECKING

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from workbench.core.errors import InputError
from workbench.ui.plots import escape_math, new_plot, series_style
from workbench.ui.svg import BLUE, ORANGE

if TYPE_CHECKING:
    from workbench.hangman.tournaments import Tournament

_MOST_DOTS = 5_000
_BANDS = 12


def plot_by_length(results: "Tournament") -> Figure:
    figure, (wins, misses) = new_plot(2)
    lengths = results._lengths
    for number, standing in enumerate(results.standings):
        name, rates = standing.strategy, results.win_rates(standing.strategy)
        style = series_style(number)
        style["markersize"] = 4
        wins.plot(list(rates), list(rates.values()), **style)
        misses.plot(list(rates), [results.misses(name)[lengths == n].mean() for n in rates], **style)
    wins.set(title=f"Words won at {results.lives} lives", ylim=(-0.03, 1.03))
    wins.yaxis.set_major_formatter(PercentFormatter(1))
    misses.set(title="Misses a word")
    for panel in (wins, misses):
        panel.set_xlabel("letters in the word")
        panel.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    figure.legend(
        wins.lines,
        [escape_math(row.strategy) for row in results.standings],
        loc="outside right center",
        frameon=False,
    )
    return figure


def plot_badness(results: "Tournament", strategy: str) -> Figure:
    """A dot for each word, jittered so that dots don't hide each other."""
    figure, (panel,) = new_plot(1, 6.4, 3.6)
    if not (words := ~np.isnan(results.badness)).any():
        raise InputError("Badness is measured for words, and these secrets are all phrases.")
    badness, misses = results.badness[words], results.misses(strategy)[words]
    dots = slice(None, None, len(misses) // _MOST_DOTS + 1)
    jittered = misses[dots] + np.random.default_rng(0).uniform(-0.3, 0.3, len(misses[dots]))
    panel.scatter(badness[dots], jittered, s=9, color=BLUE, alpha=0.35, linewidths=0, label="a word")
    bands = np.array_split(np.argsort(badness), min(_BANDS, len(misses)))
    means = [np.median(badness[band]) for band in bands], [misses[band].mean() for band in bands]
    panel.plot(*means, "s-", color=ORANGE, markersize=4, label="mean misses")
    panel.set(xscale="log", xlabel="badness (log scale)", ylabel=f"misses by {escape_math(strategy)}")
    panel.xaxis.set_major_formatter("{x:g}")
    narrow = badness.max() < 100 * badness.min()
    panel.xaxis.set_minor_formatter(lambda x, _: f"{x:g}" if narrow and f"{x:e}"[0] in "235" else "")
    panel.yaxis.set_major_locator(MaxNLocator(integer=True))
    panel.set_title(f"Badness against misses, on {len(misses):,} words")
    figure.legend(loc="outside lower center", ncols=2, frameon=False)
    return figure
