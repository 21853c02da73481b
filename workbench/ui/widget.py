"""What every widget has: one look, actions from the page, messages, background work and a still picture."""

import logging
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypedDict, TypeVar
from uuid import uuid4

import anywidget
import traitlets

from workbench.core.chunks import Progress
from workbench.core.document import take_damage_reports
from workbench.core.errors import SetupError, WorkbenchError
from workbench.ui.jobs import Jobs, JobStoppedError, Work
from workbench.ui.scripts import stylesheet
from workbench.ui.still import still_outputs
from workbench.ui.svg import Svg

_log = logging.getLogger(__name__)

T = TypeVar("T")


class Synced(traitlets.TraitType[T, T]):
    """State that the page is sent. Its type is a TypedDict, or another that JSON can hold.

    As in `_shown = Synced[Shown]()`. It starts as an empty dict, or else as what `start()` gives.
    """

    metadata = {"sync": True}  # noqa: RUF012

    def __init__(self, start: Callable[[], object] = dict) -> None:
        super().__init__()
        self.make_dynamic_default = start


class Message(TypedDict, total=False):
    text: str
    kind: str


class _Question(TypedDict, total=False):
    text: str
    yes: str  # the label of the button that goes ahead


class _Reply(TypedDict, total=False):
    id: object
    answer: str | None


class Widget(anywidget.AnyWidget):
    """The base of all widgets. A failure is shown in the widget, and never raised from a click.

    In a subclass, the page's `act("name", {...})` calls the method `_on_name(...)`.
    """

    _css = stylesheet()

    message = Synced[Message]()
    """What the user was last told: `text`, and a `kind` of "info", "good" or "error". It may be empty."""

    _work = Synced[Work]()
    _asking = Synced[_Question]()
    _reply = Synced[_Reply]()
    _polled = traitlets.Bool().tag(sync=True)
    _comm_id = traitlets.Unicode().tag(sync=True)  # anywidget doesn't tell the page

    def __init__(self, **traits: Any) -> None:
        self._turn = threading.Condition()  # held by whichever thread is changing the widget
        self._background = Jobs(self._turn, self._changing, lambda work: setattr(self, "_work", work))
        self._if_confirmed: Callable[[], object] | None = None
        self._unsent: set[str] = set()
        self._host_threads = {threading.current_thread()}
        self._setup_error = ""
        comm_id = traits.setdefault("model_id", uuid4().hex)
        super().__init__(_polled="google.colab" in sys.modules, _comm_id=comm_id, **traits)
        self.on_msg(self._receive)

    def close(self) -> None:
        """Stop its work, and take it off the page."""
        if hasattr(self, "_background"):  # it is also closed when its constructor has failed
            self._background.stop()
        super().close()

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        # Colab loses what any thread but its own sends, so those traits wait for the page to ask.
        if self._polled and key is not None and threading.current_thread() not in self._host_threads:
            self._unsent.update([key] if isinstance(key, str) else key)
        else:
            super().send_state(key)

    def _still(self) -> Svg | bytes | None:
        """The widget as a picture or a PNG, for where widgets don't run, such as GitHub."""
        return None

    def _act(self, action: str, /, **arguments: Any) -> None:
        """Do what the page asks."""
        with self._changing():
            # Nobody asked for a refresh, so a message stays, unless it asked for a file to be mended.
            if action != "refresh" or self.message.get("text") == self._setup_error:
                self.message = {}
            try:
                getattr(self, f"_on_{action}")(**arguments)
            except SetupError as error:
                self._setup_error = str(error)
                raise

    def _say(self, text: str, kind: str = "info") -> None:
        self.message = {"text": text, "kind": kind}

    def _confirm(self, question: str, yes: str, then: Callable[[], object]) -> None:
        """Ask before throwing work away. `then()` is called only if the button labelled `yes` is pressed."""
        self._asking, self._if_confirmed = {"text": question, "yes": yes}, then

    def _on_go_ahead(self) -> None:
        then = self._if_confirmed
        self._on_never_mind()
        if then:
            then()

    def _on_never_mind(self) -> None:
        self._asking, self._if_confirmed = {}, None

    def _define(self, word: str) -> str:
        """What the page shows for an element marked `data-define`; nothing if this is empty."""
        return ""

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

    def _on_trouble(self, text: str) -> None:
        """The page could not do something, such as send a file."""
        self._say(text, "error")

    def _on_stop(self) -> None:
        self._background.stop()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Change the widget from any thread. The page gets all the changes at once, and any failure."""
        with self._turn, self.hold_sync():
            try:
                yield
            except JobStoppedError:
                self._say("Stopped.")
            except WorkbenchError as error:
                self._say(str(error), "error")
            except Exception as error:  # raised from a callback, it would go to a log that nobody opens
                _log.exception("%s failed", type(self).__name__)
                self._say(f"Something went wrong: {type(error).__name__}: {error}", "error")
            self._report_damage()

    def _report_damage(self) -> None:
        """Pass on what storage had to say of a damaged file of the user's, which it has set aside."""
        if reports := take_damage_reports():
            self._say(" ".join([*reports, self.message.get("text", "")]).strip(), "error")

    def _receive(self, _: object, content: Any, buffers: list[memoryview]) -> None:
        """Take an action or a request from kernel.js. One with an `id` is answered before any action runs."""
        if not isinstance(content, dict):
            return
        answer = None
        self._host_threads.add(threading.current_thread())
        with self._changing():
            if content.get("request") == "definition":
                answer = self._define(content["word"])
            elif content.get("request") == "changes" and self._unsent:
                self.send_state([self._unsent.pop() for _ in range(len(self._unsent))])
            if "id" in content:
                self._reply = {"id": content["id"], "answer": answer}
        if "action" in content:
            files = {"files": [bytes(buffer) for buffer in buffers]} if buffers else {}
            self._act(content["action"], **content["arguments"], **files)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        data |= still_outputs(self._still)
        self._report_damage()
        return data | {"text/plain": repr(self)}, metadata

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: run this cell in JupyterLab to use it>"
