import json
import os
import signal
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from workbench.cli import main
from workbench.core.document import take_damage_reports

pytest_plugins = ["tests.lab", "tests.autoplay.desk"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
os.environ["MPLBACKEND"] = "Agg"
# A shell starts a background job with Ctrl-C ignored, and the tests of Ctrl-C would then never end.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty user's folder, so that no test sees or changes the real one."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("WORKBENCH_HOME", str(folder))
    take_damage_reports()  # or a widget would show what an earlier test damaged
    return folder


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
    for item in items:
        if "browser" in item.fixturenames or item.get_closest_marker("notebook"):
            item.add_marker("slow")
    return (yield)
