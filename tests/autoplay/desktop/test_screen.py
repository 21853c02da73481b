import os
import sys

import pytest

from tests.autoplay.desk import PLAIN, RETINA
from workbench.autoplay.desktop import Region, Screen, capture, why_no_screen


@pytest.mark.parametrize(
    ("platform", "environment", "reason"),
    [
        ("linux", {}, "no display"),
        ("linux", {"DISPLAY": ":0"}, None),
        ("linux", {"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, "Wayland"),
        ("linux", {"JUPYTERHUB_USER": "a"}, "another computer"),
        ("linux", {"SSH_CONNECTION": "a", "DISPLAY": "localhost:10.0"}, "another computer"),
        ("linux", {"SSH_CONNECTION": "a", "DISPLAY": ":1"}, None),
        ("darwin", {}, None),
        ("darwin", {"SSH_CONNECTION": "a"}, "another computer"),
        ("win32", {}, None),
    ],
)
def test_it_says_why_there_is_no_screen(monkeypatch, platform, environment, reason):
    with monkeypatch.context() as patched:
        patched.setattr(os, "environ", environment)
        patched.setattr(sys, "platform", platform)
        said = why_no_screen()
    assert (reason in said.cause and "paste" in said.way_out) if reason else said is None


def test_each_monitor_has_its_own_scale_and_pixels_are_rgb(desk):
    desk.area(-700, -120, 1, 1)[:] = (250, 20, 30)
    plain, retina = capture()
    assert [(shot.region, shot.scale) for shot in (plain, retina)] == [(PLAIN, 1), (RETINA, 2)]
    assert retina.pixels[0, 0].tolist() == [250, 20, 30]


def test_a_region_across_two_monitors_is_cut_to_the_one_that_holds_most(desk):
    with Screen() as screen:
        assert screen.grab(Region(-80, 10, 100, 50)).region == Region(-80, 10, 80, 50)
