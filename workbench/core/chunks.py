"""Long work, cut into chunks for all cores, and its progress."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any, TextIO, TypeVar

from workbench.core.threads import on_all_cores

T = TypeVar("T")

Progress = Callable[[int, int], None]
"""Told how much is done, and of how much. It stops the work by raising."""

_SECONDS_BEFORE_A_BAR = 2


def in_chunks(
    work: Callable[[slice], T],
    total: int,
    size: int,
    progress: Progress | None = None,
    waiting: Callable[[], object] | None = None,
) -> list[T]:
    """The results of `work` on each slice of `range(total)`, in order. `work` should release the GIL.

    `waiting` is called ten times a second while a chunk is awaited. Like `progress`, it can raise to stop.
    """
    chunks = [slice(start, min(start + size, total)) for start in range(0, total, size)]
    if len(chunks) == 1 and not waiting:  # a thread would only add its cost
        result = work(chunks[0])
        if progress:
            progress(total, total)
        return [result]
    results = []
    with closing(on_all_cores(work, chunks, waiting or (lambda: None))) as outcomes:
        for chunk, result in zip(chunks, outcomes, strict=True):
            results.append(result)
            if progress:
                progress(chunk.stop, total)
    return results


@contextmanager
def progress_bar(unit: str, progress: Progress | bool = True) -> Iterator[Progress]:
    """The caller's own `progress`; or, for True, a bar that appears once the work has run 2 s."""
    if callable(progress):
        yield progress
        return

    start = time.monotonic()
    bar: Any = None

    def advance(done: int, total: int) -> None:
        nonlocal bar
        # Making a bar flushes its stream, which in a notebook takes far longer than a small job does.
        if bar is None and progress and time.monotonic() - start >= _SECONDS_BEFORE_A_BAR:
            from tqdm import tqdm

            bar = tqdm(
                initial=done,
                total=total,
                unit=f" {unit}",
                file=status_stream(),
                leave=False,
                unit_scale=total > 999,
            )
        elif bar is not None:
            bar.total = total
            bar.update(done - bar.n)

    try:
        yield advance
    finally:
        if bar is not None:
            bar.close()


def status_stream() -> TextIO:
    """Where a passing note goes. A notebook shows stderr in red, and the red stays when the note has gone."""
    return sys.stdout if "kernel" in type(sys.stdout).__module__ else sys.stderr
