"""What the user has marked on the screen, as it is saved."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from workbench.autoplay.desktop import Point, Region
from workbench.core.document import Document

LOOK_SIDE = 16
_FAR = 1e6  # points; no desktop is this large

Place = tuple[float, float]
"""A (row, column) in the board's own cells, which holds when its window is moved or resized."""


class Corners(NamedTuple):
    """The centres of the top left and bottom right tiles, and the monitors that there were."""

    corners: tuple[Point, Point]
    monitors: tuple[Region, ...]
    tile_look: str = ""
    """The colours of the marked board's tiles, in hexadecimal. Older files have none."""


class Button(NamedTuple):
    """`look` is a small grey picture of it, by which a stale place is noticed."""

    place: Place
    look: bytes


@dataclass(frozen=True)
class Calibration:
    boards: dict[str, Corners] = field(default_factory=dict)
    buttons: dict[str, Button] = field(default_factory=dict)
    letters: dict[str, Place] = field(default_factory=dict)
    anchor: Corners | None = None
    """Where the board was when the buttons were marked. The letter keys hide it."""


def saved() -> Calibration:
    return _DOCUMENT.read()


def update(change: Callable[[Calibration], Calibration]) -> None:
    _DOCUMENT.update(change)


def forget(game: str, with_buttons: bool) -> None:
    def without(old: Calibration) -> Calibration:
        others = {name: corners for name, corners in old.boards.items() if name != game}
        return Calibration(others) if with_buttons else replace(old, boards=others)

    update(without)


def _pair(values: Any) -> Place:
    first, second = values
    if not (abs(first) < _FAR and abs(second) < _FAR):
        raise ValueError(values)
    return float(first), float(second)


def _corners(fields: dict[str, Any]) -> Corners:
    first, last = (Point(*_pair(point)) for point in fields["corners"])
    monitors = tuple(Region(*map(int, _pair(sides[:2]) + _pair(sides[2:]))) for sides in fields["monitors"])
    if not on_one_board(first, last, monitors):
        raise ValueError(fields)
    return Corners((first, last), monitors, bytes.fromhex(fields.get("tile_look", "")).hex())


def on_one_board(first: Point, last: Point, monitors: tuple[Region, ...]) -> bool:
    """Whether two points could be the opposite corner tiles of a square board."""
    narrow, wide = sorted((abs(first.x - last.x), abs(first.y - last.y)))
    return narrow >= max(20, 0.7 * wide) and any(m.holds(first) and m.holds(last) for m in monitors)


def _button(fields: dict[str, Any]) -> Button:
    look = bytes.fromhex(fields["look"])
    if len(look) != LOOK_SIDE**2:
        raise ValueError(fields)
    return Button(_pair(fields["place"]), look)


def _parse(fields: dict[str, Any]) -> Calibration:
    return Calibration(
        {game: _corners(marks) for game, marks in fields["boards"].items()},
        {name: _button(button) for name, button in fields["buttons"].items()},
        {letter: _pair(place) for letter, place in fields["letters"].items()},
        _corners(fields["anchor"]) if fields["anchor"] else None,
    )


def _dump(calibration: Calibration) -> dict[str, Any]:
    def corners(marks: Corners) -> dict[str, Any]:
        place = {"corners": [(point.x, point.y) for point in marks.corners], "monitors": marks.monitors}
        return {**place, "tile_look": marks.tile_look} if marks.tile_look else place

    return {
        "boards": {game: corners(marks) for game, marks in calibration.boards.items()},
        "buttons": {
            name: {"place": b.place, "look": b.look.hex()} for name, b in calibration.buttons.items()
        },
        "letters": calibration.letters,
        "anchor": calibration.anchor and corners(calibration.anchor),
    }


_DOCUMENT = Document("calibration.json", Calibration, _parse, _dump)
