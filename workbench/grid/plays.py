"""A list of plays on one board, as each grid game's solver hands it over."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, Protocol, Self, TypeVar, overload

from workbench.errors import InputError
from workbench.grid.grid import Grid
from workbench.wording import counted


class _HasWord(Protocol):
    @property
    def word(self) -> str: ...


B = TypeVar("B", bound=Grid)
P = TypeVar("P", bound=_HasWord)


@dataclass(frozen=True, repr=False)
class PlayList(Sequence[P], Generic[B, P]):
    """Index it by place, by slice or by word."""

    board: B
    _plays: tuple[P, ...]

    @cached_property
    def words(self) -> tuple[str, ...]:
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
