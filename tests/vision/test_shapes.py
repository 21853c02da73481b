from itertools import product

import cv2
import numpy as np
import pytest

from workbench.vision.printed.shapes import shape_boxes


@pytest.mark.parametrize(("share", "min_height"), [(0.1, 2), *product([0.3, 0.4, 0.6, 0.9], [2, 4.5])])
def test_shapes_have_the_boxes_that_labelling_pixels_gives(share, min_height):
    mask = (np.random.default_rng(1).random((40, 50)) < share).astype(np.uint8)
    labelled = cv2.connectedComponentsWithStats(mask)[2][1:, :4]
    expected = sorted(labelled[labelled[:, 3] >= min_height].tolist())
    assert expected
    assert sorted(shape_boxes(mask, min_height).tolist()) == expected


def test_a_blank_picture_has_none():
    assert shape_boxes(np.zeros((5, 5), np.uint8), 2).shape == (0, 4)
