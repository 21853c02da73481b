"""Pictures of the screen."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import cv2
import numpy as np

from workbench.autoplay.desktop import macos
from workbench.autoplay.desktop.geometry import Capture, Region
from workbench.core.errors import SetupError

RUN_DOCTOR = "Run `workbench doctor`."
_REMOTE_SIGNS = ("SSH_CONNECTION", "JUPYTERHUB_USER", "COLAB_RELEASE_TAG", "CODESPACES", "BINDER_LAUNCH_HOST")
_INSTEAD = "Or take a screenshot, and paste it into the dashboard or give it to `workbench read`."


def why_no_screen() -> SetupError | None:
    """What keeps this process from any screen; None if it should have one."""
    x11 = sys.platform not in ("darwin", "win32")
    display = os.environ.get("DISPLAY", "")
    # A display that ssh forwards is named with a host, and can't be captured.
    if any(map(os.environ.get, _REMOTE_SIGNS)) and not (x11 and display.startswith(":")):
        return SetupError(
            "Python runs on another computer, which can't see your screen.", f"Run it on your own. {_INSTEAD}"
        )
    if x11 and (os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"):
        return SetupError(
            "Wayland hides the screen and the mouse from programs.", f"Log in to an X11 session. {_INSTEAD}"
        )
    if x11 and not display:
        return SetupError(
            "There is no display: DISPLAY is not set.", f"Start the workbench from a desktop. {_INSTEAD}"
        )
    return None


class Screen:
    """The monitors. Open one in a `with` block, and use it in that thread only."""

    def __init__(self) -> None:
        if reason := why_no_screen():
            raise reason
        macos.require(macos.SCREEN_RECORDING)

        import mss

        with _capture_errors():
            self._grabber = (getattr(mss, "MSS", None) or mss.mss)()
            whole, *each = self._grabber.monitors
        self.monitors = tuple(Region(*(found[side] for side in Region._fields)) for found in each or [whole])

    def grab(self, region: Region) -> Capture:
        """A region as it is now, cut to the monitor that holds most of it: monitors can differ in scale."""
        region = max(map(region.within, self.monitors), key=lambda part: part.width * part.height)
        with _capture_errors():
            shot = self._grabber.grab(region._asdict())
        bgra = np.frombuffer(shot.raw, np.uint8).reshape(shot.height, shot.width, 4)
        # macOS can pad each row, so the height gives the scale and the padding is cut off.
        width = round(region.width * shot.height / region.height)
        return Capture(np.asarray(cv2.cvtColor(bgra[:, :width], cv2.COLOR_BGRA2RGB), np.uint8), region)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._grabber.close()


def capture() -> list[Capture]:
    """A picture of each monitor. Its `pixels` can go to `read_board`."""
    with Screen() as screen:
        return [screen.grab(monitor) for monitor in screen.monitors]


@contextmanager
def _capture_errors() -> Iterator[None]:
    from mss.exception import ScreenShotError

    try:
        yield
    except (ScreenShotError, OSError) as error:
        cause = " ".join(str(error).split()).rstrip(".")
        raise SetupError(f"Can't capture the screen: {cause}.", RUN_DOCTOR) from None
