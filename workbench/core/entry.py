"""A student's file as a function, which runs in a process of its own and so can always be stopped."""

import math
import threading
import time
from typing import TYPE_CHECKING, Any

from workbench.core.students import SECONDS, FaultError, OverrunError, Show, check_seconds, stop_the_clock
from workbench.core.submissions import Submission
from workbench.core.wording import printable

if TYPE_CHECKING:
    from workbench.core.child import Child

_SECONDS_TO_LOAD = 5
_MOST_SKIPPED = 3


class Entry:
    """Call it as the student's function. Whatever goes wrong there is a `FaultError` here.

    The process starts at a call if there is none, and ends with `close` or at an `OverrunError`.

    Args:
        submission: Whose file to run.
        function: The function's name.
        seconds: The limit for one call, or None for none.
        in_all: The limit for all the calls together.
        echo: Whether the start of what it prints is printed here too.

    Attributes:
        printed: The start of what it has printed.
        unusable: Why its file can't be run or has no such function, once that is known.
        has_overrun: Whether it has passed a limit, or is unusable.
        notes: A sentence for each part of its notebook that failed.
    """

    def __init__(
        self,
        submission: Submission,
        function: str,
        seconds: float | None = SECONDS,
        in_all: float = math.inf,
        echo: bool = True,
    ) -> None:
        self.name, self._submission, self._function = submission.student, submission, function
        self._seconds, self._in_all = math.inf if seconds is None else check_seconds(seconds), in_all
        self._echo, self.unusable = echo, submission.fault
        self._child: Child | None = None
        self._one_call, self._skipped = threading.Lock(), list[str]()
        self.printed, self.has_overrun = "", bool(self.unusable)
        self.notes: list[str] = []

    def __call__(self, *arguments: object) -> Any:
        stop_the_clock()
        with self._one_call:
            if self._child is None:
                self._load(len(arguments))
            if self._child is None:
                raise OverrunError(self.unusable)
            return self._ask(self._child, arguments, self._seconds)

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            self._take_prints(child)

    def _load(self, arguments: int) -> None:
        """If a notebook overruns, it is loaded again without the statement that took longest."""
        from workbench.core.child import Child

        file, seconds = self._submission.file, max(self._seconds, _SECONDS_TO_LOAD)
        began: dict[str, float] = {}
        show = Show(str, lambda place: began.update({place: time.monotonic()}))
        while file and not (self._child or self.unusable):
            self._child, self.printed = Child(file.parent, self._in_all), ""
            began.clear()
            try:
                failures = self._ask(
                    self._child, (file, self._function, arguments, self._skipped, show), seconds
                )
            except FaultError as error:
                ended = dict(zip(began, [*began.values(), time.monotonic()][1:], strict=True))
                self.close()
                if began and isinstance(error, OverrunError) and len(self._skipped) < _MOST_SKIPPED:
                    self._skipped.append(max(began, key=lambda place: ended[place] - began[place]))
                else:
                    self.unusable = f"Loading {file.name} failed. {error}"
                failures = []
            self.notes = [
                *(f"It passed a limit at {place}, which was left out." for place in self._skipped),
                *failures,
            ]
        self.has_overrun = bool(self.unusable)

    def _ask(self, child: "Child", arguments: tuple[object, ...], seconds: float) -> Any:
        try:
            ending, value = child.ask(arguments, seconds)
        except BaseException as error:  # it is in mid-call: at a limit, after too many steps, or at Ctrl+C
            self.has_overrun |= isinstance(error, OverrunError)
            self.close()
            raise
        self._take_prints(child)
        if ending == "failed":
            raise value
        return value

    def _take_prints(self, child: "Child") -> None:
        known, self.printed = len(self.printed), child.printed.text
        if self._echo and self.printed[known:]:
            print(printable(self.printed[known:]), end="")
