"""Running a student's function, which may crash or never end, without harm to whatever called it.

A function that was defined in a notebook runs in a thread of this process, since no other process can import
it. A file runs in a process of its own, as an `Entry`.
"""

import time
import traceback
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from workbench.core.errors import InputError, WorkbenchError
from workbench.core.threads import haltable, stop_point

T = TypeVar("T")

SECONDS = 10
"""How long one call of a student's function may take, unless the caller says otherwise."""

_PACKAGE = Path(__file__).parent.parent
_LONGEST_ERROR = 300


@dataclass
class _Clock:
    call_began: float | None = None


_clock: ContextVar[_Clock] = ContextVar("clock")


class FaultError(InputError):
    """A student's function went wrong. The `cause` is a sentence that starts with "It"."""


class OverrunError(FaultError):
    """A student's function passed a limit, and can't be asked again."""

    @classmethod
    def after(cls, seconds: float) -> "OverrunError":
        return cls(f"It did not return within {seconds:g} s: it is very slow, or never ends.")


class Show:
    """The `show` that a student's function calls. In an `Entry`, `record` runs in the student's process."""

    def __init__(self, record: Callable[..., Any], keep: Callable[[Any], None]) -> None:
        self._record, self.keep = record, keep

    def __call__(self, *values: object) -> None:
        self.keep(self._record(*values))

    def __getstate__(self) -> dict[str, object]:
        return {"_record": self._record}


@dataclass(frozen=True)
class Watched(Generic[T]):
    """The steps that a function showed, and what it returned or else what went wrong."""

    steps: list[T]
    result: Any = None
    fault: str = ""


def watch(
    function: Callable[..., Any],
    *arguments: object,
    record: Callable[..., T],
    most_steps: int,
    seconds: float = SECONDS,
) -> Watched[T]:
    """Call `function(*arguments, show)`, and keep `record(*values)` for each `show(*values)` that it calls.

    >>> def count(last, show):
    ...     while True:
    ...         show(last)
    >>> watch(count, 7, record=str, most_steps=3)
    Watched(steps=['7', '7', '7'], result=None, fault='It was stopped after 3 steps: it may never end.')
    """
    steps: list[T] = []

    def keep(step: T) -> None:
        if len(steps) == most_steps:
            raise _TooManySteps
        steps.append(step)

    show = Show(record, keep)
    try:
        return Watched(steps, supervised(lambda: attempt(function, *arguments, show), seconds))
    except _TooManySteps:
        return Watched(steps, fault=f"It was stopped after {most_steps:,} steps: it may never end.")
    except FaultError as error:
        return Watched(steps.copy(), fault=str(error))


def attempt(function: Callable[..., T], *arguments: object) -> T:
    """Call a student's function, and turn its errors into `FaultError`. `supervised` adds a time limit."""
    clock = _clock.get(None)
    timed = clock if clock and clock.call_began is None else None
    try:
        if timed:
            timed.call_began = time.monotonic()
        return function(*arguments)
    except FaultError:
        raise
    except (Exception, SystemExit) as error:
        raise FaultError(_describe_error(error)) from error
    finally:
        if timed:
            timed.call_began = None


def stop_the_clock() -> None:
    """For a call that has a time limit of its own, and so needs none from `supervised`."""
    if clock := _clock.get(None):
        clock.call_began = None


def check_seconds(seconds: float) -> float:
    if not isinstance(seconds, int | float) or not seconds > 0:
        raise InputError(f"The time limit must be a number of seconds above 0, not {seconds!r}.")
    return seconds


def supervised(work: Callable[[], T], seconds: float = SECONDS, tick: Callable[[], object] = int) -> T:
    """The result of `work()`, or `OverrunError` if one `attempt` within it takes longer than `seconds`.

    `tick` is called ten times a second meanwhile, and stops the work by raising, as Ctrl+C does.
    """
    check_seconds(seconds)
    clock = _Clock()

    def timed() -> T:
        token = _clock.set(clock)
        try:
            return work()
        finally:
            _clock.reset(token)

    def check() -> None:
        tick()
        stop_point()
        if (began := clock.call_began) is not None and time.monotonic() - began > seconds:
            raise OverrunError.after(seconds)

    return haltable(timed, check)


class _TooManySteps(BaseException):
    """Like KeyboardInterrupt, it passes through a student's `except Exception`."""


def _describe_error(error: BaseException) -> str:
    """The error, with the last line of the student's own code that it passed through."""
    said = str(error) if isinstance(error, WorkbenchError) else f"{type(error).__name__}: {error}"
    frames = [] if isinstance(error, SyntaxError) else traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not Path(frame.filename).is_relative_to(_PACKAGE)]
    own = [frame for frame in own if frame.filename == own[0].filename or frame.filename.startswith("cell ")]
    where = f" at line {own[-1].lineno}" if own else ""
    where += f" of {own[-1].filename}" if own and own[-1].filename.startswith("cell ") else ""
    code = f", `{own[-1].line}`" if own and own[-1].line else ""
    return f"It failed{where}{code}: {said[:_LONGEST_ERROR].rstrip('.: ')}."
