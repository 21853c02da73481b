"""Why a strategy makes a guess."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from workbench.hangman.position import Position

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False)
class Explanation:
    """A guess, each letter's merit, and how the guess was reached."""

    position: Position
    letter: str
    strategy: str
    """The strategy that made the guess: `model`, when another had no candidate left."""
    reason: str
    merits: dict[str, float]
    """The untried letters that were weighed. More is better."""
    unit: str
    """What the merits measure."""
    candidates: int | None = None
    """How many words of the lexicon fit, for a strategy that looks."""
    proven: bool = False
    """Whether it is certain that no other guess wins more of the candidates."""
    weights: dict[str, float] = field(default_factory=dict)
    """For `likely`: the likeliest candidates, and the chance of each, from 0 to 1."""

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        ranked = sorted(self.merits.items(), key=lambda item: (-item[1], item[0] != self.letter))
        return pd.DataFrame(ranked, columns=["letter", self.unit])

    def __repr__(self) -> str:
        return f"<{self.strategy} guesses {self.letter}: {self.reason}>"

    def _repr_html_(self) -> str:
        from workbench.hangman.draw.results import explanation_card

        return explanation_card(self)
