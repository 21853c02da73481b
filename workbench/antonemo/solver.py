"""Steps, runs of them, and the solver that finds the shortest run."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from workbench.antonemo.letters import distinct, overlap, parse_letters
from workbench.antonemo.lists import CACHED_MODES, AntonymList, AntonymsLike, as_antonyms
from workbench.antonemo.search import Moves, commonest_path
from workbench.core.errors import NoSolutionError
from workbench.core.wording import counted
from workbench.lexicon import LanguageLike, parse_word
from workbench.ui.table import Table, Tabular


class Step(NamedTuple):
    """One word played.

    Attributes:
        word: The word.
        antonym: What it gave, or None if it has no antonym.
        gained: The letters that became active.
        active: All the letters that were then active.
    """

    word: str
    antonym: str | None
    gained: str
    active: str

    @property
    def iou(self) -> float | None:
        """The `iou` of the word and its antonym."""
        return overlap(self.word, self.antonym) if self.antonym else None

    def __str__(self) -> str:
        return f"{self.word} → {self.antonym}" if self.antonym else self.word


class Steps(tuple[Step, ...], Tabular):
    """Steps in the order that they are played. Typing the target is not one of them.

    `to_pandas()` has the columns `step`, `word`, `antonym`, `iou`, `gained` and `active`.
    """

    __slots__ = ()

    def _table(self) -> Table:
        rows = ((n, s.word, s.antonym, s.iou, s.gained, s.active) for n, s in enumerate(self, 1))
        return Table(["step", "word", "antonym", "iou", "gained", "active"], rows, counted(len(self), "step"))

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'step')}: {', '.join(map(str, self))}>" if self else "<0 steps>"


def solve(
    letters: str,
    target: str,
    antonyms: AntonymsLike = None,
    *,
    hard: bool = False,
    language: LanguageLike = None,
) -> Steps:
    """The fewest steps from some active letters to a target, by the commonest words that do it.

    Args:
        letters: The active letters, in any case and order.
        target: The word to reach.
        antonyms: A shipped list's name, a file, an `AntonymList` or some pairs. The default is "everyday".
        hard: Whether each word gives the antonym that is most like it, and not least.
        language: The language of a file or of pairs, if it is not English.

    Raises:
        NoSolutionError: If some letters of the target can never become active. It names them.

    Examples:
        >>> wb.antonemo.solve("cold", "bath", [("cold", "hot"), ("cloth", "bare")])
        <2 steps: COLD → HOT, CLOTH → BARE>
    """
    antonyms = as_antonyms(antonyms, language)
    letters, target = parse_letters(letters, antonyms.language), parse_word(target, antonyms.language)
    moves = moves_of(antonyms, hard)
    path = commonest_path(moves, moves.bits(letters), moves.bits(target))
    if path is None:
        lacking = ", ".join(moves.spelled(moves.bits(target) & ~moves.reach(moves.bits(letters))))
        raise NoSolutionError(
            f"There is no solution: from {letters}, no words of the {antonyms.name} list bring {lacking}, "
            f"which {target} needs.",
            "Try more letters, another target or a larger list.",
        )
    return played(letters, (moves.words[move] for move in path), antonyms, hard)


def played(letters: str, words: Iterable[str], antonyms: AntonymList, hard: bool) -> Steps:
    """The steps that these words make, one after another."""
    steps, active = [], letters
    for word in words:
        antonym = antonyms.mode(hard)[word]
        gained = distinct(antonym or "", but=active)
        active = distinct(active + gained)
        steps.append(Step(word, antonym, gained, active))
    return Steps(steps)


@lru_cache(maxsize=CACHED_MODES)
def moves_of(antonyms: AntonymList, hard: bool) -> Moves:
    return Moves.of(antonyms.mode(hard), antonyms.language)
