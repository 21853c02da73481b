"""The exact cover search, or a student's own, forward and back."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from itertools import islice
from typing import Any

from workbench.core.errors import InputError
from workbench.core.options import check_function
from workbench.core.students import SECONDS, watch
from workbench.core.wording import counted
from workbench.grid import BoardLike, route_of
from workbench.lexicon import LanguageLike, LexiconLike, as_lexicon
from workbench.strands.draw import draw_cover, flagged
from workbench.strands.search import Step, words_on
from workbench.strands.search import search as reference_search
from workbench.strands.solutions import Strand
from workbench.strands.solver import as_puzzle
from workbench.ui.exercise import Verdict
from workbench.ui.frames import Frame
from workbench.ui.scripts import script
from workbench.ui.settings import Control, Setting, values_of
from workbench.ui.stepper import MAX_PAGE_STEPS, Stepper
from workbench.ui.widget import Synced

_SETTINGS = Setting("fewest", "Hardest cell first", False), Setting("islands", "Prune islands", False)


class StrandsStepper(Stepper):
    """Step through the search for the ways to cover a board with words, using each letter once.

    It has no spangram and no count, which only choose among the covers. Each of its `steps` has the words
    that are `chosen`, and an `outcome`: open, stuck, island or cover, and in your own search also overlap.
    N and P go to the next and the previous cover, and S skips a branch. It shows up to 50,000 steps.

    Args:
        board: Typed letters, a `Board`, or a reading, of up to 48 cells.
        lexicon: As for `strands.words_on`.
        fewest: Cover next the cell that the fewest words can, and not the first in reading order.
        islands: Turn back once some free cells are cut off that are too few for a word.
        search: Your own `search(board, words, show)`, where `words` is what `strands.words_on` gives. It
            calls `show(chosen)` with the words laid so far, at each step, and returns all the covers, each as
            a list of those words. A crash is shown, not raised.
        seconds: How long your search may take.
        language: A code such as "es", or a language's TOML file.

    Attributes:
        report (Verdict | None): Whether your own search is right, and if not, what is wrong.

    Examples:
        >>> wb.StrandsStepper("cats dogs", ["cats", "dogs"], search=lambda board, words, show: []).report
        ✕ Not yet. It missed 2 covers, such as CATS DOGS.
    """

    _esm = script("strands/stepper.js")
    _title = "Covering a board with words"
    _stop_name = "cover"

    _settings = Synced[list[Control]](list)

    def __init__(
        self,
        board: BoardLike = "olen owni fabl decr nimi",
        lexicon: LexiconLike = None,
        *,
        fewest: bool = False,
        islands: bool = False,
        search: Callable[..., Any] | None = None,
        seconds: float = SECONDS,
        language: LanguageLike = None,
    ) -> None:
        check_function("search", search)
        if search and (fewest or islands):
            raise InputError("Your own search makes its own choices.", "Leave out fewest and islands.")
        words = as_lexicon(lexicon, "strands", language=language)
        self._board = as_puzzle(board, words.language)
        self._words = words_on(self._board, None if lexicon is None else words, language=language)
        self._options = values_of(_SETTINGS, {"fewest": fewest, "islands": islands})
        self.report: Verdict | None = None
        steps = self._run_own(search, seconds) if search else self._reference(**self._options)
        super().__init__()
        self._show(steps)

    def _reference(self, fewest: bool, islands: bool) -> list[Step]:
        return list(islice(reference_search(self._board, self._words, fewest, islands), MAX_PAGE_STEPS + 1))

    def _run_own(self, search: Callable[..., Any], seconds: float) -> list[Step]:
        if len(ours := self._reference(True, True)) > MAX_PAGE_STEPS:
            raise InputError(
                f"This search is too large to check: the limit is {MAX_PAGE_STEPS:,} steps.",
                "Use a smaller board or fewer words.",
            )

        def covers_of(*arguments: Any) -> list[Step]:
            if not isinstance(covers := search(*arguments), Iterable):
                raise InputError(f"It returned {covers!r:.40}, and not a list of covers.")
            return list(map(self._judged, covers))

        run = watch(
            covers_of,
            self._board,
            [*self._words],
            record=self._judged,
            most_steps=MAX_PAGE_STEPS,
            seconds=seconds,
        )
        fault = run.fault or _fault(run.result, [step for step in ours if step.outcome == "cover"])
        work = f"It finds each cover in {counted(len(run.steps), 'step')}. Our quickest takes {len(ours):,}."
        self.report = Verdict(not fault, fault or work)
        return run.steps or [Step((), "open")]

    def _judged(self, chosen: Any) -> Step:
        """A step of a student's search, from the words that it shows or returns."""
        words = tuple(chosen) if isinstance(chosen, Iterable) else (chosen,)
        if not all(isinstance(word, Strand) for word in words):
            raise InputError(f"A cover is a list of the words that you were given, not {chosen!r:.40}.")
        uses = Counter(cell for word in words for cell in word.path)
        if twice := frozenset(cell for cell in uses if uses[cell] > 1):
            return Step(words, "overlap", twice)
        return Step(words, "cover" if len(uses) == len(self._board.cells) else "open")

    def _show(self, steps: list[Step]) -> None:
        is_cut, steps = len(steps) > MAX_PAGE_STEPS, steps[:MAX_PAGE_STEPS]
        covers = [number for number, step in enumerate(steps) if step.outcome == "cover"]
        self._play(steps, self._frame, 0, covers, [len(step.chosen) for step in steps])
        if self.report is not None:
            self._say(self.report.remark, "good" if self.report else "error")
            return
        self._settings = [setting.control(self._options[setting.name]) for setting in _SETTINGS]
        work = (
            f"These are only the first {len(steps):,} steps, which find"
            if is_cut
            else f"It takes {counted(len(steps), 'step')} to find"
        )
        self._say(f"{work} {counted(len(covers), 'cover')}.")

    def _frame(self, step: Step) -> Frame:
        drawn = draw_cover(self._board, step.chosen, more=flagged(step.cells, step.outcome != "open"))
        laid, cells = f"{step.chosen[-1].word} is laid. " if step.chosen else "", route_of(sorted(step.cells))
        caption = {
            "open": f"Now cover {cells}, which {counted(step.choices, 'word')} can." * bool(cells),
            "stuck": f"No word is left that can cover {cells}, so turn back.",
            "island": f"That cuts off {cells}, too few for a word, so turn back.",
            "cover": "Every letter is used once: a cover.",
            "overlap": f"But {cells} is now in two words.",
        }[step.outcome]
        return Frame(
            drawn, f"{laid}{caption}".strip() or "No word is laid yet.", 2 if step.outcome == "cover" else 0.6
        )

    def _on_set(self, name: str, value: bool) -> None:
        self._options = options = values_of(_SETTINGS, {**self._options, name: value})
        self._in_background("Searching", lambda _: self._reference(**options), self._show)


def _fault(returned: list[Step], covers: list[Step]) -> str:
    """What is wrong with the covers that a student returned, or an empty text."""

    def named(words: Collection[Strand]) -> str:
        return " ".join(sorted(word.word for word in words)) or "no words"

    if wrong := [step for step in returned if step.outcome != "cover"]:
        why = "uses a cell twice" if wrong[0].outcome == "overlap" else "leaves cells free"
        return f"It returned a cover that {why}: {named(wrong[0].chosen)}."
    times = Counter(frozenset(step.chosen) for step in returned)
    if missed := [step.chosen for step in covers if frozenset(step.chosen) not in times]:
        return f"It missed {counted(len(missed), 'cover')}, such as {named(missed[0])}."
    if repeated := [words for words in times if times[words] > 1]:
        return f"It returned {named(repeated[0])} {times[repeated[0]]} times. Their order makes no new cover."
    return ""
