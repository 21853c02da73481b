"""What every game's tournament shares: entering strategies, the time limit, faults, and the results.

A game gives only the function that plays one strategy's games. That function asks a user's strategy for each
move through a `Referee`, and tells the referee whenever games end.
"""

import inspect
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, TypeVar

from workbench.core.chunks import Progress, progress_bar
from workbench.core.errors import InputError
from workbench.core.storage import as_path
from workbench.core.students import SECONDS, FaultError, OverrunError, attempt, supervised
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
            _within(self._seconds, play, self.report_progress)
        except OverrunError as error:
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
    strategies: Mapping[str, Any],
    play: Callable[[Any, Referee[Position]], T],
    games: int,
    seconds: float | None,
    fault_type: type[Fault[Position]],
    progress: Progress | bool,
) -> tuple[dict[str, T], dict[str, Fault[Position]]]:
    """What `play(strategy, referee)` gives for each strategy, and the faults. Each plays so many `games`."""
    outcomes: dict[str, T] = {}
    faults = {}
    with progress_bar("games", progress) as advance:

        def report(finished: int, _: int) -> None:
            advance(len(outcomes) * games + finished, len(strategies) * games)

        for name, strategy in strategies.items():
            referee = Referee(games, seconds, fault_type, report)
            outcomes[name] = play(strategy, referee)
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

    A Python file, or a folder of them, enters a function from each file under the file's name. The files are
    run, each for `seconds` at most. A name that is `built_in` is never taken for a folder.
    """
    if isinstance(strategies, Mapping):
        given = [(str(name), strategy) for name, strategy in strategies.items()]
    else:
        several = isinstance(strategies, Iterable) and not isinstance(strategies, str)
        given = [("", strategy) for strategy in (strategies if several else [strategies])]
    entered = []
    for name, strategy in given:
        if name_of(strategy) in built_in or not (files := _python_files(strategy)):
            entered.append((name or name_of(strategy), strategy))
        else:
            own_name = name if len(files) == 1 else ""
            entered += [(own_name or file.stem, _load_strategy(file, seconds)) for file in files]
    if not entered:
        raise InputError("A tournament needs one strategy or more.")
    named: dict[str, Any] = {}
    for name, strategy in entered:
        while name in named:
            name = f"{name} {len(named) + 1}"
        named[name] = strategy
    return named


def _within(seconds: float | None, work: Callable[[], T], tick: Callable[[], object] = int) -> T:
    """With no time limit the work stays in the caller's thread, as an open SQLite connection needs."""
    return work() if seconds is None else supervised(work, seconds, tick)


def _python_files(strategy: Any) -> list[Path]:
    """The Python files that an entry names, if it is a path."""
    if not isinstance(strategy, str | os.PathLike) or not str(strategy).strip():
        return []
    path = as_path(strategy)
    if path.is_dir():
        files = [file for file in path.iterdir() if file.suffix.lower() == ".py" and file.name[0] not in "._"]
        if not files:
            raise InputError(
                f"The folder {path} holds no Python file.", "Put a .py file there for each entry."
            )
        return sorted(files)
    if isinstance(strategy, str) and path.suffix.lower() != ".py" and len(path.parts) == 1:
        return []
    if not path.is_file():
        raise InputError(f"There is no file or folder {path}.", "Check the name of the entry.")
    return [path]


def _load_strategy(file: Path, seconds: float | None) -> Callable[..., Any]:
    """The file's strategy. If it has none that works, one that fails, so that the others can still play."""
    try:
        return _strategy_in(_within(seconds, lambda: attempt(_run_file, file)))
    except FaultError as error:
        fault = f"Its file can't be used. {error}"

    def broken(*_: object) -> None:
        raise FaultError(fault)

    return broken


def _run_file(file: Path) -> ModuleType:
    """Not an import, which would keep the old code when a student hands the file in again."""
    module = ModuleType(f"entry_{file.stem}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module  # where dataclasses look for it
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    return module


def _strategy_in(module: ModuleType) -> Callable[..., Any]:
    named = vars(module).get("strategy")
    if callable(named) and not (inspect.isfunction(named) and named.__module__.startswith("workbench.")):
        return named
    own = [f for f in vars(module).values() if inspect.isfunction(f) and f.__module__ == module.__name__]
    if len(own := [function for function in own if not function.__name__.startswith("_")]) != 1:
        raise FaultError(f"It defines {len(own)} functions, and none is called `strategy`.")
    return own[0]
