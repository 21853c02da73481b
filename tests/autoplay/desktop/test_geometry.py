import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.autoplay.desktop import Capture, Pixel, Point, Region


def blank(region, scale):
    return Capture(np.zeros((round(region.height * scale), round(region.width * scale), 3), np.uint8), region)


@pytest.mark.parametrize(
    ("region", "scale", "pixel", "point"),
    [
        (Region(0, 0, 200, 100), 1, Pixel(30, 40), Point(30, 40)),
        (Region(0, 0, 200, 100), 2, Pixel(60.5, 80.5), Point(30, 40)),
        (Region(-200, -100, 200, 100), 2, Pixel(60.5, 80.5), Point(-170, -60)),
        (Region(1920, 0, 200, 100), 1.5, Pixel(149.5, 74.5), Point(2019.5, 49.5)),
    ],
)
def test_a_pixel_becomes_the_point_under_it(region, scale, pixel, point):
    assert blank(region, scale).point(pixel) == point


@given(st.integers(-5000, 5000), st.sampled_from([1, 1.25, 1.5, 2, 3]), st.floats(0, 99), st.floats(0, 99))
def test_the_conversion_goes_both_ways(origin, scale, x, y):
    capture, point = blank(Region(origin, -origin, 100, 100), scale), Point(origin + x, y - origin)
    assert capture.point(capture.pixel(point)).distance(point) < 1e-6


def test_a_pixel_is_never_a_point():
    assert Pixel(1, 2) != Point(1, 2)


def test_regions():
    region = Region.around([Point(-10.5, 5), Point(10, 20)], 2)
    assert region == Region(-13, 3, 26, 20)
    assert all(map(region.holds, region.corners)) and not region.holds(Point(13, 5))
    assert region.within(Region(0, 0, 100, 10)) == Region(0, 3, 13, 7)
    assert region.within(Region(500, 0, 100, 10)).width == 0
