import cv2
import numpy as np
import pytest

from workbench.vision.printed.shapes import shape_boxes


@pytest.mark.parametrize("min_height", [2, 4.5])
@pytest.mark.parametrize("share", [0.3, 0.4, 0.6, 0.9])
def test_shapes_have_the_boxes_that_labelling_pixels_gives(share, min_height):
    mask = (np.random.default_rng(1).random((40, 50)) < share).astype(np.uint8)
    labelled = cv2.connectedComponentsWithStats(mask)[2][1:, :4]
    expected = sorted(labelled[labelled[:, 3] >= min_height].tolist())
    assert expected
    assert sorted(shape_boxes(mask, min_height).tolist()) == expected


def test_a_blank_picture_has_none():
    assert shape_boxes(np.zeros((5, 5), np.uint8), 2).shape == (0, 4)
