"""X11 through `Xlib`, which may be python-xlib or the stale python3-xlib that pyautogui installs over it."""

import io
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from workbench.autoplay.desktop.geometry import Point

_FROM_A_PAGER = 2  # the source of a request that window managers obey

_connecting = threading.Lock()


def applies() -> bool:
    return sys.platform not in ("darwin", "win32")


@contextmanager
def authority_optional() -> Iterator[None]:
    """Xlib won't connect without an Xauthority file, even to an open display, and warns on stdout."""
    with _connecting, redirect_stdout(io.StringIO()):
        before = os.environ.get("XAUTHORITY")
        if not Path(before or "~/.Xauthority").expanduser().exists():
            os.environ["XAUTHORITY"] = os.devnull
        try:
            yield
        finally:
            if before is None:
                os.environ.pop("XAUTHORITY", None)
            else:
                os.environ["XAUTHORITY"] = before


def connect() -> Any:
    """A connection, for one thread at a time."""
    from Xlib.display import Display

    with authority_optional():
        return Display()


def escape_state(display: Any) -> Callable[[], bool]:
    from Xlib.XK import XK_Escape

    # Several keys can be Esc, as when Caps Lock is made one.
    keys = [divmod(code, 8) for code, _ in display.keysym_to_keycodes(XK_Escape)]
    if not keys:
        raise LookupError("the keyboard's layout has no such key")

    def is_held() -> bool:
        held = display.query_keymap()
        return any(held[byte] >> bit & 1 for byte, bit in keys)

    return is_held


def focus(point: Point) -> None:
    """Ask for the window at this point to be the active one."""
    from Xlib import X
    from Xlib.protocol.event import ClientMessage

    with closing(connect()) as display:
        root, managed = display.screen().root, display.intern_atom("WM_STATE")
        window = root
        while child := window.translate_coords(root, round(point.x), round(point.y)).child:
            window = child
            if managed in window.list_properties():
                request = ClientMessage(
                    window=window,
                    client_type=display.intern_atom("_NET_ACTIVE_WINDOW"),
                    data=(32, [_FROM_A_PAGER, X.CurrentTime, 0, 0, 0]),
                )
                root.send_event(request, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
                display.sync()
                return
