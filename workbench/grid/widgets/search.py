"""The depth-first search, or a student's own, forward and back."""

import base64
import io
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

import traitlets

from workbench.core.errors import InputError
from workbench.core.students import SECONDS
from workbench.grid import BoardLike, RulesLike, route_of, rules_and_words, rules_of
from workbench.grid import search as reference
from workbench.grid.draw.report import plot_growth, report_card
from workbench.grid.draw.search import AnyStep, SearchDrawing
from workbench.grid.own_search import OwnSearch, OwnStep, Report, SearchFunction, long_enough
from workbench.grid.path_counts import count_paths
from workbench.lexicon import LanguageLike, LexiconLike, parse_word
from workbench.ui.scripts import script, stylesheet
from workbench.ui.stepper import MAX_PAGE_STEPS, Stepper

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

MAX_STEPS = 500_000


class SearchStepper(Stepper):
    """Step through the search of a letter grid, on the board and in the trie side by side.

    `steps` holds every path tried. With your own `search`, `report` holds it against the reference.

    Parameters
    ----------
    board, lexicon, rules, language, min_length, common : as for `wb.solve`. With no lexicon given, rude
        words are left out, as for a classroom.
    qu : whether each Q is a QU tile.
    prune : False goes on along paths that start no word, for the first 50,000 steps.
    search : your own `search(board, words, show)`. It calls `show(path)` for each path that it tries, and
        returns the words. A crash is shown, not raised.
    seconds : how long your search may take.

    >>> def first_row(board, words, show):
    ...     show(board.cells[:3])
    ...     return [board.spell(board.cells[:3])]
    >>> wb.SearchStepper("cat xsx", ["cat", "cats"], search=first_row).report
    <It missed 1 word. CATS: the path A1 B1 C1 never went on to B2.>
    """

    _esm = script("grid/widgets/search.js")
    _css = stylesheet("grid/widgets/search.css")

    _panel = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        board: BoardLike = "cat ser nid",
        lexicon: LexiconLike = None,
        *,
        qu: bool = False,
        min_length: int | None = None,
        common: bool = False,
        rules: RulesLike = None,
        language: LanguageLike = None,
        prune: bool = True,
        search: SearchFunction | None = None,
        seconds: float = SECONDS,
    ) -> None:
        if search is not None and not callable(search):
            raise InputError(
                f"{search!r:.40} is not a search.", "Give the function itself, with no brackets."
            )
        if search is not None and not prune:
            raise InputError("Your own search does its own pruning.", "Leave out prune=False.")
        self.rules, words = rules_and_words(
            rules_of(board, rules), lexicon, language, min_length=min_length, common=common
        )
        words = words.inoffensive() if lexicon is None else words
        self.rules = replace(self.rules, qu=True) if qu else self.rules
        self.board = self.rules.board(board)
        self._lexicon = words.derived(long_enough, self.rules.shortest) if search else words
        self._pruned = self._reference(True, MAX_STEPS + 1)
        if len(self._pruned) > MAX_STEPS:
            raise InputError(
                f"This search is too large to step through: the limit is {MAX_STEPS:,} steps.",
                "Use a smaller board or fewer words.",
            )
        most_steps = min(MAX_STEPS, max(MAX_PAGE_STEPS, 5 * len(self._pruned)))
        self._own = search and OwnSearch(
            search, self.board, self._lexicon, self.rules, self._pruned, most_steps, seconds
        )
        self.report: Report | None = self._own.report if self._own else None
        super().__init__()
        self._title = f"Searching a {self.rules.title} board"
        self._show(*self._prepared(prune))

    def find(self, word: str) -> int:
        """The step that finds a word, for `step`, or for the `start` and `stop` of a saved run."""
        word = parse_word(word, self._lexicon.language)
        if word in self._finds:
            return self._finds[word]
        if self.report is not None and word in self.report.missed:
            why = self.report.missed[word]
        elif len(word) < self.rules.shortest:
            why = "it is too short to count"
        elif word not in self._lexicon:
            why = "it isn't in the lexicon"
        elif any(step.letters == word and step.outcome == "word" for step in self._pruned):
            why = f"its {len(self.steps):,} steps don't reach it"
        else:
            why = "no path on this board spells it"
        raise InputError(f"The search never finds {word}: {why}.")

    def plot(self) -> "Figure":
        """How the work grows with the path's length: with no pruning, with it, and in your own search."""
        searches: dict[str, Sequence[AnyStep]] = {"pruning": self._pruned}
        searches |= {"yours": self._own.steps} if self._own else {}
        paths = {name: [step.path for step in steps] for name, steps in searches.items()}
        return plot_growth(count_paths(self.board), paths)

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [(route_of(path), *rest) for path, *rest in self.steps]
        return pd.DataFrame(rows, columns=reference.Step._fields).rename_axis("step")

    def _reference(self, prune: bool, limit: int) -> list[reference.Step]:
        return list(islice(reference.search(self.board, self._lexicon, rules=self.rules, prune=prune), limit))

    def _prepared(self, prune: bool) -> tuple[Sequence[AnyStep], dict[str, object]]:
        """The steps to play, and what the page shows beside them."""
        if self._own:
            return self._own.steps or [OwnStep((), "", "", 0, 0)], {
                "report": report_card(self._own.report, True)
            }
        if prune:
            return self._pruned, {"prune": True}
        steps, counts, png = self._reference(False, MAX_PAGE_STEPS), count_paths(self.board), io.BytesIO()
        self.plot().savefig(png, format="png", dpi=150)
        note = f"With no pruning the search takes {counts} steps, not {len(self._pruned):,}."
        note += f" These are the first {len(steps):,}." * (len(steps) < sum(counts.by_length))
        return steps, {"prune": False, "note": note, "plot": base64.b64encode(png.getvalue()).decode()}

    def _show(self, steps: Sequence[AnyStep], panel: dict[str, object], step: int = 0) -> None:
        self._panel = panel
        drawing = SearchDrawing(
            self.board, self._lexicon, self.rules, steps, bool(panel.get("prune")), self._own
        )
        self._finds = {each.letters: number for number, each in enumerate(steps) if each.outcome == "word"}
        if self.report is not None:
            self._finds |= {word: at for word, at in self.report._steps.items() if word in self.report.wrong}
        stops = [*self._finds.values(), *(n for n, each in enumerate(steps) if each.outcome == "missed")]
        self._play(steps, drawing.frame, step, stops, [len(each.path) for each in steps])

    def _on_find(self, word: str) -> None:
        self.step = self.find(word)

    def _on_prune(self, prune: bool) -> None:
        """Stay on the path that shows, or on as much of it as the other search tries."""

        def show(prepared: tuple[Sequence[AnyStep], dict[str, object]]) -> None:
            path = self.steps[self.step].path
            stems = [n for n, step in enumerate(prepared[0]) if step.path == path[: len(step.path)]]
            self._show(*prepared, stems[-1] if stems else 0)

        self._in_background("Counting the paths", lambda _: self._prepared(prune), show)
