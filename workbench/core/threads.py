"""Every thread that a game or a lesson starts. A browser has no threads, and so has its own form of this.

numba's own `parallel=True` aborts the process when two threads call it on a machine without TBB or OpenMP,
and gives neither progress nor Stop.
"""

import ctypes
import os
import threading
import time
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

T = TypeVar("T")
Item = TypeVar("Item")

HEARS_STOP = True
"""Whether a click is heard while work runs in the background."""

_TICK_SECONDS = 0.1  # on Windows, Ctrl-C doesn't end a wait with no time limit

_worker = threading.local()


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start(run: Callable[[], object]) -> None:
    """Call `run` in the background."""
    threading.Thread(target=run, daemon=True).start()


def repeat(step: Callable[[], bool], seconds: float) -> None:
    """Call `step` in the background every so many seconds, until it gives False."""

    def run() -> None:
        while step():
            time.sleep(seconds)

    start(run)


def ends_within(seconds: float | None, outcome: Future[Any]) -> bool:
    return bool(wait([outcome], seconds).done)


def wait_until(is_over: Callable[[], bool], changed: threading.Condition, timeout: float | None) -> None:
    """Let the work in the background go on until `is_over()`."""
    with changed:
        changed.wait_for(is_over, timeout)


def on_all_cores(
    work: Callable[[Item], T], items: Iterable[Item], tick: Callable[[], object]
) -> Generator[T, None, None]:
    """The results in order. `tick` is called ten times a second meanwhile, and stops the work by raising."""
    abandoned = threading.Event()
    pool = ThreadPoolExecutor(cores(), initializer=setattr, initargs=(_worker, "abandoned", abandoned))
    try:
        for outcome in [pool.submit(work, item) for item in items]:
            while not ends_within(_TICK_SECONDS, outcome):
                tick()
            yield outcome.result()
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)


def stop_point() -> None:
    """Work that may be long calls this often. Under `on_all_cores`, it raises once that has been stopped."""
    if hasattr(_worker, "abandoned") and _worker.abandoned.is_set():
        raise CancelledError


def haltable(work: Callable[[], T], tick: Callable[[], object]) -> T:
    """The result of `work()`, which need have no `stop_point`. `tick` is as for `on_all_cores`."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            if not outcome.done():
                outcome.set_exception(error)

    thread = threading.Thread(target=run, name="a student's function", daemon=True)
    thread.start()
    try:
        while not ends_within(_TICK_SECONDS, outcome):
            tick()
        return outcome.result()
    finally:
        # It is raised again if a bare `except` catches it. A sleep or a call into C delays it.
        give_up = time.monotonic() + 0.3
        while not outcome.done() and thread.is_alive() and time.monotonic() < give_up:
            ident = ctypes.c_ulong(thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(_Halt))
            thread.join(0.05)


class _Halt(BaseException):
    """Like KeyboardInterrupt, it passes through `except Exception`."""
