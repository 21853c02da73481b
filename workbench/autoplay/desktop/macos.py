"""macOS: its permissions, and the mouse and the Esc key through Quartz."""

import ctypes
import subprocess
import sys
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from workbench.autoplay.desktop.geometry import Point
from workbench.core.errors import SetupError

_FRAMEWORK = "/System/Library/Frameworks/ApplicationServices.framework/ApplicationServices"
_ESCAPE = 53  # kVK_Escape


class Permission(NamedTuple):
    """Without one there is no error: only a picture of the wallpaper, or a mouse that stays still."""

    name: str
    check: str
    request: str
    pane: str

    @property
    def remedy(self) -> str:
        return (
            f"In System Settings > Privacy & Security > {self.name}, switch on the app that started "
            "the workbench, such as Terminal. Then quit that app and open it again."
        )

    def granted(self) -> bool:
        """If it is not, it is requested: System Settings lists only the apps that have asked."""
        if not applies() or _answer(self.check):
            return True
        _answer(self.request)
        return False

    def open_settings(self) -> None:
        address = f"x-apple.systempreferences:com.apple.preference.security?{self.pane}"
        subprocess.run(["open", address], check=False)


SCREEN_RECORDING = Permission(
    "Screen Recording",
    "CGPreflightScreenCaptureAccess",
    "CGRequestScreenCaptureAccess",
    "Privacy_ScreenCapture",
)
ACCESSIBILITY = Permission(
    "Accessibility", "AXIsProcessTrusted", "CGRequestPostEventAccess", "Privacy_Accessibility"
)
PERMISSIONS = (SCREEN_RECORDING, ACCESSIBILITY)


def applies() -> bool:
    return sys.platform == "darwin"


def require(permission: Permission) -> None:
    if not permission.granted():
        raise SetupError(f"macOS has not allowed {permission.name}.", permission.remedy)


def _answer(function: str) -> bool:
    """An older macOS that lacks the function has no such permission."""
    if (call := getattr(ctypes.CDLL(_FRAMEWORK), function, None)) is None:
        return True
    call.restype = ctypes.c_bool
    return bool(call())


def escape_state() -> Callable[[], bool]:
    quartz = import_module("Quartz")
    # PyObjC loads each name at first use, which is not safe in the polling thread beside the mouse's.
    is_held, hardware = quartz.CGEventSourceKeyState, quartz.kCGEventSourceStateHIDSystemState
    return lambda: bool(is_held(hardware, _ESCAPE))


class QuartzMouse:
    """pyautogui won't do here: it sleeps before each press and release, and its drags don't say how far."""

    def __init__(self) -> None:
        self._quartz = import_module("Quartz")
        self._at = self.position()

    def position(self) -> Point:
        place = self._quartz.CGEventGetLocation(self._quartz.CGEventCreate(None))
        return Point(place.x, place.y)

    def press(self, point: Point) -> None:
        self._at = self.position()
        self._post(self._quartz.kCGEventMouseMoved, point, clicks=0)
        self._post(self._quartz.kCGEventLeftMouseDown, point)

    def drag(self, point: Point) -> None:
        self._post(self._quartz.kCGEventLeftMouseDragged, point)

    def release(self) -> None:
        self._post(self._quartz.kCGEventLeftMouseUp, self._at)

    def _post(self, kind: int, point: Point, clicks: int = 1) -> None:
        quartz = self._quartz
        event = quartz.CGEventCreateMouseEvent(None, kind, (point.x, point.y), quartz.kCGMouseButtonLeft)
        fields = {
            quartz.kCGMouseEventDeltaX: round(point.x - self._at.x),
            quartz.kCGMouseEventDeltaY: round(point.y - self._at.y),
            quartz.kCGMouseEventClickState: clicks,
        }
        for field, value in fields.items():
            quartz.CGEventSetIntegerValueField(event, field, value)
        quartz.CGEventPost(quartz.kCGHIDEventTap, event)
        self._at = point
