"""The search by word as pictures: the board, the bound as it falls, the plays kept, and the words dropped."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from workbench.core.wording import counted
from workbench.grid import Board
from workbench.grid.draw.board import board_size, draw_board
from workbench.spellcast.bounded import Outcome, Trial, lacking
from workbench.spellcast.draw.results import word_text
from workbench.ui.frames import Frame
from workbench.ui.svg import BLUE, FAINT, GREEN, INK, LINE, ORANGE, RED, Markup, picture, place, tag, text

_SIDE, _BOARD, _ROW = 520, 300, 20
_CHART_LEFT, _CHART_TOP, _CHART_HEIGHT = 34, 30, 120
_LISTS_TOP, _KEPT_SHOWN, _DROPPED_TOP = 190, 4, 320
_OUTCOMES: dict[Outcome, str] = {
    "letters": "dropped: too few letters",
    "no path": "dropped: no path",
    "searched": "searched",
}


class Stage(NamedTuple):
    """A word that is searched, the words dropped in a row between two such, or the word it stops at."""

    trials: list[Trial]
    outcomes: Counter[Outcome]
    """What has become of all the words so far."""

    @property
    def last(self) -> Trial:
        return self.trials[-1]

    @property
    def is_kept(self) -> bool:
        return self.last.play in self.last.kept


def stages(trials: Iterable[Trial]) -> Iterator[Stage]:
    outcomes: Counter[Outcome] = Counter()
    for are_dropped, group in groupby(trials, lambda trial: trial.outcome in ("letters", "no path")):
        for part in [list(group)] if are_dropped else ([trial] for trial in group):
            outcomes = outcomes + Counter(trial.outcome for trial in part)
            yield Stage(part, outcomes)


@dataclass(frozen=True)
class SearchPictures:
    board: Board
    swaps: int
    limit: int
    words: int
    stages: list[Stage]

    def frame(self, step: int) -> Frame:
        """The step after the last stage shows the result."""
        is_end, stage = step == len(self.stages), self.stages[min(step, len(self.stages) - 1)]
        play = next(iter(stage.last.kept), None) if is_end else stage.last.play
        pitch = _BOARD / max(self.board.width, self.board.height, 5)
        width, height = board_size(self.board, pitch, True)
        path, swaps = (play.path, play.swaps) if play else ((), {})
        drawing = picture(
            width + 20 + _SIDE,
            max(height, _DROPPED_TOP + 2 * _ROW),
            f"SpellCast's search, at {stage.last.word}",
            place(draw_board(self.board, path=path, swaps=swaps, coordinates=True, pitch=pitch), 0, 0),
            tag(
                "g",
                tag("g", self._chart(step)),
                tag("g", self._kept(stage)),
                tag("g", self._outcomes(stage)),
                tag("g", self._dropped(stage)),
                transform=f"translate({width + 20:g} 0)",
            ),
        )
        return Frame(drawing, self._result(stage) if is_end else self._caption(stage), 2.5)

    def _chart(self, step: int) -> Iterator[Markup]:
        """The bound falls and the score to beat rises. The search ends where they cross."""
        top, right, bottom = self.stages[0].trials[0].bound, _SIDE - 40, _CHART_TOP + _CHART_HEIGHT
        across = (right - _CHART_LEFT) / max(1, len(self.stages) - 1)
        yield tag("path", d=f"M{_CHART_LEFT} {_CHART_TOP}V{bottom}H{right}", fill="none", stroke=LINE)
        yield text(top, _CHART_LEFT - 6, _CHART_TOP, 11, FAINT, "end")
        yield text(0, _CHART_LEFT - 6, bottom, 11, FAINT, "end")
        yield text("steps of the search →", right, bottom + 12, 11, FAINT, "end")
        shown = self.stages[: step + 1]
        series = [
            ("bound: the most that a word left could score", ORANGE, None, [s.last.bound for s in shown]),
            ("score to beat", GREEN, "6 3", [self._to_beat(stage) for stage in shown]),
        ]
        lifts = (7, -7) if shown[-1].last.bound < self._to_beat(shown[-1]) else (-7, 7)
        for (name, colour, dashes, values), left, lift in zip(series, (0, 350), lifts, strict=True):
            points = [
                (_CHART_LEFT + across * n, bottom - _CHART_HEIGHT * v / top) for n, v in enumerate(values)
            ]
            line = {"fill": "none", "stroke": colour, "stroke_width": 2, "stroke_dasharray": dashes}
            yield tag("path", d=f"M{left} 10h22", **line)
            yield text(name, left + 28, 10, 12)
            yield tag("path", d="M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in points), **line)
            x, y = points[-1]
            yield tag("circle", cx=x, cy=y, r=3.5, fill=colour)
            yield text(values[-1], x + 8, y + lift, 13, colour, font_weight=700)

    def _kept(self, stage: Stage) -> Iterator[Markup]:
        kept = stage.last.kept
        yield text(f"Best {self.limit} so far", 0, _LISTS_TOP, 14, font_weight=700)
        for row, play in enumerate(kept[:_KEPT_SHOWN], 1):
            y, colour = _LISTS_TOP + 4 + _ROW * row, BLUE if play == stage.last.play else INK
            yield text(play.score, 26, y, 13, colour, "end", font_weight=700)
            yield text(word_text(play), 34, y, min(13, 300 / len(word_text(play))), colour)
        if len(kept) > _KEPT_SHOWN:
            y = _LISTS_TOP + 4 + _ROW * (_KEPT_SHOWN + 1)
            yield text(f"and {len(kept) - _KEPT_SHOWN} more", 34, y, 12, FAINT)

    def _outcomes(self, stage: Stage) -> Iterator[Markup]:
        counts = {name: stage.outcomes[outcome] for outcome, name in _OUTCOMES.items()}
        counts["never looked at" if stage.last.outcome == "stop" else "still to come"] = self._left(stage)
        yield text(f"Of {counted(self.words, 'word')}", 270, _LISTS_TOP, 14, font_weight=700)
        for row, (name, count) in enumerate(counts.items(), 1):
            yield text(f"{count:,}", 328, _LISTS_TOP + 4 + _ROW * row, 13, anchor="end", font_weight=700)
            yield text(name, 336, _LISTS_TOP + 4 + _ROW * row, 13)

    def _dropped(self, stage: Stage) -> Iterator[Markup]:
        for row, (outcome, label) in enumerate([("letters", "Too few letters"), ("no path", "No path")]):
            if words := [trial.word for trial in stage.trials if trial.outcome == outcome]:
                listed = textwrap.shorten(", ".join(words[:12]), 52, placeholder=" …")
                yield text(label, 0, _DROPPED_TOP + _ROW * row, 12, RED, font_weight=700)
                yield text(listed, 112, _DROPPED_TOP + _ROW * row, 12, FAINT)

    def _left(self, stage: Stage) -> int:
        return self.words - sum(stage.outcomes[outcome] for outcome in _OUTCOMES)

    def _to_beat(self, stage: Stage) -> int:
        return stage.last.kept[-1].score if len(stage.last.kept) == self.limit else 0

    def _caption(self, stage: Stage) -> str:
        word, bound, outcome, play, _ = stage.last
        if outcome == "stop":
            return (
                f"Stop. The next word, {word}, could score {bound} at most, and the score to beat is "
                f"{self._to_beat(stage)}. The words are in order of their bound, so none of the "
                f"{self._left(stage):,} left can do better."
            )
        if outcome != "searched":
            return f"{counted(len(stage.trials), 'word')} dropped unsearched. {self._examples(stage)}"
        opening = f"Search {word}, which could score {bound}."
        if not play:
            return f"{opening} Each of its paths would use a tile twice."
        swaps = f", swapping {play.changes}" if play.swaps else ""
        verdict = "It is kept." if stage.is_kept else f"That does not beat the {self.limit} kept."
        return f"{opening} Its best path scores {play.score}{swaps}. {verdict}"

    def _examples(self, stage: Stage) -> str:
        firsts = {trial.outcome: trial.word for trial in reversed(stage.trials)}
        swaps, examples = counted(self.swaps, "swap"), []
        if word := firsts.get("letters"):
            examples.append(f"{word} needs {', '.join(lacking(self.board, word))} added, with only {swaps}.")
        if word := firsts.get("no path"):
            examples.append(f"{word} has the letters, but they lie too far apart for {swaps}.")
        return " ".join(examples)

    def _result(self, stage: Stage) -> str:
        work = f"{stage.outcomes['searched']:,} of {counted(self.words, 'word')} had to be searched."
        if not (kept := stage.last.kept):
            return f"No word can be played. {work}"
        return f"The best play is {kept[0].word}, for {counted(kept[0].score, 'point')}. {work}"
