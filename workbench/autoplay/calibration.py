"""The places on the screen that the user has calibrated, as `calibration.json` in the user's folder.

| field | holds |
|---|---|
| `version` | 1 |
| `boards` | for each game, `corners` (two `[x, y]`), `monitors` (each a `Region`) and `tile_look` |
| `buttons` | for SpellCast's `shuffle` and `swap`, `place` and `look` |
| `letters` | the `place` of each letter key of a swap |
| `anchor` | the SpellCast board's `corners` and `monitors` when the buttons were calibrated, or null |
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from workbench.autoplay.desktop import Point, Region
from workbench.core.document import Document

LOOK_SIDE = 16
_FAR = 1e6  # points; no desktop is this large

Place = tuple[float, float]
"""A (row, column) in the board's own cells, which holds when its window is moved or resized."""


class Corners(NamedTuple):
    """The centres of the top left and bottom right tiles, and the monitors at the time."""

    first: Point
    last: Point
    monitors: tuple[Region, ...]
    tile_look: str = ""
    """6×6 RGB pixels of a typical tile, in hex. Without it, any board there is played but another game's."""

    @property
    def points(self) -> tuple[Point, Point]:
        return self.first, self.last

    @property
    def fit_a_board(self) -> bool:
        """Whether these could be the opposite corner tiles of a square board, on one monitor."""
        narrow, wide = sorted((abs(self.first.x - self.last.x), abs(self.first.y - self.last.y)))
        on_one_monitor = any(all(map(monitor.holds, self.points)) for monitor in self.monitors)
        return narrow >= max(20, 0.7 * wide) and on_one_monitor


class Button(NamedTuple):
    """A button's place, and a thumbnail of 16×16 grey pixels that shows whether it is still there."""

    place: Place
    look: bytes


@dataclass(frozen=True)
class Calibration:
    boards: dict[str, Corners] = field(default_factory=dict)
    buttons: dict[str, Button] = field(default_factory=dict)
    letters: dict[str, Place] = field(default_factory=dict)
    anchor: Corners | None = None
    """Where the board was when the buttons were calibrated. The letter keys hide it."""


def _pair(values: Any) -> Place:
    first, second = values
    if not (abs(first) < _FAR and abs(second) < _FAR):
        raise ValueError(values)
    return float(first), float(second)


def _corners(fields: dict[str, Any]) -> Corners:
    first, last = (Point(*_pair(point)) for point in fields["corners"])
    monitors = tuple(Region(*map(int, _pair(sides[:2]) + _pair(sides[2:]))) for sides in fields["monitors"])
    corners = Corners(first, last, monitors, bytes.fromhex(fields.get("tile_look", "")).hex())
    if not corners.fit_a_board:
        raise ValueError(fields)
    return corners


def _button(fields: dict[str, Any]) -> Button:
    look = bytes.fromhex(fields["look"])
    if len(look) != LOOK_SIDE**2:
        raise ValueError(fields)
    return Button(_pair(fields["place"]), look)


def _parse(fields: dict[str, Any]) -> Calibration:
    return Calibration(
        {game: _corners(saved) for game, saved in fields["boards"].items()},
        {name: _button(button) for name, button in fields["buttons"].items()},
        {letter: _pair(place) for letter, place in fields["letters"].items()},
        _corners(fields["anchor"]) if fields["anchor"] else None,
    )


def _dump(calibration: Calibration) -> dict[str, Any]:
    def corners(saved: Corners) -> dict[str, Any]:
        place = {"corners": [(point.x, point.y) for point in saved.points], "monitors": saved.monitors}
        return {**place, "tile_look": saved.tile_look} if saved.tile_look else place

    return {
        "boards": {game: corners(saved) for game, saved in calibration.boards.items()},
        "buttons": {
            name: {"place": b.place, "look": b.look.hex()} for name, b in calibration.buttons.items()
        },
        "letters": calibration.letters,
        "anchor": calibration.anchor and corners(calibration.anchor),
    }


CALIBRATION = Document("calibration.json", Calibration, _parse, _dump)
