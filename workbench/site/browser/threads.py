"""core/threads.py with one thread. Work waits its turn in the event loop, and then runs to its end."""

import asyncio
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cache
from types import CodeType
from typing import Any, TypeVar

T = TypeVar("T")
Item = TypeVar("Item")

HEARS_STOP = False

_TICK_SECONDS = 0.1
_LIBRARIES = ("/lib/", "<frozen", "<string>")  # how the file names of all but a user's own code start

_waiting: deque[Callable[[], object]] = deque()
_ticks: list[Callable[[], object]] = []
_next_tick = 0.0


def cores() -> int:
    return 1


def start(run: Callable[[], object]) -> None:
    """It runs once the page has been sent what it must show meanwhile."""
    _waiting.append(run)
    asyncio.get_event_loop().call_later(0.001, lambda: _waiting and _waiting.popleft()())


def repeat(step: Callable[[], bool], seconds: float) -> None:
    def run() -> None:
        if step():
            repeat(step, seconds)

    asyncio.get_event_loop().call_later(seconds, run)


def ends_within(seconds: float | None, outcome: Future[Any]) -> bool:
    return outcome.done()


def wait_until(is_over: Callable[[], bool], changed: object, timeout: float | None) -> None:
    while _waiting and not is_over():
        _waiting.popleft()()


def on_all_cores(
    work: Callable[[Item], T], items: Iterable[Item], tick: Callable[[], object]
) -> Generator[T, None, None]:
    for item in items:
        yield work(item)
        tick()


def stop_point() -> None:
    pass


def haltable(work: Callable[[], T], tick: Callable[[], object]) -> T:
    try:
        with ticking(tick):
            return work()
    except _Halt as halt:
        if halt.tick is not tick:
            raise
        raise halt.error from None


@contextmanager
def ticking(tick: Callable[[], object]) -> Iterator[None]:
    """Have a user's own loops and calls call `tick`, ten times a second."""
    _watch_users_code()
    _ticks.append(tick)
    try:
        yield
    finally:
        _ticks.remove(tick)


class _Halt(BaseException):
    """Carries a tick's error past any `except Exception`, and past inner calls of `haltable`."""

    def __init__(self, tick: Callable[[], object], error: Exception) -> None:
        self.tick, self.error = tick, error


@cache
def _watch_users_code() -> None:
    monitoring = vars(sys)["monitoring"]
    tool, events = 3, (monitoring.events.JUMP, monitoring.events.PY_START)

    def on_event(code: CodeType, *_: int) -> object:
        global _next_tick
        __tracebackhide__ = True
        if code.co_filename.startswith(_LIBRARIES):
            return monitoring.DISABLE
        if _ticks and time.monotonic() > _next_tick:
            for tick in _ticks:
                try:
                    tick()
                except Exception as error:
                    raise _Halt(tick, error) from None
            # After a halt this is not reached, so a loop that swallows one is halted again at once.
            _next_tick = time.monotonic() + _TICK_SECONDS
        return None

    monitoring.use_tool_id(tool, "workbench")
    for event in events:
        monitoring.register_callback(tool, event, on_event)
    monitoring.set_events(tool, sum(events))
