"""Progress as a plot and a table, and the words to learn as a table."""

from typing import TYPE_CHECKING

from workbench.core.wording import counted
from workbench.lexicon import define
from workbench.practice.rounds import BEST_WORDS, KINDS, Round
from workbench.ui.svg import Markup
from workbench.ui.table import table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from workbench.practice.learning import StudyList
    from workbench.practice.progress import History

ROUND_HEADINGS = ["when", "kind", "points", "words", "share", "a minute", "length", "rival"]
STUDY_HEADINGS = ["word", "on boards", "you found", "points a round", "meaning"]

_ROWS = 15
_SMOOTHED = 10  # rounds
_PANELS = {
    "share": "Share of the board's points",
    "pace": "Words a minute",
    "length": f"Letters in the best {BEST_WORDS} words",
}


def plot_progress(history: "History") -> "Figure":
    """A mark for each round. The line is a running mean of those that had no help."""
    from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
    from matplotlib.ticker import PercentFormatter

    from workbench.ui.plots import new_plot, series_style

    rounds = history.to_pandas()
    unaided = rounds[rounds.kind.isin(["practice", "real"]) & ~rounds.hinted.astype(bool)]
    figure, panels = new_plot(len(_PANELS), width=3.2, height=2.8)
    for panel, (column, title) in zip(panels, _PANELS.items(), strict=True):
        for kind, some in rounds.groupby("kind"):
            style = series_style(KINDS.index(kind))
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


def round_row(played: Round) -> list[object]:
    return [
        f"{played.when:%Y-%m-%d %H:%M}",
        played.kind + ", hinted" * played.hinted,
        played.score,
        played.count,
        "" if played.share is None else f"{played.share:.1%}",
        played.pace,
        played.length or "",
        "" if played.rival_score is None else played.rival_score,
    ]


def rounds_table(history: "History") -> Markup:
    caption = counted(len(history), "round") + f"; the last {_ROWS} are shown" * (len(history) > _ROWS)
    return table(ROUND_HEADINGS, map(round_row, history[-_ROWS:]), caption)


def study_rows(study: "StudyList") -> list[list[object]]:
    return [
        [
            entry.word + "†" * entry.obscure,
            f"{entry.share:.1%}",
            f"{entry.found} of {entry.seen}" if entry.seen else "",
            entry.gain,
            define(entry.word, study.rules.language) or "",
        ]
        for entry in study.entries
    ]


def study_table(study: "StudyList") -> Markup:
    shown = study[:_ROWS]
    caption = f"{counted(len(study), 'word')} to learn" + f"; the first {_ROWS} are shown" * (
        len(study) > _ROWS
    )
    legend = ". † is obscure" * any(entry.obscure for entry in shown.entries)
    return table(STUDY_HEADINGS, study_rows(shown), caption + legend)
