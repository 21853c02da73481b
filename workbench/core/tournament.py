"""What the games' tournaments share: how strategies are entered, and how their results are looked up."""

import inspect
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from workbench.core.errors import InputError
from workbench.core.storage import as_path
from workbench.core.students import SECONDS, FaultError, attempt, supervised

T = TypeVar("T")


def name_of(strategy: Any) -> str:
    if isinstance(strategy, str):
        return strategy.strip().lower()
    name = getattr(strategy, "name", None) or getattr(strategy, "__name__", "yours")
    return str(name).replace("<lambda>", "yours")


def entrants(strategies: Any, seconds: float = SECONDS, built_in: Iterable[str] = ()) -> dict[str, Any]:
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
        if name_of(strategy) in built_in or not (files := _files(strategy)):
            entered.append((name or name_of(strategy), strategy))
        else:
            entered += [((len(files) == 1 and name) or file.stem, _loaded(file, seconds)) for file in files]
    if not entered:
        raise InputError("A tournament needs one strategy or more.")
    named: dict[str, Any] = {}
    for name, strategy in entered:
        while name in named:
            name = f"{name} {len(named) + 1}"
        named[name] = strategy
    return named


def _files(strategy: Any) -> list[Path]:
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


def _loaded(file: Path, seconds: float) -> Callable[..., Any]:
    """The file's strategy. If it has none that works, one that fails, so that the others can still play."""
    try:
        return _strategy_in(supervised(lambda: attempt(_run, file), seconds))
    except FaultError as error:
        fault = f"Its file can't be used. {error}"

    def broken(*_: object) -> None:
        raise FaultError(fault)

    return broken


def _run(file: Path) -> ModuleType:
    """An import would keep the old code when a student hands in the file again."""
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


class _AbsentError(InputError, KeyError):
    """A KeyError too, as `in` and `get` need."""

    __str__ = Exception.__str__


class ByStrategy(Mapping[str, T]):
    """A result for each strategy, by its name, the best strategy first."""

    def __init__(self, results: dict[str, T]) -> None:
        self._results = results

    def __getitem__(self, strategy: str) -> T:
        if not isinstance(strategy, str) or strategy not in self._results:
            raise _AbsentError(f"{strategy!r} did not play.", f"Choose from {', '.join(self)}.")
        return self._results[strategy]

    def __iter__(self) -> Iterator[str]:
        return iter(self._results)

    def __len__(self) -> int:
        return len(self._results)
