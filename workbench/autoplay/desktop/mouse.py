"""The mouse. It checks nothing: `Hand` is the safe way to use it."""

import os
import sys
import threading
from contextlib import nullcontext
from functools import cache
from importlib import import_module
from typing import Any, Protocol

from workbench.autoplay.desktop import macos, x11
from workbench.autoplay.desktop.geometry import Point
from workbench.autoplay.desktop.screen import RUN_DOCTOR, Screen
from workbench.core.errors import SetupError

# Only on Windows do the buttons that a program presses follow the left-handed setting.
_BUTTON = "primary" if sys.platform == "win32" else "left"

_in_use = threading.Lock()  # on X11 all threads share one connection


class Mouse(Protocol):
    def position(self) -> Point: ...
    def press(self, point: Point) -> None: ...
    def drag(self, point: Point) -> None: ...
    def release(self) -> None: ...


def open_mouse(_: Screen) -> Mouse:
    """It takes an open screen, since on Windows every position is shifted if pyautogui is imported first."""
    macos.require(macos.ACCESSIBILITY)
    try:
        return macos.QuartzMouse() if macos.applies() else _PyautoguiMouse()
    except SetupError:
        raise
    except Exception as error:
        cause = " ".join(str(error).split())
        raise SetupError(f"Can't use the mouse: {cause}.", RUN_DOCTOR) from None


class _PyautoguiMouse:
    def __init__(self) -> None:
        self._gui, display = _pyautogui()
        if x11.applies() and display != os.environ.get("DISPLAY"):
            raise SetupError(f"DISPLAY has changed, and the mouse is still on {display}.", "Restart Python.")

    def position(self) -> Point:
        with _in_use:
            return Point(*self._gui.position())

    def press(self, point: Point) -> None:
        with _in_use:
            self._gui.mouseDown(round(point.x), round(point.y), button=_BUTTON, _pause=False)

    def drag(self, point: Point) -> None:
        with _in_use:
            self._gui.dragTo(round(point.x), round(point.y), button=_BUTTON, mouseDownUp=False, _pause=False)

    def release(self) -> None:
        with _in_use:
            self._gui.mouseUp(button=_BUTTON, _pause=False)


@cache
def _pyautogui() -> tuple[Any, str | None]:
    """The library, and the display that it is tied to from now on."""
    # mouseinfo, which it imports and we don't use, ends the process where tkinter is missing.
    sys.modules.setdefault("mouseinfo", None)  # type: ignore[arg-type]
    with x11.authority_optional() if x11.applies() else nullcontext():
        gui: Any = import_module("pyautogui")
    gui.FAILSAFE = False  # its own corner stop leaves the button held, so `Hand` watches the corners
    return gui, os.environ.get("DISPLAY")
