"""SpellCast's buttons on the screen: found by their look, or else calibrated by the user."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import Any, NamedTuple

import cv2
import numpy as np

from workbench.autoplay import calibration
from workbench.autoplay.boards import BoardFinder, ScreenBoard
from workbench.autoplay.calibration import LOOK_SIDE, Button, Corners, Place
from workbench.autoplay.desktop import Point, Region
from workbench.autoplay.part import Target
from workbench.autoplay.patches import Patch, View
from workbench.core.errors import InputError
from workbench.spellcast.rules import MAX_GEMS

POWERS = ("shuffle", "swap")
_KEYS = ascii_uppercase
_LOOK = 0.8  # cells across a calibrated button's picture
_SLACK = 2  # pixels of that picture by which it may have shifted


class Panel(NamedTuple):
    """What lies under the board of the SpellCast practice game."""

    buttons: dict[str, Place]
    gems: int


def find_panel(found: ScreenBoard) -> Panel | None:
    """A row of ten gem slots, over three buttons of one size: Shuffle, Swap and Hint."""
    wide = found.recapture(around=3.5)
    view = View(wide.capture, wide.reading.lattice, 4.72, -0.7, 8, 4.7)
    lit = view.patches(view.blue > 72)
    slots = [p for p in lit if 0.1 < p.width < 0.45 and 1.25 < p.height / p.width < 2.1 and p.row < 5.7]
    buttons = [p for p in lit if 1.5 < p.width < 1.9 and 0.3 < p.height < 1.1 and p.row < 7.2]
    if len(slots) != MAX_GEMS or len(buttons) != 3 or np.ptp([button.row for button in buttons]) > 0.1:
        return None
    pink = view.patches((view.red > 170) & (view.blue > 170))
    gems = sum(any(abs(g.row - s.row) + abs(g.column - s.column) < 0.15 for g in pink) for s in slots)
    return Panel({name: button[:2] for name, button in zip(POWERS, buttons, strict=False)}, gems)


def find_letter_keys(found: ScreenBoard) -> dict[str, Place]:
    """The keys that the practice game lays over its board for a swap, or none: 26 blue boxes of one size."""
    now = found.recapture()
    view = View(now.capture, now.reading.lattice, -0.7, -0.7, 4.7, 4.7)
    blue = (view.blue > 95) & (view.blue > view.red + 50)
    # The panel's own thin rim would count as one patch that holds them all.
    solid = cv2.morphologyEx(blue.astype(np.uint8), cv2.MORPH_OPEN, np.ones((7, 7), np.uint8))
    boxes = [patch for patch in view.patches(solid) if min(patch[2:]) > 0.3 and max(patch[2:]) < 1.1]
    width = np.median([box.width for box in boxes or [Patch(0, 0, 0, 0)]])
    keys = [box for box in boxes if abs(box.width - width) < 0.15 * width]
    if len(keys) != len(_KEYS):
        return {}
    keys.sort(key=lambda key: key.row)
    rows = np.cumsum(np.diff([key.row for key in keys], prepend=keys[0].row) > keys[0].height / 2)
    in_order = sorted(zip(rows, keys, strict=True), key=lambda pair: (pair[0], pair[1].column))
    return {letter: key[:2] for letter, (_, key) in zip(_KEYS, in_order, strict=True)}


def _marked_button(found: ScreenBoard, place: Place) -> Button:
    look = _look(found, place, 0)
    if look is None or look.std() < 3 or found.area.holds(found.point(place)):
        raise InputError("No button is there, so nothing is saved.", "Aim at the middle of its label.")
    return Button(place, look.tobytes())


def is_in_place(found: ScreenBoard, button: Button) -> bool:
    """Whether a calibrated button still looks as it did, lit or not."""
    now = _look(found, button.place, _SLACK)
    then = np.frombuffer(button.look, np.uint8).reshape(LOOK_SIDE, LOOK_SIDE)
    return now is not None and bool(cv2.matchTemplate(now, then, cv2.TM_CCOEFF_NORMED).max() > 0.7)


def _look(found: ScreenBoard, place: Place, slack: int) -> Any:
    point, side = found.point(place), LOOK_SIDE + 2 * slack
    if not any(monitor.holds(point) for monitor in found.screen.monitors):
        return None
    reach = _LOOK * found.pitch * side / LOOK_SIDE / 2
    grey = cv2.cvtColor(found.screen.grab(Region.around([point], reach)).pixels, cv2.COLOR_RGB2GRAY)
    return cv2.resize(grey, (side, side), interpolation=cv2.INTER_AREA)


def _save_buttons(finder: BoardFinder, points: Sequence[Point]) -> str:
    if not (found := finder.look()):
        raise finder.nothing_found()
    anchor = Corners((found.corners[0], found.corners[2]), finder.screen.monitors)
    buttons = {
        name: _marked_button(found, _place(anchor, point)) for name, point in zip(POWERS, points, strict=True)
    }
    calibration.update(lambda old: replace(old, buttons=buttons, anchor=anchor))
    return "Saved the Shuffle and Swap buttons. Leave the window where it is to calibrate the letter keys."


def _save_letters(finder: BoardFinder, points: Sequence[Point]) -> str:
    anchor = calibration.saved().anchor
    if not anchor or anchor.monitors != finder.screen.monitors:
        raise InputError(
            "The letter keys hide the board that they are placed by.", "Calibrate the buttons first."
        )
    keys = {letter: _place(anchor, point) for letter, point in _keyboard(*points).items()}
    calibration.update(lambda old: replace(old, letters=keys))
    return f"Saved the {len(keys)} letter keys."


def _keyboard(a: Point, b: Point, row_end: Point, z: Point) -> dict[str, Point]:
    """Keys in the order of the alphabet, in rows of one length. The last row may be short, and centred."""
    columns = round((row_end.x - a.x) / (b.x - a.x)) + 1 if b.x - a.x >= 5 else 0
    if not 2 <= columns <= len(_KEYS) or (columns < len(_KEYS) and z.y - a.y < 5):
        raise InputError(
            "Those are not A, B, the end of the top row and Z, so nothing is saved.", "Try again."
        )
    last = len(_KEYS) - 1
    last_row = last // columns
    across, down = (row_end.x - a.x) / (columns - 1), (z.y - a.y) / max(1, last_row)

    def key(number: int) -> Point:
        row, column = divmod(number, columns)
        x = z.x - (last - number) * across if row == last_row else a.x + column * across
        return Point(x, a.y + row * down)

    return {letter: key(number) for number, letter in enumerate(_KEYS)}


def _place(anchor: Corners, point: Point) -> Place:
    first, last = anchor.corners
    return 4 * (point.y - first.y) / (last.y - first.y), 4 * (point.x - first.x) / (last.x - first.x)


TARGETS = {
    "buttons": Target("Shuffle and Swap", ("the Shuffle button", "the Swap button"), _save_buttons),
    "letters": Target(
        "the letter keys of a swap",
        ("the A key", "the B key", "the last key of the top row", "the Z key"),
        _save_letters,
    ),
}
