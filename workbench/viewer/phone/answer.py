"""A picture's board and words, in each form that a phone may ask for."""

import threading
from dataclasses import dataclass
from typing import Any, TypedDict

from workbench.core.wording import counted
from workbench.grid.draw.skin import skin_of
from workbench.lexicon import define
from workbench.viewer.choices import Choices
from workbench.viewer.draft import Draft, notes_on
from workbench.viewer.solvers import AnyPlays, Solver, default_solvers
from workbench.vision import read_board, sample_picture

_ON_THE_PAGE = 500
_IN_TEXT = 20


class PhoneAnswer(TypedDict):
    """What page.js shows. Each play is a `ListedPlay` with its `definition`."""

    picture: str
    felt: str
    tally: str
    notes: str
    plays: list[dict[str, object]]


@dataclass(frozen=True)
class Answer:
    """A draft, solved as the viewer solves it."""

    draft: Draft
    solver: Solver
    plays: AnyPlays

    @classmethod
    def of(cls, draft: Draft, choices: Choices) -> "Answer":
        solver = choices.solver(draft)
        return cls(draft, solver, solver.solve(solver.board(draft.board)))

    def as_json(self) -> dict[str, Any]:
        """What `workbench solve --json` gives, and the cells to check."""
        return self.solver.as_json(self.plays) | {"unsure": self.draft.doubts}

    def as_text(self) -> str:
        """The best words, for a Shortcut to show."""
        best = (f"{play.word} {play.score:,}: {play.route}" for play in self.plays[:_IN_TEXT])
        return "\n".join([self._tally, *self._notes, *best])

    def for_page(self) -> PhoneAnswer:
        solver = self.solver
        return {
            "picture": solver.draw(self.plays.board, doubts=self.draft.doubts),
            "felt": skin_of(solver.game).felt,
            "tally": self._tally,
            "notes": " ".join(self._notes),
            "plays": [
                {**solver.describe(self.plays, play), "definition": define(play.word, solver.language)}
                for play in self.plays[:_ON_THE_PAGE]
            ],
        }

    @property
    def _tally(self) -> str:
        noun = "word" if self.solver.lists_every_word else "best word"
        return f"{self.solver.title}: {counted(len(self.plays), noun)}"

    @property
    def _notes(self) -> list[str]:
        draft = self.draft
        doubts = ", ".join(f"{cell} (read as {draft.board[cell]})" for cell in draft.doubts)
        notes = [f"Check {doubts}."] if doubts else []
        if draft.is_guess:
            notes.append("The rules are a guess.")
        return [*notes, *(notes_on(draft.reading) if draft.reading else ())]


def warm_up() -> None:
    """Load the reader, the words and the search, so that the first picture is answered at once."""
    choices = Choices()
    Answer.of(choices.draft_of_reading(read_board(sample_picture())), choices).for_page()
    # Another game's search may take seconds to load, and a picture should not wait behind that.
    threading.Thread(target=_load_searches, daemon=True).start()


def _load_searches() -> None:
    for solver in default_solvers():
        solver.solve(solver.board(next(iter(solver.shapes.values()))))
