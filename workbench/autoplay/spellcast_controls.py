"""SpellCast's buttons on the screen: found by their look, or else calibrated by the user."""

from string import ascii_uppercase
from typing import Any, NamedTuple

import cv2
import numpy as np

from workbench.autoplay.calibration import LOOK_SIDE, Button, Place
from workbench.autoplay.desktop import Region
from workbench.autoplay.screen_board import Patch, ScreenBoard, Surroundings
from workbench.core.errors import InputError
from workbench.spellcast.rules import MAX_GEMS

BUTTONS = ("shuffle", "swap")
_THUMBNAIL_CELLS = 0.8  # the width of a calibrated button's thumbnail
_SLACK = 2  # pixels of that thumbnail by which the button may have shifted


class Panel(NamedTuple):
    """What lies under the board of the SpellCast practice game."""

    buttons: dict[str, Place]
    gems: int


def find_panel(found: ScreenBoard) -> Panel | None:
    """A row of ten gem slots, over three buttons of one size: Shuffle, Swap and Hint."""
    wide = found.recapture(around=3.5)
    view = Surroundings(wide.capture, wide.reading.lattice, rows=(4.72, 8), columns=(-0.7, 4.7))
    lit = view.patches(view.blue > 72)
    slots = [p for p in lit if 0.1 < p.width < 0.45 and 1.25 < p.height / p.width < 2.1 and p.row < 5.7]
    buttons = [p for p in lit if 1.5 < p.width < 1.9 and 0.3 < p.height < 1.1 and p.row < 7.2]
    if len(slots) != MAX_GEMS or len(buttons) != 3 or np.ptp([button.row for button in buttons]) > 0.1:
        return None
    pink = view.patches((view.red > 170) & (view.blue > 170))
    gems = sum(any(abs(g.row - s.row) + abs(g.column - s.column) < 0.15 for g in pink) for s in slots)
    return Panel({name: button[:2] for name, button in zip(BUTTONS, buttons, strict=False)}, gems)


def find_letter_keys(found: ScreenBoard) -> dict[str, Place]:
    """The keys that the practice game lays over its board for a swap, or none: 26 blue boxes of one size."""
    now = found.recapture()
    view = Surroundings(now.capture, now.reading.lattice, rows=(-0.7, 4.7), columns=(-0.7, 4.7))
    blue = (view.blue > 95) & (view.blue > view.red + 50)
    # The panel's own thin rim would count as one patch that holds them all.
    solid = cv2.morphologyEx(blue.astype(np.uint8), cv2.MORPH_OPEN, np.ones((7, 7), np.uint8))
    boxes = [patch for patch in view.patches(solid) if min(patch[2:]) > 0.3 and max(patch[2:]) < 1.1]
    width = np.median([box.width for box in boxes or [Patch(0, 0, 0, 0)]])
    keys = [box for box in boxes if abs(box.width - width) < 0.15 * width]
    if len(keys) != len(ascii_uppercase):
        return {}
    keys.sort(key=lambda key: key.row)
    rows = np.cumsum(np.diff([key.row for key in keys], prepend=keys[0].row) > keys[0].height / 2)
    in_order = sorted(zip(rows, keys, strict=True), key=lambda pair: (pair[0], pair[1].column))
    return {letter: key[:2] for letter, (_, key) in zip(ascii_uppercase, in_order, strict=True)}


def button_at(found: ScreenBoard, place: Place) -> Button:
    """The button that the user has pointed at, with a thumbnail to recognise it by."""
    look = _thumbnail(found, place, 0)
    if look is None or look.std() < 3 or found.area.holds(found.point(place)):
        raise InputError("No button is there, so nothing is saved.", "Aim at the middle of its label.")
    return Button(place, look.tobytes())


def is_in_place(found: ScreenBoard, button: Button) -> bool:
    """Whether a calibrated button still looks as it did, lit or not."""
    now = _thumbnail(found, button.place, _SLACK)
    then = np.frombuffer(button.look, np.uint8).reshape(LOOK_SIDE, LOOK_SIDE)
    return now is not None and bool(cv2.matchTemplate(now, then, cv2.TM_CCOEFF_NORMED).max() > 0.7)


def _thumbnail(found: ScreenBoard, place: Place, slack: int) -> Any:
    point, side = found.point(place), LOOK_SIDE + 2 * slack
    if not any(monitor.holds(point) for monitor in found.screen.monitors):
        return None
    reach = _THUMBNAIL_CELLS * found.pitch * side / LOOK_SIDE / 2
    grey = cv2.cvtColor(found.screen.grab(Region.around([point], reach)).pixels, cv2.COLOR_RGB2GRAY)
    return cv2.resize(grey, (side, side), interpolation=cv2.INTER_AREA)
