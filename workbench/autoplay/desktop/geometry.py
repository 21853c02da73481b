"""Places in a picture and places on the desktop, which are different things."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Pixel:
    """A place in a picture. (0, 0) is the middle of its top left pixel."""

    x: float
    y: float


@dataclass(frozen=True)
class Point:
    """A place on the desktop, as the mouse counts. It is negative left of or above the main monitor."""

    x: float
    y: float

    def distance(self, other: "Point") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)


class Region(NamedTuple):
    """A rectangle of the desktop, in points."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, points: Iterable[Point], margin: float = 0) -> "Region":
        xs, ys = zip(*((point.x, point.y) for point in points), strict=True)
        left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
        return cls(left, top, math.ceil(max(xs) + margin) - left + 1, math.ceil(max(ys) + margin) - top + 1)

    @property
    def corners(self) -> list[Point]:
        xs, ys = (self.left, self.left + self.width - 1), (self.top, self.top + self.height - 1)
        return [Point(x, y) for y in ys for x in xs]

    def holds(self, point: Point) -> bool:
        return 0 <= point.x - self.left <= self.width - 1 and 0 <= point.y - self.top <= self.height - 1

    def within(self, other: "Region") -> "Region":
        """The part of this region that is in the other."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right = min(self.left + self.width, other.left + other.width)
        bottom = min(self.top + self.height, other.top + other.height)
        return Region(left, top, max(0, right - left), max(0, bottom - top))


@dataclass(frozen=True, eq=False, repr=False)
class Capture:
    """The RGB pixels of a region. It alone converts between pixels and points."""

    pixels: NDArray[np.uint8]
    region: Region

    @property
    def scale(self) -> float:
        """Pixels to a point. On a Retina display it is 1 or 2, by the version of mss, so it is measured."""
        return float(self.pixels.shape[1] / self.region.width)

    def point(self, pixel: Pixel) -> Point:
        x, y = ((value + 0.5) / self.scale - 0.5 for value in (pixel.x, pixel.y))
        return Point(self.region.left + x, self.region.top + y)

    def pixel(self, point: Point) -> Pixel:
        offsets = point.x - self.region.left, point.y - self.region.top
        return Pixel(*((offset + 0.5) * self.scale - 0.5 for offset in offsets))

    def __repr__(self) -> str:
        height, width = self.pixels.shape[:2]
        return f"<Capture of {width}×{height} pixels at ({self.region.left}, {self.region.top})>"
