"""What every widget has: the family's look, actions from the page, messages, long work and a still."""

import base64
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import anywidget
import traitlets

from workbench.errors import WorkbenchError
from workbench.kernels import Progress
from workbench.ui.scripts import stylesheet
from workbench.ui.svg import Svg

_log = logging.getLogger(__name__)


class _StoppedError(Exception):
    pass


class Widget(anywidget.AnyWidget):
    """The page's `act("name", {...})` calls the method `_on_name(...)`; a failure is shown in the widget."""

    _css = stylesheet()

    message = traitlets.Dict().tag(sync=True)
    """What the user was last told: `text`, and a `kind` of info, good or error."""

    _work = traitlets.Dict().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._worker: threading.Thread | None = None
        self._stopping = threading.Event()
        self.on_msg(self._receive)

    def _still(self) -> Svg | bytes | None:
        """The widget as a picture or a PNG, for where widgets don't run, such as GitHub."""
        return None

    def _act(self, action: str, /, **arguments: Any) -> None:
        """Do what the page asks."""
        with self.hold_sync(), self._showing_errors():
            self.message = {}
            getattr(self, f"_on_{action}")(**arguments)

    def _say(self, text: str, kind: str = "info") -> None:
        self.message = {"text": text, "kind": kind}

    def _in_background(self, label: str, work: Callable[[Progress], object]) -> None:
        """Run `work(progress)` in a thread, under a bar and a Stop button. After Stop, `progress` raises."""
        if self._worker and self._worker.is_alive():
            self._say("Still working. Wait for it, or press Stop.")
            return

        def progress(done: int, total: int) -> None:
            if self._stopping.is_set():
                raise _StoppedError
            self._work = {"label": label, "share": round(done / max(total, 1), 2)}

        def run() -> None:
            with self._showing_errors():
                try:
                    work(progress)
                except _StoppedError:
                    self._say("Stopped.")
                finally:
                    self._work = {}

        self._stopping.clear()
        self._work = {"label": label, "share": None}
        self._worker = threading.Thread(target=run, name=label, daemon=True)
        self._worker.start()

    def _wait(self, timeout: float | None = None) -> None:
        """Wait for the work in the background to end."""
        if self._worker:
            self._worker.join(timeout)

    def _on_stop(self) -> None:
        self._stopping.set()

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        """An exception in a callback would go to a log that nobody opens."""
        try:
            yield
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
