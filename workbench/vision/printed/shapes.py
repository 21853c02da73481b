"""Finding the shapes in a picture that stand out at several levels of brightness, as print does."""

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


def dark_shapes(
    grey: Pixels, levels: Iterable[float], sizes: tuple[float, float], min_height: float, min_levels: int = 1
) -> Shapes:
    """The shapes darker than their ground at `min_levels` levels or more. `sizes` bounds the longer side."""
    smallest, largest = sizes
    found = [np.zeros((0, 8))]
    for level in levels:
        boxes = shape_boxes(_darker(grey, level), min_height)
        centres, sides = boxes[:, :2] + boxes[:, 2:] / 2, boxes[:, 2:].max(axis=1)
        fits = (sides >= smallest) & (sides <= largest)
        found.append(np.column_stack([centres, sides, np.full(len(boxes), level), boxes])[fits])
    steady = [each for each in same_patches(np.vstack(found))[:_MAX_SHAPES] if len(each) >= min_levels]
    middling = np.array([each[each[:, 3].argsort()[len(each) // 2]] for each in steady]).reshape(-1, 8)
    return Shapes(middling[:, 4:].astype(int), middling[:, 3])


def shape_boxes(mask: Pixels, min_height: float) -> NDArray[np.int_]:
    """The box of each shape of this height or more, which is at least 2.

    `connectedComponentsWithStats` is slower.
    """
    # An outline has a point at each end of each row, and a hole's has a negative area.
    outlines = (each for each in cv2.findContoursLinkRuns(mask)[0] if len(each) >= 2 * min_height)
    boxes = [cv2.boundingRect(each) for each in outlines if cv2.contourArea(each, oriented=True) >= 0]
    return np.array([box for box in boxes if box[3] >= min_height], int).reshape(-1, 4)


def ink_of(grey: Pixels, box: Iterable[int], level: float) -> Pixels:
    """One shape alone, without the others that reach into its box."""
    left, top, width, height = box
    mask = _darker(grey[top : top + height, left : left + width], level)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    return 255 * (labels == 1 + stats[1:, 2:4].sum(axis=1).argmax()).astype(np.uint8)


def _darker(grey: Pixels, level: float) -> Pixels:
    return (grey < int(np.ceil(level))).view(np.uint8)
