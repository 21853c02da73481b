"""What every game's tournament shares: entering strategies, the time limit, faults, and the results.

A game gives only the function that plays one strategy's games. That function asks a user's strategy for each
move through a `Referee`, and tells the referee whenever games end.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from workbench.core.chunks import Progress, progress_bar
from workbench.core.entry import Entry
from workbench.core.errors import InputError
from workbench.core.storage import as_path
from workbench.core.students import SECONDS, OverrunError, attempt, supervised
from workbench.core.submissions import submissions
from workbench.core.wording import counted

T = TypeVar("T")
Position = TypeVar("Position")


@dataclass(frozen=True)
class Fault(ABC, Generic[Position]):
    """How a strategy went wrong in a tournament: its first fault, or the overrun that ended its play.

    Attributes:
        position: What the strategy was given.
        error: What it did, as a sentence.
        games: How many games it lost by all its faults together.
    """

    position: Position
    error: str
    games: int

    @abstractmethod
    def _where(self) -> str:
        """The position, as the opening of a sentence."""

    def __str__(self) -> str:
        return f"lost {counted(self.games, 'game')} by a fault. {self._where()}: {self.error}"


class Results(Mapping[str, T]):
    """A tournament's result for each strategy, by its name, the best strategy first.

    Attributes:
        faults: A `Fault` by name, for each strategy that lost games by one.
    """

    def __init__(self, results: dict[str, T], faults: dict[str, Fault[Any]]) -> None:
        self._results, self.faults = results, faults

    def __getitem__(self, strategy: str) -> T:
        if not isinstance(strategy, str) or strategy not in self._results:
            raise _UnknownStrategyError(f"{strategy!r} did not play.", f"Choose from {', '.join(self)}.")
        return self._results[strategy]

    def __iter__(self) -> Iterator[str]:
        return iter(self._results)

    def __len__(self) -> int:
        return len(self._results)

    @abstractmethod
    def _headline(self) -> str:
        """The results in one line."""

    def __repr__(self) -> str:
        faults = (f"{name} {fault}" for name, fault in self.faults.items())
        return "\n".join([f"<{self._headline()}>", *faults])

    def _standings_table(
        self, columns: Sequence[str], row: Callable[[str], Sequence[object]]
    ) -> tuple[list[str], list[list[object]]]:
        """Columns and rows: each strategy's name, its `row`, and its fault if any strategy has one."""
        if not self.faults:
            return ["strategy", *columns], [[name, *row(name)] for name in self]
        return ["strategy", *columns, "fault"], [[name, *row(name), self.faults.get(name)] for name in self]


class _UnknownStrategyError(InputError, KeyError):
    """A KeyError too, as `in` and `get` need."""

    __str__ = Exception.__str__


class _RetiredError(Exception):
    """An entry's overrun, on its way past the game's code, which catches the faults that lose one game."""


class Referee(Generic[Position]):
    """Watches over one strategy's games: times its moves, counts the games that end, and keeps its fault."""

    def __init__(
        self, games: int, seconds: float | None, fault_type: type[Fault[Position]], progress: Progress
    ) -> None:
        self._games, self._seconds, self._fault_type, self._progress = games, seconds, fault_type, progress
        self._finished, self._stopped = 0, False
        self.fault: Fault[Position] | None = None

    def supervise(self, play: Callable[[], object]) -> None:
        """Call `play`. If one `ask` within it overruns, the strategy loses every game not yet finished."""
        try:
            if self._seconds is None:  # in the caller's thread, as an open SQLite connection needs
                play()
            else:
                supervised(play, self._seconds, self.report_progress)
        except (OverrunError, _RetiredError) as error:
            lost = self._games - self._finished + (self.fault.games if self.fault else 0)
            self.fault, self._finished = self._fault_type(self._asked, str(error), lost), self._games
            self.report_progress()
        finally:
            self._stopped = True

    def ask(self, strategy: Callable[[Position], T], position: Position) -> T:
        """A user's strategy's move, or `FaultError`. It is timed only within `supervise`."""
        self._asked = position
        try:
            return attempt(strategy, position)
        except OverrunError as error:
            raise _RetiredError(error) from None
        finally:
            if self._stopped:  # a strategy that outlived its overrun must not change the results
                raise CancelledError

    def finish(self, games: int = 1) -> None:
        """Count games that have ended."""
        self._finished += games
        self.report_progress()

    def forfeit(self, position: Position, error: object, games: int = 1) -> None:
        """Count games that were lost by a fault."""
        first = self.fault or self._fault_type(position, str(error), 0)
        self.fault = replace(first, games=first.games + games)
        self.finish(games)

    def report_progress(self, *_: object) -> None:
        """Raises if the user has asked to stop. A long search can take this as its `progress`."""
        self._progress(self._finished, self._games)


def play_tournament(
    entries: Mapping[str, Any],
    play: Callable[[str, Referee[Position]], T],
    games: int,
    seconds: float | None,
    fault_type: type[Fault[Position]],
    progress: Progress | bool,
) -> tuple[dict[str, T], dict[str, Fault[Position]]]:
    """What `play(name, referee)` gives for each entrant, and the faults. Each plays so many `games`."""
    outcomes: dict[str, T] = {}
    faults = {}
    with progress_bar("games", progress) as advance:

        def report(finished: int, _: int) -> None:
            advance(len(outcomes) * games + finished, len(entries) * games)

        for name, entry in entries.items():
            referee = Referee(games, seconds, fault_type, report)
            with closing(entry) if isinstance(entry, Entry) else nullcontext():
                outcomes[name] = play(name, referee)
            if referee.fault:
                faults[name] = referee.fault
    return outcomes, faults


def name_of(strategy: Any) -> str:
    if isinstance(strategy, str):
        return strategy.strip().lower()
    name = getattr(strategy, "name", None) or getattr(strategy, "__name__", "yours")
    return str(name).replace("<lambda>", "yours")


def entrants(
    strategies: Any, seconds: float | None = SECONDS, built_in: Iterable[str] = ()
) -> dict[str, Any]:
    """One strategy, a list, or a dict, as a dict by name. A name that comes twice gets a number.

    A script, a notebook, or a folder or a zip of them gives an `Entry` for each student, whose calls may
    take `seconds`. A name that is `built_in` is never taken for a folder.
    """
    if isinstance(strategies, Mapping):
        given = [(str(name), strategy) for name, strategy in strategies.items()]
    else:
        several = isinstance(strategies, Iterable) and not isinstance(strategies, str)
        given = [("", strategy) for strategy in (strategies if several else [strategies])]
    entered = []
    for name, strategy in given:
        if name_of(strategy) in built_in or not _is_path(strategy):
            entered.append((name or name_of(strategy), strategy))
        else:
            entries = [Entry(each, "strategy", seconds) for each in submissions(strategy, "strategy")]
            entered += [(name if name and len(entries) == 1 else entry.name, entry) for entry in entries]
    if not entered:
        raise InputError("A tournament needs one strategy or more.")
    named: dict[str, Any] = {}
    for name, strategy in entered:
        while name in named:
            name = f"{name} {len(named) + 1}"
        named[name] = strategy
    return named


def _is_path(strategy: Any) -> bool:
    if not isinstance(strategy, str | os.PathLike) or not str(strategy).strip():
        return False
    path = as_path(strategy)
    is_named_so = len(path.parts) > 1 or path.suffix.lower() in (".py", ".ipynb", ".zip")
    return is_named_so or path.is_dir() or not isinstance(strategy, str)
