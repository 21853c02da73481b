"""Seed-and-grow: fitting lattices to spots, which are the centres of squares or of letters.

A seed and two neighbours predict where more spots should be. Those that are there join the lattice, which
is fitted again, with perspective, until no more join.
"""

import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.grid import Cell
from workbench.vision.lattice import Lattice, Points, transform

MIN_SPOTS = 6
_MAX_STEPS = 40
_MAX_ASPECT = 4  # of a cell
_MAX_NEAREST = 8  # from a seed to its nearest neighbour, in sizes of the seed

_Floats = NDArray[np.float64]


class Growth(NamedTuple):
    """How regular one kind of spot is on a board. Lengths are in sizes of the seed.

    Attributes:
        size_ratio: The most that a spot's size differs from the seed's, as the logarithm of their ratio.
        radius: How far from the seed its board can reach.
        steps: The least and the most from one cell to the next.
        cosine: The least cosine between a row or column, and the way to the seed's neighbour in it.
        tolerance: How far a spot may lie from its cell's centre, in pitches.
        max_tries: How many seeds are grown at most.
    """

    size_ratio: float
    radius: float
    steps: tuple[float, float]
    cosine: float
    tolerance: float
    max_tries: int


class Candidate(NamedTuple):
    """A lattice, and the size in pixels of the spot in each cell that has one. Others may be hidden."""

    lattice: Lattice
    seen: dict[Cell, float]

    @property
    def size(self) -> float:
        """The usual size of its spots."""
        return float(np.percentile(list(self.seen.values()), 55))

    @property
    def is_well_filled(self) -> bool:
        return len(self.seen) > max(8, 0.7 * math.prod(self.lattice.shape))

    def scaled(self, factor: float) -> "Candidate":
        """The same, in a copy of the picture that is `factor` times the size."""
        return Candidate(
            self.lattice.scaled(factor), {cell: factor * size for cell, size in self.seen.items()}
        )


def grow_lattices(
    centres: Points, sizes: _Floats, angles: _Floats | None, seeds: Iterable[int], growth: Growth
) -> Iterator[tuple[Candidate, NDArray[np.intp]]]:
    """Each lattice that enough spots lie on, and the indexes of those spots, in the order of its `seen`.

    `angles` has the direction of each spot's row, if a spot shows that. A spot that is on a lattice
    seeds no other.
    """
    is_free, tries = np.ones(len(sizes), bool), 0
    for seed in filter(is_free.__getitem__, seeds):
        is_near = abs(centres - centres[seed]).max(axis=1) < growth.radius * sizes[seed]
        alike = np.flatnonzero(is_near & (abs(np.log(sizes / sizes[seed])) < growth.size_ratio))
        if len(alike) < MIN_SPOTS:
            continue
        angle = None if angles is None else angles[seed]
        guess = _first_guess(centres[seed], sizes[seed], angle, centres[alike], growth)
        if guess is None:
            continue
        homography, members, places = _grow(guess, centres[alike], growth.tolerance)
        (left, top), (columns, rows) = places.min(axis=0), np.ptp(places, axis=0) + 1
        if len(members) >= MIN_SPOTS and min(rows, columns) >= 2:
            members = alike[members]
            is_free[members] = False
            lattice = Lattice((1, 1), homography).part(top, left, (int(rows), int(columns)))
            cells = (Cell(int(y - top), int(x - left)) for x, y in places)
            yield Candidate(lattice, dict(zip(cells, sizes[members], strict=True))), members
        if (tries := tries + 1) == growth.max_tries:
            return


def _first_guess(
    seed: Points, size: float, angle: float | None, centres: Points, growth: Growth
) -> _Floats | None:
    """The homography made by the seed's nearest neighbour in its row, and the nearest in its column."""
    offsets = centres - seed
    distances = np.hypot(*offsets.T)
    distances[(distances < growth.steps[0] * size) | (distances >= growth.steps[1] * size)] = np.inf
    if distances.min() > _MAX_NEAREST * size:
        return None
    if angle is None:
        x, y = offsets[distances.argmin()]
        angle = (math.atan2(y, x) + math.pi / 4) % (math.pi / 2) - math.pi / 4
    steps = []
    for direction in (angle, angle + math.pi / 2):
        along = offsets @ (math.cos(direction), math.sin(direction))
        in_line = np.where(abs(along) > growth.cosine * distances, distances, np.inf)
        if in_line.min() > _MAX_ASPECT * distances.min():
            return None
        steps.append(offsets[in_line.argmin()] * np.sign(along[in_line.argmin()]))
    return np.vstack([np.column_stack([*steps, seed]), (0, 0, 1)])


def _grow(homography: _Floats, centres: Points, tolerance: float) -> tuple[_Floats, Any, Any]:
    """The best homography near a first guess, which of the centres are on it, and their (column, row)."""
    members, places = np.zeros(0, int), np.zeros((1, 2))
    for _ in range(_MAX_STEPS):
        exact = transform(np.linalg.inv(homography), centres)
        rounded = exact.round()
        errors = np.hypot(*(exact - rounded).T)
        gaps, on_it = np.full(len(centres), np.inf), errors < tolerance
        across, down = (abs(rounded[on_it, axis, None] - places[:, axis]) for axis in (0, 1))
        gaps[on_it] = np.maximum(across, down).min(axis=1)
        # A swipe can hide a whole row, so once the neighbours are in, look one cell further.
        for reach in (1, 2):
            fitting = np.flatnonzero((errors < tolerance / reach) & (gaps <= reach) | (gaps <= 1))
            fitting = fitting[errors[fitting].argsort()]
            fitting = fitting[np.unique(rounded[fitting] @ (1, 1000), return_index=True)[1]]
            if len(fitting) > len(members):
                break
        else:
            break
        members, places = fitting, rounded[fitting]
        homography = fit(places, centres[members], homography)
    return homography, members, places


def fit(places: Points, centres: Points, guess: _Floats) -> _Floats:
    """Perspective needs points in three rows and three columns; with fewer, keep parallel lines parallel."""
    if len(places) >= 8 and min(len(set(axis)) for axis in places.T.tolist()) >= 3:
        homography = cv2.findHomography(places, centres)[0]
    else:
        affine, _, rank, _ = np.linalg.lstsq(np.column_stack([places, np.ones(len(places))]), centres)
        homography = np.vstack([affine.T, (0, 0, 1)]) if rank == 3 else guess
    return np.asarray(homography) if homography is not None and np.linalg.det(homography) > 1 else guess
