import gc
import json
import os
import signal
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from workbench.cli import main
from workbench.core.document import take_damage_reports

pytest_plugins = ["tests.lab", "tests.autoplay.desk"]

GROUPS = ("site", "browser", "notebook")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
os.environ["MPLBACKEND"] = "Agg"
# The workers fill the cores already, and these libraries' idle threads would spin beside them.
os.environ.update(OPENBLAS_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")
gc.set_threshold(100_000)  # the large libraries make each search for garbage slow
# A shell starts a background job with Ctrl-C ignored, and the tests of Ctrl-C would then never end.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty user's folder, so that no test sees or changes the real one."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("WORKBENCH_HOME", str(folder))
    take_damage_reports()  # or a widget would show what an earlier test damaged
    return folder


@pytest.fixture
def student_clock(monkeypatch):
    """Students' functions are timed by its `now`, which only the test moves, so a stall overruns no limit."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("workbench.core.students.time", clock)
    return clock


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Runs `workbench` with some arguments, in this process."""

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return Outcome(code, *capsys.readouterr())

    return run


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """The site's tests, the browser's and the notebooks' each have one worker, so what they need starts once.

    Any other test stays with its file, so that the file's fixtures are made once.
    """
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if "downloaded" in item.fixturenames:
            item.add_marker("site")
        if group := next(filter(item.get_closest_marker, GROUPS), None):
            item.add_marker("slow")
        item.add_marker(pytest.mark.xdist_group(group or item.nodeid.partition("::")[0]))
    items.sort(key=place_in_the_run)
    return (yield)


def place_in_the_run(item):
    """The groups start first, as they take longest."""
    marks = {mark.name for mark in item.iter_markers()}
    return *(group not in marks for group in GROUPS), "ends_kernel" in marks
