"""Every way of stopping a run pulls the same brake."""

import atexit
import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from typing import Any

from workbench.autoplay.desktop import clock, macos, x11
from workbench.core.errors import SetupError

_WAKE = 0.02  # seconds between checks of the brake during a wait
_ESCAPE_POLL = 0.003
_WINDOWS_ESCAPE, _WINDOWS_HELD = 0x1B, 0x8000
_INTERRUPTED = "The kernel was interrupted."


class StoppedError(Exception):
    """Raised in a run whose brake was pulled. Its message is the reason."""


class Brake:
    """Any thread or signal handler may pull it, so it takes no lock."""

    def __init__(self) -> None:
        self.reason = ""

    def pull(self, reason: str) -> None:
        self.reason = self.reason or reason

    def check(self) -> None:
        if self.reason:
            raise StoppedError(self.reason)

    def wait(self, seconds: float) -> None:
        """Sleep, unless the brake is pulled meanwhile."""
        end = clock.now() + seconds
        self.check()
        while (left := end - clock.now()) > 0:
            clock.sleep(min(left, _WAKE))
            self.check()


@contextmanager
def on_escape(brake: Brake) -> Iterator[None]:
    """Pull the brake when Esc is pressed, whichever window has the focus.

    The key's state is polled: a listener needs a hook into the system, which can crash the process on macOS.
    """
    done = threading.Event()

    def poll() -> None:
        try:
            while not done.is_set():
                if is_held():
                    brake.pull("Esc was pressed.")
                clock.sleep(_ESCAPE_POLL)  # on Windows, Event.wait would take 15.6 ms
        except Exception:
            brake.pull("Esc can no longer be watched.")

    with ExitStack() as stack:
        try:
            is_held = _escape_state(stack)
        except Exception as error:
            raise SetupError(f"Esc can't be watched: {' '.join(str(error).split())}.") from None
        thread = threading.Thread(target=poll, name="Esc", daemon=True)
        thread.start()
        stack.callback(thread.join, 1)
        stack.callback(done.set)
        yield


def _escape_state(stack: ExitStack) -> Callable[[], bool]:
    if macos.applies():
        return macos.escape_state()
    if x11.applies():
        return x11.escape_state(stack.enter_context(closing(x11.connect())))
    state = ctypes.windll.user32.GetAsyncKeyState  # type: ignore[attr-defined,unused-ignore]
    return lambda: bool(state(_WINDOWS_ESCAPE) & _WINDOWS_HELD)


_running: set[Brake] = set()


@contextmanager
def on_interrupt(brake: Brake) -> Iterator[None]:
    """Pull the brake when the kernel is interrupted, or the process is told to end or is ending."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            stack.enter_context(_signals_deferred(brake))
        _running.add(brake)
        stack.callback(_running.discard, brake)
        if loop := _kernel_loop():
            loop.add_callback(_keep_awake, brake, loop.call_later)
        yield


@contextmanager
def _signals_deferred(brake: Brake) -> Iterator[None]:
    """A signal pulls the brake, and has its usual effect after the block, or at once if it comes twice.

    Raised inside Xlib, a KeyboardInterrupt would break the connection that must release the button.
    """
    caught: list[int] = []
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    previous = {n: handler for n in numbers if (handler := signal.getsignal(n)) not in (None, signal.SIG_IGN)}

    def catch(number: int, _: object) -> None:
        caught.append(number)
        signal.signal(number, previous[number])
        brake.pull("The process was told to end.")

    for number in previous:
        signal.signal(number, catch)
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])


def _pull_all(reason: str) -> None:
    for brake in list(_running):
        brake.pull(reason)


@cache
def _kernel_loop() -> Any:
    """The event loop of the Jupyter kernel, if this is one. The first call also hooks interrupts and exit."""
    atexit.register(_stop_before_exit)
    shell: Any = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    if loop := getattr(getattr(shell, "kernel", None), "io_loop", None):
        shell.events.register("post_run_cell", _after_cell)  # for a cell that is already running
        _hear_busy_interrupts(shell.kernel)
        loop.add_callback(_hear_idle_interrupts, loop.call_later)
    return loop


def _stop_before_exit() -> None:
    """Python kills background threads as it ends, so give a run the time to let go of the button."""
    _pull_all("Python is ending.")
    end = clock.now() + 2
    while _running and clock.now() < end:
        clock.sleep(_WAKE)


def _after_cell(result: Any) -> None:
    if isinstance(getattr(result, "error_in_exec", None), KeyboardInterrupt):
        _pull_all(_INTERRUPTED)


def _hear_busy_interrupts(kernel: Any) -> None:
    """A kernel swallows an interrupt that comes while it handles a widget's message, such as a swipe."""
    before_each_message = kernel.pre_handler_hook

    def interrupt(*_: object) -> None:
        _pull_all(_INTERRUPTED)
        raise KeyboardInterrupt

    def hook() -> None:
        before_each_message()
        if _running:
            signal.signal(signal.SIGINT, interrupt)

    kernel.pre_handler_hook = hook


def _hear_idle_interrupts(later: Callable[..., object]) -> None:
    """Between messages a kernel ignores interrupts. During one it has its own handler, so then try later."""
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: _pull_all(_INTERRUPTED))
    else:
        later(0.05, _hear_idle_interrupts, later)


def _keep_awake(brake: Brake, later: Callable[..., object]) -> None:
    """On Windows an interrupt doesn't wake an idle ipykernel before 7.4, so its handler would never run."""
    if brake in _running:
        later(0.05, _keep_awake, brake, later)
