"""The depth-first search, forward and back."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from workbench.errors import InputError
from workbench.grid.board import BoardLike, as_board
from workbench.grid.draw.search import draw_step
from workbench.grid.scoring import MIN_LENGTH
from workbench.grid.search import Step, search
from workbench.lexicon import LexiconLike, as_lexicon, parse_word
from workbench.ui.frames import Frame
from workbench.ui.scripts import script, stylesheet
from workbench.ui.stepper import Stepper

if TYPE_CHECKING:
    import pandas as pd

MAX_STEPS = 500_000


class SearchStepper(Stepper):
    """Step through the search of a Word Hunt board, on the board and in the trie side by side.

    `steps` holds every path tried. With no lexicon given, rude words are left out, as for a classroom.
    """

    _esm = script("grid/widgets/search.js")
    _css = stylesheet("grid/widgets/search.css")
    _title = "Searching a Word Hunt board"

    def __init__(
        self,
        board: BoardLike = "cat ser nid",
        lexicon: LexiconLike = None,
        *,
        qu: bool = False,
        min_length: int = MIN_LENGTH,
        common: bool = False,
    ) -> None:
        board, words = as_board(board, qu), as_lexicon(lexicon, "wordhunt", common)
        words = words.inoffensive() if lexicon is None else words
        steps = list(islice(search(board, words, min_length), MAX_STEPS + 1))
        if len(steps) > MAX_STEPS:
            raise InputError(
                f"This search is too large to step through: the limit is {MAX_STEPS:,} steps. "
                "Use a smaller board or fewer words."
            )
        super().__init__()
        self.board, self._lexicon = board, words
        self._finds = {step.letters: number for number, step in enumerate(steps) if step.outcome == "word"}
        self._play(steps, self._drawn)

    def find(self, word: str) -> int:
        """The step that finds a word, for `step`, or for the `start` and `stop` of a saved run."""
        word = parse_word(word)
        if word in self._finds:
            return self._finds[word]
        if word not in self._lexicon:
            raise InputError(f"The search never finds {word}: it isn't in the lexicon.")
        if any(step.letters == word for step in self.steps):
            raise InputError(f"The search passes over {word}: it is too short to count.")
        raise InputError(f"The search never finds {word}: no path on this board spells it.")

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [(" ".join(map(str, path)), *rest) for path, *rest in self.steps]
        return pd.DataFrame(rows, columns=Step._fields).rename_axis("step")

    def _drawn(self, step: Step) -> Frame:
        return draw_step(self.board, self._lexicon, step, list(self._finds)[: step.words])

    def _on_find(self, word: str) -> None:
        self.step = self.find(word)

    def _on_next_word(self) -> None:
        later = (number for number in self._finds.values() if number > self.step)
        self._go_or_say(later, "No word is found after this step.")

    def _on_previous_word(self) -> None:
        earlier = (number for number in reversed(self._finds.values()) if number < self.step)
        self._go_or_say(earlier, "No word is found before this step.")

    def _on_skip(self) -> None:
        """To the next path that doesn't begin with this one."""
        depth, later = len(self.steps[self.step].path), range(self.step + 1, len(self.steps))
        beyond = (number for number in later if len(self.steps[number].path) <= depth)
        self._go_or_say(beyond, "This is the last branch.")

    def _go_or_say(self, steps: Iterator[int], otherwise: str) -> None:
        if (first := next(steps, None)) is None:
            self._say(otherwise)
        else:
            self.step = first
