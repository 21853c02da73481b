"""A make-believe desktop, in the place of mss and pyautogui, that shows drawn boards."""

import io
import time
from contextlib import nullcontext
from functools import lru_cache
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from PIL import Image

from workbench.autoplay.calibrator import target_named
from workbench.autoplay.desktop import Point, Region, clock, hand, macos, mouse, screen, x11
from workbench.autoplay.finder import looking_for
from workbench.autoplay.session import Session
from workbench.grid import Cell
from workbench.grid.draw.board import draw_board, tile_centre

PLAIN, RETINA = Region(0, 0, 640, 560), Region(-700, -120, 700, 640)
SCALES = {PLAIN: 1, RETINA: 2}
PITCH = 64


def drawn(board, scale, **options):
    return _drawn(board, board.game, scale, **options)


@lru_cache
def _drawn(board, _game, scale, **options):
    """The game is part of the key, since two games' boards of the same letters are equal."""
    png = draw_board(board, pitch=PITCH, **{"own_mark": False} | options).to_png(scale)
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


class Desk:
    """Two monitors, one of them Retina and at a negative origin. `swipes` holds the points of each drag."""

    def __init__(self):
        self.scales = dict(SCALES)
        self.pointer, self.held, self.swipes = Point(300, 540), False, []
        self.on_release = lambda: None
        self.on_drag = lambda: None
        self.time = 0.0
        self.clear()

    def clear(self):
        self.pixels = {m: np.full((m.height * s, m.width * s, 3), 255, np.uint8) for m, s in SCALES.items()}

    def show(self, board, left=-600, top=-60, brightness=1.0, **options):
        self.board, self.origin = board, Point(left, top)
        monitor = RETINA if left < 0 else PLAIN
        pixels = drawn(board, SCALES[monitor], **options)
        self.area(left, top, *(side / SCALES[monitor] for side in pixels.shape[1::-1]))[:] = (
            pixels * brightness
        )

    def area(self, left, top, width, height):
        monitor = RETINA if left < 0 else PLAIN
        x, y, w, h = (
            round(v * SCALES[monitor]) for v in (left - monitor.left, top - monitor.top, width, height)
        )
        return self.pixels[monitor][y : y + h, x : x + w]

    def paint(self, place, height, width, colour):
        """A box around a (row, column) of the board, measured in cells."""
        centre = self.point(place)
        self.area(centre.x - width * PITCH / 2, centre.y - height * PITCH / 2, width * PITCH, height * PITCH)[
            :
        ] = colour

    def point(self, place):
        x, y = tile_centre(place, PITCH)
        return Point(self.origin.x + x, self.origin.y + y)

    def place(self, point):
        first = self.point((0, 0))
        return (point.y - first.y) / PITCH, (point.x - first.x) / PITCH

    def path(self, swipe):
        places = np.array([self.place(point) for point in swipe])
        assert abs(places - places.round()).max() < 0.15, "a point is not in the middle of a tile"
        return tuple(Cell(*map(int, place)) for place in places.round())

    @property
    def words(self):
        return [self.board.spell(self.path(swipe)) for swipe in self.swipes]

    def light_swipes(self):
        """From now on, show each swipe while the button is held, as a game does."""
        self.on_drag = lambda: self.paint(self.place(self.pointer), 0.3, 0.3, (255, 255, 255))
        self.on_release = lambda: self.show(self.board, self.origin.x, self.origin.y)

    def calibrate(self, game, target, places):
        """Calibrate at these (row, column)s of the board, and give the message."""
        with looking_for(game, Session()) as finder:
            return target_named(game, target).save(finder, list(map(self.point, places)))

    def sleep(self, seconds):
        self.time += seconds + 1e-9  # or a wait for a rounding error would never end
        time.sleep(0)

    # What mss has.

    @property
    def monitors(self):
        return [{}, *(monitor._asdict() for monitor in self.scales)]

    def grab(self, region):
        rgb = self.area(**region)
        raw = cv2.cvtColor(np.ascontiguousarray(rgb), cv2.COLOR_RGB2BGRA).tobytes()
        return SimpleNamespace(raw=raw, height=rgb.shape[0], width=rgb.shape[1])

    def close(self):
        pass

    # What pyautogui has.

    def position(self):
        return self.pointer.x, self.pointer.y

    def mouseDown(self, x, y, **_):
        self.pointer, self.held = Point(x, y), True
        self.swipes.append([self.pointer])

    def dragTo(self, x, y, mouseDownUp, **_):
        assert self.held and not mouseDownUp
        self.pointer = Point(x, y)
        self.swipes[-1].append(self.pointer)
        self.on_drag()

    def mouseUp(self, **_):
        self.held = False
        self.on_release()


@pytest.fixture
def desk(monkeypatch):
    """Only sleeping takes time on its clock, and the system is taken for X11 whatever it is."""
    desk = Desk()
    monkeypatch.setenv("DISPLAY", ":desk")
    monkeypatch.setattr("mss.MSS", lambda: desk, raising=False)
    monkeypatch.setattr(mouse, "_pyautogui", lambda: (desk, ":desk"))
    monkeypatch.setattr(screen, "why_no_screen", lambda: None)
    monkeypatch.setattr(macos, "applies", lambda: False)
    monkeypatch.setattr(x11, "applies", lambda: True)
    monkeypatch.setattr(x11, "focus", lambda point: None)
    monkeypatch.setattr(hand, "on_escape", lambda brake: nullcontext())
    monkeypatch.setattr(clock, "now", lambda: desk.time)
    monkeypatch.setattr(clock, "sleep", desk.sleep)
    yield desk
    assert not desk.held
