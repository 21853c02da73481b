"""A picture's board and words, in each form that a phone may ask for."""

import threading
from dataclasses import dataclass
from typing import Any

from workbench.core import games
from workbench.core.wording import counted
from workbench.grid import PlayList, Plays, plays_as_json
from workbench.lexicon import Lexicon, define
from workbench.viewer.viewing import Fields, Viewing, squares_of, viewing_of
from workbench.vision import Reading, read_board, sample_picture
from workbench.vision.widgets.notes import notes_on

_ON_THE_PAGE = 500
_IN_TEXT = 20


@dataclass(frozen=True)
class Answer:
    reading: Reading
    viewing: Viewing
    plays: PlayList[Any, Any]
    is_guess: bool

    @classmethod
    def of(cls, reading: Reading, viewing: Viewing, lexicon: Lexicon, is_guess: bool) -> "Answer":
        board = viewing.board(squares_of(reading.board))
        return cls(reading, viewing, viewing.solve(board, lexicon), is_guess)

    def as_json(self) -> Fields:
        """What `workbench solve --json` gives, and the cells to check."""
        plays, unsure = self.plays, {"unsure": self.reading.unsure}
        if isinstance(plays, Plays):
            return plays_as_json(plays, None) | unsure
        names = ("word", "score", "path", "obscure", "breakdown")
        listed = [{name: getattr(play, name, None) for name in names} for play in plays]
        total = sum(play.score for play in plays)
        return {
            "rules": self.viewing.game,
            "tiles": plays.board.tiles,
            "total": total,
            "plays": listed,
        } | unsure

    def as_text(self) -> str:
        """The best words, for a Shortcut to show."""
        best = (f"{play.word} {play.score:,}: {play.route}" for play in self.plays[:_IN_TEXT])
        return "\n".join([self._tally, *self._notes, *best])

    def for_page(self) -> Fields:
        viewing = self.viewing
        return {
            "picture": viewing.draw(self.plays.board, doubts=self.reading.unsure),
            "felt": viewing.skin.felt,
            "tally": self._tally,
            "notes": " ".join(self._notes),
            "plays": [
                viewing.describe(self.plays, play) | {"definition": define(play.word, viewing.language)}
                for play in self.plays[:_ON_THE_PAGE]
            ],
        }

    @property
    def _tally(self) -> str:
        noun = "word" if self.viewing.lists_every_word else "best word"
        return f"{self.viewing.title}: {counted(len(self.plays), noun)}"

    @property
    def _notes(self) -> list[str]:
        reading = self.reading
        doubts = ", ".join(f"{cell} (read as {reading.board[cell]})" for cell in reading.unsure)
        notes = [
            doubts and f"Check {doubts}.",
            self.is_guess and "The rules are a guess.",
            *notes_on(reading),
        ]
        return [note for note in notes if note]


def warm_up() -> None:
    """Load the reader, the words and the search, so that the first picture is answered at once."""
    reading = read_board(sample_picture())
    viewing = viewing_of(reading.game)
    Answer.of(reading, viewing, Lexicon.default(viewing.game), False).for_page()
    # Another game's solver may take seconds to load, and a picture should not wait behind that.
    threading.Thread(target=_load_solvers, daemon=True).start()


def _load_solvers() -> None:
    for game in games.BOARD_GAMES:
        viewing = viewing_of(game)
        shape = next(iter(viewing.shapes.values()))
        viewing.solve(viewing.board(squares_of(shape)), Lexicon.default(viewing.game))
