"""macOS and Windows, against stand-ins for the functions that they are called through."""

import ctypes
import sys
from types import SimpleNamespace

import pytest

import workbench as wb
from tests.display import until
from workbench.autoplay.desktop import Point, brake, capture, macos, x11


class Quartz:
    """Each constant is its own name. `posted` holds the events, and `held` the keys that are down."""

    def __init__(self):
        self.posted, self.held = [], set()

    def __getattr__(self, name):
        if not name.startswith("kCG"):
            raise AttributeError(name)
        return name.removeprefix("kCG")

    def CGEventCreate(self, _):
        return {"at": self.posted[-1]["at"] if self.posted else (5, 5)}

    def CGEventGetLocation(self, event):
        return Point(*event["at"])

    def CGEventCreateMouseEvent(self, _, kind, at, button):
        return {"kind": kind, "at": at}

    def CGEventSetIntegerValueField(self, event, field, value):
        event[field] = value

    def CGEventPost(self, _, event):
        self.posted.append(event)

    def CGEventSourceKeyState(self, _, key):
        return key in self.held


@pytest.fixture
def quartz(monkeypatch):
    monkeypatch.setitem(sys.modules, "Quartz", quartz := Quartz())
    monkeypatch.setattr(macos, "applies", lambda: True)
    return quartz


def test_on_macos_a_drag_says_how_far_it_went_and_ends_where_it_is(quartz):
    mouse = macos.QuartzMouse()
    mouse.press(Point(100, 100))
    mouse.drag(Point(160, 40))
    mouse.release()
    assert [(e["kind"], e["at"], e["MouseEventDeltaX"], e["MouseEventDeltaY"]) for e in quartz.posted] == [
        ("EventMouseMoved", (100, 100), 95, 95),
        ("EventLeftMouseDown", (100, 100), 0, 0),
        ("EventLeftMouseDragged", (160, 40), 60, -60),
        ("EventLeftMouseUp", (160, 40), 0, 0),
    ]


def test_on_macos_esc_is_polled(quartz):
    with brake.on_escape(pulled := brake.Brake()):
        quartz.held.add(53)
        assert until(lambda: pulled.reason) == "Esc was pressed."


def test_on_windows_esc_is_polled_and_an_earlier_press_does_not_count(monkeypatch):
    states = iter([1, 1, -0x8000])  # the low bit only means that it was pressed at some time
    reasons, pulled = [], brake.Brake()

    def state(key):
        reasons.append(pulled.reason)
        return next(states, 0) if key == 0x1B else 0

    monkeypatch.setattr(
        ctypes, "windll", SimpleNamespace(user32=SimpleNamespace(GetAsyncKeyState=state)), False
    )
    for system in (macos, x11):
        monkeypatch.setattr(system, "applies", lambda: False)
    with brake.on_escape(pulled):
        assert until(lambda: pulled.reason) == "Esc was pressed." and reasons[:3] == [""] * 3


def test_a_permission_that_macos_lacks_is_requested_and_the_doctor_says_how_to_give_it(
    desk, quartz, monkeypatch
):
    called = []

    class Framework:
        def __getattr__(self, name):
            return lambda: called.append(name) or "ScreenCapture" not in name

    monkeypatch.setattr(macos, "ctypes", SimpleNamespace(CDLL=lambda _: Framework(), c_bool=ctypes.c_bool))
    monkeypatch.setattr("workbench.autoplay.desktop.doctor.why_no_screen", lambda: None)
    with pytest.raises(wb.SetupError, match="Privacy & Security > Screen Recording"):
        capture()
    assert called == ["CGPreflightScreenCaptureAccess", "CGRequestScreenCaptureAccess"]
    checkup = wb.autoplay.doctor()
    assert not checkup.ok and checkup.missing_permissions == [macos.SCREEN_RECORDING]
    assert checkup.to_pandas().set_index("name").ok[["Accessibility", "Esc key"]].all()
    assert "✕" in checkup._repr_html_() and "Screen Recording" in checkup.to_text()
    assert "CGRequestPostEventAccess" not in called


def test_a_kernel_is_kept_awake_for_as_long_as_a_run_lasts(monkeypatch):
    due = []
    loop = SimpleNamespace(
        add_callback=lambda *call: due.append(call), call_later=lambda _, *call: due.append(call)
    )
    monkeypatch.setattr(brake, "_kernel_loop", lambda: loop)

    def wake():
        function, *arguments = due.pop()
        function(*arguments)

    with brake.on_interrupt(brake.Brake()):
        wake()
        assert due
    wake()
    assert not due
