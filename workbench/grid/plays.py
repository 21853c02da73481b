"""The words on a board, as a solver hands them over."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol, Self, TypeVar, overload

from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.grid.board import Board
from workbench.grid.cell import Path, route_of
from workbench.grid.hints import Hints, hints_for
from workbench.grid.rules import Rules
from workbench.lexicon import UNRANKED
from workbench.ui.table import Table, Tabular


class _HasWord(Protocol):
    @property
    def word(self) -> str: ...


P = TypeVar("P", bound=_HasWord)


@dataclass(frozen=True, repr=False)
class PlayList(Sequence[P], Tabular):
    """Plays on one board, best first. Index it by place, by slice or by word.

    Attributes:
        board: The board, as it is played.
    """

    board: Board
    _plays: tuple[P, ...]

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The words, in order."""
        return tuple(play.word for play in self)

    def where(self, keep: Callable[[P], object]) -> Self:
        """The plays that pass a test."""
        if not callable(keep):
            raise InputError(f"where takes a function, not {keep!r}.", "Try lambda play: play.score > 10.")
        return replace(self, _plays=tuple(filter(keep, self)))

    def _as_listed(self, word: str) -> str:
        return word.upper()

    @overload
    def __getitem__(self, key: int | str) -> P: ...
    @overload
    def __getitem__(self, key: slice) -> Self: ...
    def __getitem__(self, key: int | str | slice) -> P | Self:
        if isinstance(key, slice):
            return replace(self, _plays=self._plays[key])
        if not isinstance(key, str):
            return self._plays[key]
        if key not in self:
            raise InputError(f"{key.upper()} is not among the {counted(len(self), 'word')} here.")
        return self._plays[self.words.index(self._as_listed(key))]

    def __contains__(self, play: object) -> bool:
        return self._as_listed(play) in self.words if isinstance(play, str) else play in self._plays

    def __iter__(self) -> Iterator[P]:
        return iter(self._plays)

    def __len__(self) -> int:
        return len(self._plays)


_STEM_TILES = 4
_MOST_SHOWN = 15


class Play(NamedTuple):
    """One word on a board.

    Attributes:
        word: The word, in upper case.
        score: Its points.
        path: The cells to swipe.
        obscure: Whether few players know it.
        risky: Whether the game is likely to refuse it, by the rules' `risky_above`. It is then obscure too.
    """

    word: str
    score: int
    path: Path
    obscure: bool = False
    risky: bool = False

    @property
    def route(self) -> str:
        """The path as people write it: "A1 B2 B1"."""
        return route_of(self.path)

    def __repr__(self) -> str:
        return f"<{self.word}, {self.score:,} points{', risky' * self.risky}: {self.route}>"


@dataclass(frozen=True, repr=False)
class Plays(PlayList[Play]):
    """What `solve` gives: the words on a board, best first. Index it by place, by slice or by word.

    Attributes:
        rules: The rules that they were scored by.
    """

    rules: Rules = field(compare=False)

    @property
    def total(self) -> int:
        """The points of all these words."""
        return sum(play.score for play in self)

    def breakdown(self, play: Play | str | int) -> str:
        """How the score of a play, a word or a place in this list adds up: "(4 + 1×3 + 1) × 2 + 5"."""
        play = play if isinstance(play, Play) else self[play]
        return self.rules.breakdown(self.board, play.path, play.word)

    def families(self) -> "Families":
        """The plays grouped by their first four tiles, richest family first: RATE, RATED, RATES.

        A shorter word joins the richest family that starts with its path. Risky words have families of their
        own, after all the others.
        """
        safe, risky = self.where(lambda play: not play.risky), self.where(lambda play: play.risky)
        return Families([*safe._families(), *risky._families()])

    def hints(self, found: str | Iterable[str | Play] = ()) -> Hints:
        """How many of these words are left, by length and by first letter. It gives no word away.

        Args:
            found: The words that you have already, as a list or as typed text, in any letter case.

        Examples:
            >>> hints = wb.solve("ca ts", ["act", "cat", "cats", "scat"]).hints("cat dog")
            >>> hints
            <1 found, 3 words left. Not among the board's words: DOG>
            >>> hints.by_length[4].common, hints.by_letter["C"].common
            (2, 1)
        """
        return hints_for(self, found)

    def _families(self) -> list[Self]:
        by_stem: dict[Path, list[Play]] = {}
        for play in self:
            by_stem.setdefault(play.path[:_STEM_TILES], []).append(play)
        families: dict[Path, list[Play]] = {}
        for stem in sorted(by_stem, key=lambda stem: (-len(stem), -sum(p.score for p in by_stem[stem]))):
            extensions = (other for other in families if other[: len(stem)] == stem)
            home = next(extensions, stem) if len(stem) < _STEM_TILES else stem
            families.setdefault(home, []).extend(by_stem[stem])
        grouped = (replace(self, _plays=tuple(sorted(family))) for family in families.values())
        return sorted(grouped, key=lambda family: (-family.total, family.words))

    def _table(self) -> Table:
        return self._listing(marks_risky=self.rules.risky_above < UNRANKED)

    def _summary(self) -> Table:
        return self._listing(marks_risky=any(play.risky for play in self))

    def _listing(self, marks_risky: bool) -> Table:
        extras: dict[str, Callable[[Play], object]] = (
            {"breakdown": self.breakdown} if self.rules.values else {}
        )
        if marks_risky:
            extras["risky"] = lambda play: play.risky
        rows = (
            (p.word, p.score, len(p.word), p.route, p.obscure, *(extra(p) for extra in extras.values()))
            for p in self
        )
        return Table(["word", "score", "length", "path", "obscure", *extras], rows, tally(self), _MOST_SHOWN)

    def _as_listed(self, word: str) -> str:
        return self.rules.language.fold(word)

    def __repr__(self) -> str:
        first = ", ".join(self.words[:3]) + (", …" if len(self) > 3 else "")
        return f"<{tally(self)}{': ' if self else ''}{first}>"


class Families(tuple[Plays, ...], Tabular):
    """Groups of plays that start along the same tiles, each in alphabetical order."""

    __slots__ = ()

    def __getitem__(self, key: Any) -> Any:
        chosen = super().__getitem__(key)
        return Families(chosen) if isinstance(key, slice) else chosen

    def _table(self) -> Table:
        rows = ((" ".join(family.words), len(family), family.total, family[0].risky) for family in self)
        caption = counted(len(self), "family", "families")
        return Table(["words", "count", "score", "risky"], rows, caption, _MOST_SHOWN)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'family', 'families')} of words>"


def tally(plays: Plays) -> str:
    """Such as "12 words, 3,400 points"."""
    return f"{counted(len(plays), 'word')}, {counted(plays.total, 'point')}"


def plays_as_json(plays: Plays, limit: int | None = None) -> dict[str, Any]:
    """What `workbench solve --json` prints. The total is that of all the words, whatever the limit."""
    listed = [play._asdict() | {"breakdown": plays.breakdown(play)} for play in plays[:limit]]
    return {**board_as_json(plays.board, plays.rules), "total": plays.total, "plays": listed}


def board_as_json(board: Board, rules: Rules) -> dict[str, Any]:
    """A board with its bonuses and its own values, and the rules and language that it is played by."""
    bonuses = {bonus: sorted(cells) for bonus, cells in board.bonuses.items()}
    played = {"rules": rules.name, "language": rules.language.code}
    return {**played, "rows": board.rows, "tiles": board.tiles, **bonuses, "values": board.value_rows}
