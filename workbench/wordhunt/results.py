"""What Word Hunt's results screen says. `wb.read_results` reads it from a picture."""

from dataclasses import dataclass

from workbench.ui.table import Table, Tabular


@dataclass(frozen=True, repr=False)
class Results(Tabular):
    """A round's results. A number that the screen doesn't show is None.

    Attributes:
        words: The player's words, in the order shown. The screen lists the 15 best.
        score: The player's points.
        count: The player's number of words, listed or not.
        rival_words: The rival's words. There are none if the rival is yet to play.
        rival_score: The rival's points.
        rival_count: The rival's number of words.
        unsure: The words to check.
    """

    words: tuple[str, ...] = ()
    score: int | None = None
    count: int | None = None
    rival_words: tuple[str, ...] = ()
    rival_score: int | None = None
    rival_count: int | None = None
    unsure: tuple[str, ...] = ()

    def _table(self) -> Table:
        rows = [
            ("you", self.score, self.count, " ".join(self.words)),
            ("rival", self.rival_score, self.rival_count, " ".join(self.rival_words)),
        ]
        caption = f"Check {', '.join(self.unsure)}" if self.unsure else ""
        return Table(("player", "score", "count", "words"), rows, caption)

    def __repr__(self) -> str:
        return f"<Results: {self.score} against {self.rival_score}; {' '.join(self.words)}>"
