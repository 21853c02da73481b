import cv2
import numpy as np
import pytest

from workbench.vision.printed.shapes import components


@pytest.mark.parametrize("share", [0.1, 0.4, 0.6, 0.9])
def test_shapes_have_the_boxes_and_areas_that_counting_pixels_gives(share):
    mask = (np.random.default_rng(1).random((40, 50)) < share).astype(np.uint8)
    counted = cv2.connectedComponentsWithStats(mask)[2][1:]
    found = np.column_stack(components(mask, 2))
    assert sorted(found.tolist()) == sorted(counted[counted[:, 4] > 1].tolist())


def test_a_blank_picture_has_none():
    assert components(np.zeros((5, 5), np.uint8), 2)[0].shape == (0, 4)
