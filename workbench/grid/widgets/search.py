"""The depth-first search, or a student's own, forward and back."""

import base64
import io
from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING, TypedDict

from workbench.core.errors import InputError
from workbench.core.options import check_function
from workbench.core.students import SECONDS
from workbench.grid import BoardLike, RulesLike, Setup, route_of, rules_and_words
from workbench.grid.draw.search import SearchDrawing
from workbench.grid.path_counts import count_paths, plot_growth, surely_more_steps
from workbench.grid.search import Step
from workbench.grid.search import search as reference_search
from workbench.grid.student_search import (
    MAX_STEPS,
    NO_STEP,
    Report,
    SearchFunction,
    StudentSearch,
    long_enough,
    report_card,
)
from workbench.lexicon import LanguageLike, LexiconLike, parse_word
from workbench.ui.scripts import script, stylesheet
from workbench.ui.stepper import MAX_PAGE_STEPS, Stepper
from workbench.ui.table import Table
from workbench.ui.widget import Synced

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


class Panel(TypedDict, total=False):
    """What the page shows beside the steps: a student's report, or the switch for pruning and its cost."""

    report: str
    prune: bool
    note: str
    plot: str


class SearchStepper(Stepper):
    """Step through the search of a letter grid, on the board and in the trie side by side.

    Each of its `steps` has a `path`, its `letters`, the `words` and the `total` so far, and an `outcome`:
    cut, prefix, short, word or repeat, and in your own search also wrong or missed. N and P go to the
    next and the previous word, and S skips a branch. A search of over 500,000 steps is refused.

    Args:
        lexicon: As for `solve`. With none given, offensive words are left out.
        qu: Whether each Q is a QU tile.
        prune: False goes on along paths that start no word, for the first 50,000 steps.
        search: Your own `search(board, words, show)`, where `words` is the lexicon less the words that are
            too short. It calls `show(path)` for each path that it tries, and returns the words, or a dict
            from each word to its path. A crash is shown, not raised. It is stopped after 50,000 steps, or
            five times the reference's if that is more.
        seconds: How long your search may take.

    The other arguments are those of `wb.solve`.

    Attributes:
        board (Board): The board, as it is played.
        rules (Rules): The rules.
        report (Report | None): How your own search did.

    Examples:
        >>> def first_row(board, words, show):
        ...     show(board.cells[:3])
        ...     return [board.spell(board.cells[:3])]
        >>> wb.SearchStepper("cat xsx", ["cat", "cats"], search=first_row).report
        <It missed 1 word. CATS: the path A1 B1 C1 never went on to B2.>
    """

    _esm = script("grid/widgets/search.js")
    _css = stylesheet("grid/widgets/search.css")

    _panel = Synced[Panel]()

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
        check_function("search", search)
        if search is not None and not prune:
            raise InputError("Your own search does its own pruning.", "Leave out prune=False.")
        self.rules, words = rules_and_words(
            rules, lexicon, language, board=board, qu=qu, min_length=min_length, common=common
        )
        words = words.inoffensive() if lexicon is None else words
        self.board = self.rules.board(board)
        self._lexicon = words.derived(long_enough, self.rules.shortest) if search else words
        self._setup = Setup(self.rules, self._lexicon)
        is_too_large = surely_more_steps(self.board, self._lexicon, MAX_STEPS)
        self._pruned = [] if is_too_large else self._reference(True, MAX_STEPS + 1)
        if is_too_large or len(self._pruned) > MAX_STEPS:
            raise InputError(
                f"This search is too large to step through: the limit is {MAX_STEPS:,} steps.",
                "Use a smaller board or fewer words.",
            )
        self._student = search and StudentSearch(search, self.board, self._setup, self._pruned, seconds)
        self.report: Report | None = self._student.report if self._student else None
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
        """The paths tried of each length: with no pruning, with it, and by your own search.

        Beyond 16 tiles the first is estimated from a sample.
        """
        searches = {"pruning": self._pruned} | ({"yours": self._student.steps} if self._student else {})
        paths = {name: [step.path for step in steps] for name, steps in searches.items()}
        return plot_growth(count_paths(self.board), paths)

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each step."""
        rows = ((route_of(path), *rest) for path, *rest in self.steps)
        return Table(Step._fields, rows).to_pandas().rename_axis("step")

    def _reference(self, prune: bool, limit: int) -> list[Step]:
        return list(islice(reference_search(self.board, self._setup, prune), limit))

    def _prepared(self, prune: bool) -> tuple[Sequence[Step], Panel]:
        """The steps to play, and what the page shows beside them."""
        if self._student:
            return self._student.steps or [NO_STEP], {"report": report_card(self._student.report, True)}
        if prune:
            return self._pruned, {"prune": True}
        steps, counts, png = self._reference(False, MAX_PAGE_STEPS), count_paths(self.board), io.BytesIO()
        self.plot().savefig(png, format="png", dpi=150)
        note = f"With no pruning the search takes {counts} steps, not {len(self._pruned):,}."
        note += f" These are the first {len(steps):,}." * (len(steps) < sum(counts.by_length))
        return steps, {"prune": False, "note": note, "plot": base64.b64encode(png.getvalue()).decode()}

    def _show(self, steps: Sequence[Step], panel: Panel, step: int = 0) -> None:
        self._panel = panel
        drawing = SearchDrawing(self.board, self._lexicon, steps, bool(panel.get("prune")), self._student)
        self._finds = {each.letters: number for number, each in enumerate(steps) if each.outcome == "word"}
        if self.report is not None:
            self._finds |= {
                word: at for word, at in self.report.mistake_steps.items() if word in self.report.wrong
            }
        stops = [*self._finds.values(), *(n for n, each in enumerate(steps) if each.outcome == "missed")]
        self._play(steps, drawing.frame, step, stops, [len(each.path) for each in steps])

    def _on_find(self, word: str) -> None:
        self.step = self.find(word)

    def _on_prune(self, prune: bool) -> None:
        """Stay on the path that shows, or on as much of it as the other search tries."""

        def show(prepared: tuple[Sequence[Step], Panel]) -> None:
            path = self.steps[self.step].path
            stems = [n for n, step in enumerate(prepared[0]) if step.path == path[: len(step.path)]]
            self._show(*prepared, stems[-1] if stems else 0)

        self._in_background("Counting the paths", lambda _: self._prepared(prune), show)
