"""Breadth-first search, one set of letters at a time."""

from functools import cached_property, partial

from workbench.antonemo import Puzzle
from workbench.antonemo.draw.run import run_frame
from workbench.antonemo.plain import breadth_first
from workbench.antonemo.run import Search, run_search
from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.ui.exercise import Verdict
from workbench.ui.stepper import Stepper


class AntonemoStepper(Stepper):
    """Watch a breadth-first search solve a puzzle, with its queue, its layers and its seen set.

    `search` is your own, as `search(start, target, antonyms, show)`. It calls `show(words, queue, seen)` for
    each set that it takes from its queue, and returns the words to play. `report` says what is wrong.

    >>> wb.AntonemoStepper(wb.antonemo.Puzzle.custom("cold", "hot", [("cold", "hot")])).report.right
    True
    """

    _title = "Breadth-first search, step by step"
    _stop_name = "layer"

    def __init__(self, puzzle: Puzzle | None = None, search: Search | None = None) -> None:
        puzzle = Puzzle.custom("cold", "smile", "small") if puzzle is None else puzzle
        if not isinstance(puzzle, Puzzle):
            raise InputError("Give AntonemoStepper a puzzle, such as wb.antonemo.generate(1, 'small').")
        if not (search is None or callable(search)):
            raise InputError("search must be a function.", "Pass search=my_search, without calling it.")
        self._run, self._is_own = run_search(puzzle, search or breadth_first), search is not None
        super().__init__()
        layers = [len(visit.words) for visit in self._run.visits]
        stops = [step for step, layer in enumerate(layers) if not step or layer != layers[step - 1]]
        self._play(range(len(layers) + 1), partial(run_frame, self._run), stops=[*stops, len(layers)])
        if self._is_own:
            self._say(self.report.remark, "good" if self.report else "error")

    @cached_property
    def report(self) -> Verdict:
        """Whether the search is right; if not, why; and its work beside that of ours."""
        run = self._run
        ours = run_search(run.puzzle, breadth_first) if self._is_own else run
        beside = f"over {len(ours.visits):,}" if ours.is_cut_short else f"{len(ours.visits):,}"
        work = f"It showed {counted(len(run.visits), 'set')}, and ours takes up {beside}."
        return Verdict(not run.faults, " ".join([*run.faults, work]))
