"""What gems are worth, and how strategies spend them, as plots."""

import numpy as np
from matplotlib.figure import Figure

from workbench.spellcast.rules import MAX_GEMS, ROUNDS, SWAP_COST
from workbench.spellcast.tournaments import Tournament
from workbench.spellcast.values import GemValues
from workbench.ui.plots import new_plot, series_style

_ROUNDS = range(1, ROUNDS + 1)


def plot_gem_values(values: GemValues) -> Figure:
    figure, (total, each) = new_plot(2)
    purses = range(MAX_GEMS + 1)
    for number, round in enumerate(_ROUNDS):
        worth = np.array([values.to_come(round, gems) - values.to_come(round, 0) for gems in purses])
        total.plot(purses, worth, label=f"round {round}", markersize=4, **series_style(number))
        each.plot(purses[1:], np.diff(worth), markersize=4, **series_style(number))
    total.set(title="What a purse adds to the final score", xlabel="gems held as the round starts")
    total.set(ylabel="points", xticks=purses)
    total.legend(frameon=False)
    each.set(title="What each gem in it adds", xlabel=f"gem (a swap costs {SWAP_COST})", ylabel="points")
    each.set(xticks=purses[1:], ylim=(0, None))
    return figure


def plot_tournament(results: Tournament) -> Figure:
    figure, (final, points, gems) = new_plot(3, width=3.4)
    bins = np.histogram_bin_edges(np.concatenate([results.scores(name) for name in results]), 20).tolist()
    for number, (name, games) in enumerate(results.items()):
        style = series_style(number)
        line = {"color": style["color"], "linestyle": style["linestyle"], "linewidth": 1.6}
        final.hist(results.scores(name), bins, histtype="step", **line)
        finished = [[(turn.score, turn.gems) for turn in game.turns] for game in games if game.over]
        turns = np.mean(finished, axis=0) if finished else np.zeros((ROUNDS, 2))
        points.plot(_ROUNDS, turns[:, 0], label=name.replace("$", r"\$"), **style)
        gems.plot(_ROUNDS, turns[:, 1], **style)
    final.set(title="Final scores", xlabel="points", ylabel="games")
    points.set(title="Mean points for the word", xlabel="round", xticks=_ROUNDS, ylim=(0, None))
    gems.set(title="Mean gems held after it", xlabel="round", xticks=_ROUNDS, ylim=(0, MAX_GEMS + 0.5))
    figure.legend(loc="outside lower center", ncols=min(len(results), 5), frameon=False)
    return figure
