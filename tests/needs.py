"""What some tests need. A user's machine may lack it; CI may not."""

import os
import shutil
from importlib.util import find_spec

import pytest


def lacking(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)


def program(*names):
    """The path of the first of these programs that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"{names[0]} is not on the PATH")


def chromium():
    return os.environ.get("CHROMIUM") or program("chromium", "chromium-browser", "google-chrome")


def module(name, source="the `dev` group"):
    if not find_spec(name):
        lacking(f"{name} is not installed: it comes with {source}")


def torch():
    module("torch", "the `train` extra")
