"""Using a widget as its page does, with no browser."""

import time
from uuid import uuid4


def act(widget, action, files=(), **arguments):
    """Send the message that the page's `act` sends."""
    _send(widget, {"action": action, "arguments": arguments}, files)


def state(widget, name):
    """What the page is sent under this name."""
    return widget.get_state(name)[name]


def wait(widget, seconds=120):
    """Wait until the page would show no work in progress."""
    deadline = time.monotonic() + seconds
    while state(widget, "_work"):
        assert time.monotonic() < deadline, f"Still busy: {state(widget, '_work')}"
        time.sleep(0.005)
    request(widget, "changes")  # answered only once the job's last changes are made


def request(widget, name, **fields):
    """Ask what the page's `request` asks, such as a word's definition, and give the answer."""
    _send(widget, {"request": name, "id": uuid4().hex, **fields})
    return state(widget, "_reply")["answer"]


def shown_at(stepper, step):
    """The picture and caption that a stepper's page is sent for this step."""
    stepper.step = step
    return state(stepper, "_shown")


def captions_of(stepper):
    return [shown_at(stepper, step)["caption"] for step in range(len(stepper.steps))]


def _send(widget, content, files=()):
    widget.comm.handle_msg({"content": {"data": {"method": "custom", "content": content}}, "buffers": files})
