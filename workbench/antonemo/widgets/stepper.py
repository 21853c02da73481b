"""Breadth-first search, one set of letters at a time."""

from functools import cached_property, partial

from workbench.antonemo import Puzzle
from workbench.antonemo.breadth_first import Search, breadth_first, run_search
from workbench.antonemo.draw.breadth_first import run_frame
from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.ui.exercise import Verdict
from workbench.ui.stepper import Stepper


class AntonemoStepper(Stepper):
    """Watch a breadth-first search solve a puzzle, with its queue, its layers and its seen set.

    It stops after 3,000 sets or 10 seconds, which a hard puzzle on a large list can pass.

    Args:
        puzzle: The puzzle. The default is from COLD to SMILE on the small list.
        search: Your own `search(start, target, antonyms, show)`, which returns the words to play. `start` is
            a frozenset of letters, and `antonyms` a dict of the words whose antonym can bring a letter.
            Call `show(words, queue, seen)` for each set taken from the queue; the last two may be left out.
            Each entry of the queue is a list of words, or a tuple that holds one.

    Examples:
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
        """True if the search is right. It says what is wrong, and compares its work with ours.

        It names an error and its line, a search that never ends, a word played without its letters, an answer
        that loses or is too long, layers taken out of order, and a set taken twice.
        """
        run = self._run
        ours = run_search(run.puzzle, breadth_first) if self._is_own else run
        beside = f"over {len(ours.visits):,}" if ours.is_cut_short else f"{len(ours.visits):,}"
        work = f"It showed {counted(len(run.visits), 'set')}, and ours takes up {beside}."
        return Verdict(not run.faults, " ".join([*run.faults, work]))
