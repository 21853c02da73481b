import importlib
import os

import pytest

from workbench.spellcast.compilation import Compilation

MODULE = """
from workbench.core.jit import kernel

@kernel
def double(number):
    return 2 * number

def warm_up():
    double(1)
"""


@pytest.mark.slow
def test_another_process_compiles_and_the_next_run_finds_the_code(tmp_path, monkeypatch):
    (tmp_path / "doubling.py").write_text(MODULE)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    doubling = importlib.import_module("doubling")
    first = Compilation(doubling.warm_up)
    assert (first.begin(), first.begin(), doubling.double.signatures) == (True, False, [])
    first.wait()
    assert not Compilation(doubling.warm_up).begin()
    assert sum(doubling.double.stats.cache_hits.values()) == 1
