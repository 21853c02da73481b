"""The real mouse and Esc key on a private display, each in a process: pyautogui keeps its first display."""

import json
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from tests.display import PATIENCE, until, using, xdotool, xvfb
from workbench.autoplay.desktop import Point, x11

pytestmark = pytest.mark.slow

HOLD_THE_BUTTON = """
import sys, threading
from workbench.autoplay.desktop import Point, Screen
from workbench.autoplay.desktop.brake import Brake, on_interrupt
from workbench.autoplay.desktop.hand import Hand, take_mouse

Hand.count_down = lambda *_: None

def hold():
    brake = Brake()
    with on_interrupt(brake), Screen() as screen, take_mouse(screen, brake, 1, str, str) as hand:
        hand.swipe([Point(300, 300)] * 9999, screen.monitors[0], 0.1, 0.1)

if sys.argv[1] == "background":
    threading.Thread(target=hold, daemon=True).start()
    sys.stdin.read()
else:
    hold()
"""


@pytest.fixture(scope="module")
def private_display():
    with xvfb() as name:
        yield name


@pytest.fixture
def connection(private_display):
    with using(private_display), closing(x11.connect()) as connection:
        xdotool("mousemove", 500, 500)
        yield connection


@pytest.mark.parametrize(
    ("thread", "stop", "said"),
    [
        ("main", lambda _: xdotool("keydown", "Escape"), "Esc was pressed"),
        ("main", lambda _: xdotool(*["mousemove", 0, 0, "sleep", 0.01] * 30), "corner"),
        ("main", lambda process: process.send_signal(signal.SIGINT), "KeyboardInterrupt"),
        ("main", lambda process: process.terminate(), ""),
        ("background", lambda process: process.stdin.close(), ""),
    ],
    ids=["Esc", "corner", "Ctrl+C", "SIGTERM", "exit"],
)
def test_each_way_of_stopping_releases_the_button(connection, thread, stop, said):
    def held():
        return connection.screen().root.query_pointer().mask & 0x100

    command = [sys.executable, "-c", HOLD_THE_BUTTON, thread]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            until(held)
            stop(process)
            process.wait(PATIENCE)
            assert said in process.stderr.read() and not held()
        finally:
            process.kill()
            xdotool("keyup", "Escape")


def test_the_window_manager_is_asked_to_activate_the_window_at_a_point(connection):
    from Xlib import X

    root = connection.screen().root
    frame = root.create_window(700, 100, 200, 200, 0, X.CopyFromParent)
    game = frame.create_window(0, 20, 200, 180, 0, X.CopyFromParent)
    state = connection.intern_atom("WM_STATE")
    game.change_property(state, state, 32, [1, 0])
    game.map()
    frame.map()
    root.change_attributes(event_mask=X.SubstructureNotifyMask)
    connection.sync()

    x11.focus(Point(800, 200))

    until(connection.pending_events)
    request = connection.next_event()
    assert (request.window, request.client_type) == (game, connection.intern_atom("_NET_ACTIVE_WINDOW"))


def test_the_doctor_passes_with_no_xauthority_file_and_prints_only_json(
    private_display, tmp_path, monkeypatch
):
    monkeypatch.setenv("XAUTHORITY", str(tmp_path / "none"))
    with using(private_display):
        done = subprocess.run([sys.executable, "-m", "workbench", "doctor", "--json"], capture_output=True)
    findings = {finding["name"]: finding["ok"] for finding in json.loads(done.stdout)}
    assert (done.returncode, findings) == (0, dict.fromkeys(["Display", "Capture", "Mouse", "Esc key"], True))
