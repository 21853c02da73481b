"""Whether Esc is held, whichever window has the focus.

The key's state is polled. A listener needs a hook into the system, which can crash the process on macOS.
"""

import ctypes
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from workbench.autoplay.desktop import clock, macos, x11
from workbench.autoplay.desktop.brake import Brake
from workbench.core.errors import SetupError

_POLL = 0.003
_WINDOWS_ESCAPE, _WINDOWS_HELD = 0x1B, 0x8000


@contextmanager
def on_escape(brake: Brake) -> Iterator[None]:
    """Pull the brake when Esc is pressed."""
    done = threading.Event()

    def poll() -> None:
        try:
            while not done.is_set():
                if is_held():
                    brake.pull("Esc was pressed.")
                clock.sleep(_POLL)  # on Windows, Event.wait would take 15.6 ms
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
