"""Plots of a list's IOUs and of a calendar's pars."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from workbench.antonemo.letters import overlap
from workbench.ui.plots import new_plot
from workbench.ui.svg import BLUE, ORANGE

if TYPE_CHECKING:
    from workbench.antonemo.generator import Calendar
    from workbench.antonemo.lists import AntonymList


def plot_ious(antonyms: AntonymList) -> Figure:
    """Every pair, and beside them those of the words that give another antonym in each mode."""
    easy, hard = antonyms.mode(False), antonyms.mode(True)
    differing = [word for word in antonyms if easy.get(word) != hard.get(word)]
    figure, panels = new_plot(2)
    groups = {"All words": antonyms.words, "Words whose modes differ": differing}
    for panel, (title, words) in zip(panels, groups.items(), strict=True):
        tenths = {
            name: Counter(round(overlap(word, other), 1) for word in words if (other := mode.get(word)))
            for name, mode in (("easy", easy), ("hard", hard))
        }
        _paired_bars(panel, tenths, 0.1)
        panel.set(title=title, xlabel=f"IOU with the {antonyms.relation}", ylabel="words", xlim=(-0.06, 1.06))
    return figure


def plot_pars(calendar: Calendar) -> Figure:
    figure, (panel,) = new_plot(width=7)
    pars, walks = Counter(p.par for p in calendar), Counter(len(p.walk) for p in calendar)
    _paired_bars(panel, {"par": pars, "the generator’s walk": walks}, 1)
    panel.set(title=f"{len(calendar):,} daily puzzles", xlabel="steps", ylabel="puzzles")
    panel.xaxis.set_major_locator(MaxNLocator(20, integer=True))
    return figure


def _paired_bars(panel: Axes, series: Mapping[str, Counter[float] | Counter[int]], pitch: float) -> None:
    looks = (-0.2, BLUE, ""), (0.2, ORANGE, "///")
    for (name, counts), (shift, colour, hatch) in zip(series.items(), looks, strict=True):
        places, heights = [value + shift * pitch for value in counts], list(counts.values())
        panel.bar(places, heights, 0.4 * pitch, label=name, color=colour, hatch=hatch, edgecolor="white")
    panel.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    panel.legend(frameon=False)
