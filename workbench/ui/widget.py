"""What every widget has: the family's look, actions from the page, messages, long work and a still."""

import base64
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import anywidget
import traitlets

from workbench.errors import WorkbenchError
from workbench.kernels import Progress
from workbench.ui.jobs import Jobs, JobStoppedError
from workbench.ui.scripts import stylesheet
from workbench.ui.svg import Svg

_log = logging.getLogger(__name__)

T = TypeVar("T")


class Widget(anywidget.AnyWidget):
    """The page's `act("name", {...})` calls the method `_on_name(...)`; a failure is shown in the widget."""

    _css = stylesheet()

    message = traitlets.Dict().tag(sync=True)
    """What the user was last told: `text`, and a `kind` of info, good or error."""

    _work = traitlets.Dict().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        self._turn = threading.Condition()  # held by whichever thread is changing the widget
        self._background = Jobs(self._turn, self._changing, lambda work: setattr(self, "_work", work))
        super().__init__(**traits)
        self.on_msg(self._receive)

    def close(self) -> None:
        """Stop its work, and take it off the page."""
        if hasattr(self, "_background"):  # it is also closed when its constructor has failed
            self._background.stop()
        super().close()

    def _still(self) -> Svg | bytes | None:
        """The widget as a picture or a PNG, for where widgets don't run, such as GitHub."""
        return None

    def _act(self, action: str, /, **arguments: Any) -> None:
        """Do what the page asks."""
        with self._changing():
            self.message = {}
            getattr(self, f"_on_{action}")(**arguments)

    def _say(self, text: str, kind: str = "info") -> None:
        self.message = {"text": text, "kind": kind}

    def _in_background(
        self,
        label: str,
        work: Callable[[Progress], T],
        then: Callable[[T], object] | None = None,
        *,
        meanwhile: Callable[[], object] | None = None,
    ) -> None:
        """Run `work(progress)` in a thread, under a bar and a Stop button. After Stop, `progress` raises.

        With `then`, `work` only computes and `then(result)` changes the widget, never in the middle of an
        action. The user can go on editing: a newer job with the same label takes this one's place.
        Without `then`, `work` may change the widget itself, and no other job starts until it has ended.
        `meanwhile()` is called four times a second and once at the end, to show how the work is going.
        """
        self._background.start(label, work, then, meanwhile)

    def _drop(self, *labels: str) -> None:
        """Stop the jobs with these labels, whose results are no longer wanted."""
        self._background.drop(*labels)

    def _wait(self, timeout: float | None = None) -> None:
        """Wait for the work in the background to end."""
        self._background.wait(timeout)

    def _on_stop(self) -> None:
        self._background.stop()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Change the widget from any thread. The page gets all the changes at once, and any failure."""
        with self._turn, self.hold_sync(), self._showing_errors():
            yield

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        """An exception in a callback would go to a log that nobody opens."""
        try:
            yield
        except JobStoppedError:
            self._say("Stopped.")
        except WorkbenchError as error:
            self._say(str(error), "error")
        except Exception as error:
            _log.exception("%s failed", type(self).__name__)
            self._say(f"Something went wrong: {type(error).__name__}: {error}", "error")

    def _receive(self, _: object, content: Any, buffers: list[memoryview]) -> None:
        if isinstance(content, dict) and "action" in content:
            files = {"files": [bytes(buffer) for buffer in buffers]} if buffers else {}
            self._act(content["action"], **content["arguments"], **files)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        if still := self._still():
            png = still.to_png() if isinstance(still, Svg) else still
            data["image/png"] = base64.b64encode(png).decode()
        return data | {"text/plain": repr(self)}, metadata

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: run this cell in JupyterLab to use it>"
