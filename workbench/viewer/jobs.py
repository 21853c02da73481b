"""Work that is mostly instant, but slow now and then: a huge photo, or the first search on a machine."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from workbench.ui.widget import Widget

T = TypeVar("T")

_BLINK = 0.15  # seconds: a job done by then reaches the page together with the edit that caused it


class JobWidget(Widget):
    """A widget that can be edited while it works: a newer job takes the place of one with the same label."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._pool = ThreadPoolExecutor(1, type(self).__name__)
        self._jobs: dict[str, Future[Any]] = {}
        self._turn = threading.Condition()  # held by whichever thread changes the widget

    def _act(self, action: str, /, **arguments: Any) -> None:
        with self._turn:
            super()._act(action, **arguments)

    def _start(self, label: str, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """Run `job` in the background, and hand its result to `then` unless it has been dropped."""

        def finish(done: Future[T]) -> None:
            with self._turn, self.hold_sync(), self._showing_errors():
                if self._jobs.get(label) is done:
                    del self._jobs[label]
                    try:
                        then(done.result())
                    finally:
                        self._show_work()

        self._drop(label)
        future = self._jobs[label] = self._pool.submit(job)
        if wait([future], 0 if self._work else _BLINK).not_done:
            self._show_work()
        future.add_done_callback(finish)

    def _drop(self, *labels: str) -> None:
        for label in labels:
            if future := self._jobs.pop(label, None):
                future.cancel()
        self._show_work()

    def _show_work(self) -> None:
        self._work = {"label": next(iter(self._jobs)), "share": None} if self._jobs else {}
        self._turn.notify_all()

    def _wait(self, timeout: float | None = None) -> None:
        with self._turn:
            self._turn.wait_for(lambda: not self._jobs, timeout)

    def _on_stop(self) -> None:
        self._drop(*self._jobs)
        self._say("Stopped.")
