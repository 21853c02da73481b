"""A widget's work in the background."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, TypedDict

from workbench.core import threads
from workbench.core.chunks import Progress
from workbench.core.errors import InputError

# A result that is ready within this many seconds reaches the page together with the edit that asked for it.
_QUICK_SECONDS = 0.15
_REDRAW_SECONDS = 0.25


class Work(TypedDict, total=False):
    """What the progress bar shows. It is empty while no job runs."""

    label: str
    share: float | None  # how much is done, from 0 to 1, once that is known
    canStop: bool


class JobStoppedError(Exception):
    """What a job's `progress` raises after Stop, or when a newer job has taken its place."""


@dataclass(eq=False)
class _Job:
    label: str
    then: Callable[[Any], object] | None
    share: float | None = None
    stopping: bool = False


class Jobs:
    """Runs jobs one after another, each in a thread.

    `changing()` is a context in which it is safe to change the widget, and which holds `lock`.
    `show` is told of the oldest job.
    """

    def __init__(
        self,
        lock: threading.Condition,
        changing: Callable[[], AbstractContextManager[object]],
        show: Callable[[Work], object],
    ) -> None:
        self._lock, self._changing, self._show = lock, changing, show
        self._jobs: list[_Job] = []
        self._last: Future[Any] | None = None

    def start(
        self,
        label: str,
        work: Callable[[Progress], Any],
        then: Callable[[Any], object] | None,
        meanwhile: Callable[[], object] | None,
    ) -> None:
        """See `Widget._in_background`."""
        job, outcome = _Job(label, then), Future[Any]()
        with self._lock:
            if any(other.then is None for other in self._jobs):
                raise InputError("Still working.", "Wait for it, or press Stop.")
            self.drop(label)
            before, self._last = self._last, outcome
            is_quick = then is not None and not self._jobs
            self._jobs.append(job)
            if not is_quick:
                self._report()
            threads.start(lambda: self._run(job, work, outcome, before))
            if meanwhile:
                threads.start(lambda: self._keep_calling(meanwhile, outcome))
            if is_quick and not threads.ends_within(_QUICK_SECONDS, outcome):
                self._report()
            outcome.add_done_callback(lambda _: self._finish(job, outcome, meanwhile))

    def drop(self, *labels: str) -> None:
        """Stop the jobs with these labels, and ignore what they come to."""
        with self._lock:
            for job in [job for job in self._jobs if job.label in labels]:
                job.stopping = True
                self._jobs.remove(job)
            self._report()

    def stop(self) -> None:
        """Stop every job. One that changes the widget itself stays listed until it has tidied up."""
        with self._lock:
            for job in self._jobs:
                job.stopping = True
            if dropped := [job.label for job in self._jobs if job.then]:
                self.drop(*dropped)
                with self._changing():
                    raise JobStoppedError

    def wait(self, timeout: float | None) -> None:
        threads.wait_until(lambda: not self._jobs, self._lock, timeout)

    def _run(
        self, job: _Job, work: Callable[[Progress], Any], outcome: Future[Any], before: Future[Any] | None
    ) -> None:
        def progress(done: int, total: int) -> None:
            if job.stopping:
                raise JobStoppedError
            if job.share != (share := round(done / max(total, 1), 2)):
                job.share = share
                # `start` may hold the lock while it waits for this very job, and then reports by itself.
                if self._lock.acquire(blocking=job.then is None):
                    try:
                        self._report()
                    finally:
                        self._lock.release()

        if before:
            threads.ends_within(None, before)
        try:
            if job.stopping and job.then:
                raise JobStoppedError
            result = work(progress)
        except BaseException as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(result)

    def _keep_calling(self, meanwhile: Callable[[], object], outcome: Future[Any]) -> None:
        while not threads.ends_within(_REDRAW_SECONDS, outcome):
            with self._changing():
                meanwhile()

    def _finish(self, job: _Job, outcome: Future[Any], meanwhile: Callable[[], object] | None) -> None:
        with self._changing():
            if job not in self._jobs:
                return
            self._jobs.remove(job)
            try:
                if meanwhile:
                    meanwhile()
                result = outcome.result()
                if job.then:
                    job.then(result)
            finally:
                self._report()

    def _report(self) -> None:
        job = next(iter(self._jobs), None)
        self._show({"label": job.label, "share": job.share, "canStop": threads.HEARS_STOP} if job else {})
        self._lock.notify_all()
