"""Using a widget as its page does, with no browser, and looking at pictures."""

import base64
import io
import time
from uuid import uuid4

import numpy as np
from PIL import Image

BAND_HEIGHT = 28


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


def still(widget):
    """The pixels of the picture that stands in for a widget, below the band that says it is only that."""
    return pixels(base64.b64decode(widget._repr_mimebundle_()[0]["image/png"]))[BAND_HEIGHT:]


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB"))


def is_blank(picture):
    """Whether fewer pixels stand out from the background than a few words would have."""
    grey = picture.mean(axis=2)
    return (abs(grey - np.median(grey)) > 64).sum() < 200


def has_axes(png):
    """Whether a plot shows anything in its top left quarter, where no figure has its legend."""
    plot = pixels(png)
    return not is_blank(plot[: plot.shape[0] // 2, : plot.shape[1] // 2])


def _send(widget, content, files=()):
    widget.comm.handle_msg({"content": {"data": {"method": "custom", "content": content}}, "buffers": files})
