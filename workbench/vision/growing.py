"""Growing a lattice from a first guess, over the centres of squares or of letters."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.grid import Cell
from workbench.vision.lattice import Lattice, Points, transform

_MAX_STEPS = 40


class Candidate(NamedTuple):
    """A lattice, and the cells of it in which a square or a letter was seen. Others may be hidden."""

    lattice: Lattice
    seen: list[Cell]

    @classmethod
    def at(cls, homography: NDArray[np.float64], places: Points) -> "Candidate":
        """The smallest lattice that holds these (column, row) places."""
        (left, top), (columns, rows) = places.min(axis=0), np.ptp(places, axis=0) + 1
        lattice = Lattice((1, 1), homography).part(top, left, (int(rows), int(columns)))
        return cls(lattice, [Cell(int(y - top), int(x - left)) for x, y in places])


def grow(
    homography: NDArray[np.float64], centres: Points, tolerance: float
) -> tuple[NDArray[np.float64], Any, Any]:
    """The best lattice near a first guess, which of the centres are on it, and their (column, row).

    A centre is on the lattice if it lies within `tolerance` pitches of a cell's.
    """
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


def fit(places: Points, centres: Points, guess: NDArray[np.float64]) -> NDArray[np.float64]:
    """Perspective needs points in three rows and three columns; with fewer, keep parallel lines parallel."""
    if len(places) >= 8 and min(len(set(axis)) for axis in places.T.tolist()) >= 3:
        homography = cv2.findHomography(places, centres)[0]
    else:
        affine, _, rank, _ = np.linalg.lstsq(np.column_stack([places, np.ones(len(places))]), centres)
        homography = np.vstack([affine.T, (0, 0, 1)]) if rank == 3 else guess
    return np.asarray(homography) if homography is not None and np.linalg.det(homography) > 1 else guess
