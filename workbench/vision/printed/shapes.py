"""Finding the shapes in a picture that stand out at several levels of brightness, as print does."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from workbench.vision.questions import Pixels
from workbench.vision.squares import same_patches

_MAX_SHAPES = 1_500


class Shapes(NamedTuple):
    """Dark shapes: each one's box (left, top, width, height), and the level that parts it from its ground."""

    boxes: NDArray[np.int_]
    levels: NDArray[np.float64]

    @property
    def centres(self) -> NDArray[np.float64]:
        return self.boxes[:, :2] + (self.boxes[:, 2:] - 1) / 2

    @property
    def sizes(self) -> NDArray[np.int_]:
        return self.boxes[:, 2:].max(axis=1)

    @property
    def are_bars(self) -> NDArray[np.bool_]:
        return self.boxes[:, 2:].min(axis=1) < 0.35 * self.sizes

    def only(self, chosen: Any) -> "Shapes":
        return Shapes(self.boxes[chosen], self.levels[chosen])

    def gaps(self) -> NDArray[np.int_]:
        """For each two shapes, the room between their boxes, across and down. An overlap is negative."""
        starts = self.boxes[:, :2].astype(np.int16)
        ends = starts + self.boxes[:, 2:].astype(np.int16)
        return np.maximum(starts[:, None], starts) - np.minimum(ends[:, None], ends)


def dark_shapes(grey: Pixels, levels: Iterable[float], sizes: tuple[float, float], min_levels: int) -> Shapes:
    """The shapes within these sizes that are darker than their ground at `min_levels` levels or more."""
    smallest, largest = sizes
    found = [np.zeros((0, 8))]
    for level in levels:
        boxes, areas = components(_darker(grey, level), smallest)
        sides = boxes[:, 2:].max(axis=1)
        fits = (sides >= smallest) & (sides <= largest) & (areas > 0.08 * boxes[:, 2] * boxes[:, 3])
        centres = boxes[:, :2] + boxes[:, 2:] / 2
        found.append(np.column_stack([centres, sides, np.full(len(boxes), level), boxes])[fits])
    steady = [each for each in same_patches(np.vstack(found))[:_MAX_SHAPES] if len(each) >= min_levels]
    middling = np.array([each[each[:, 3].argsort()[len(each) // 2]] for each in steady]).reshape(-1, 8)
    return Shapes(middling[:, 4:].astype(int), middling[:, 3])


def components(mask: Pixels, smallest: float) -> tuple[NDArray[np.int_], NDArray[np.float64]]:
    """Each shape's box and area, ignoring specks and pinholes. `connectedComponentsWithStats` is slower."""
    contours, tree = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    boxes, areas = {}, defaultdict[int, float](float)
    for number, contour in enumerate(contours):
        if len(contour) >= 2 * (smallest - 1):  # there and back
            around = int(tree[0, number, 3])  # the shape that this is a hole in, or -1
            # Pick's theorem, as a contour runs through its pixels' middles. The area's sign tells a hole.
            inside = len(contour) / 2 - cv2.contourArea(contour, True)
            if around < 0:
                boxes[number] = cv2.boundingRect(contour)
                areas[number] += inside + 1
            else:
                areas[around] += inside - 1
    return np.array([*boxes.values()], int).reshape(-1, 4), np.array([areas[number] for number in boxes])


def ink_of(grey: Pixels, box: Iterable[int], level: float) -> Pixels:
    """One shape alone, without the others that reach into its box."""
    left, top, width, height = box
    mask = _darker(grey[top : top + height, left : left + width], level)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    return 255 * (labels == 1 + stats[1:, 2:4].sum(axis=1).argmax()).astype(np.uint8)


def _darker(grey: Pixels, level: float) -> Pixels:
    return (grey < int(np.ceil(level))).view(np.uint8)
