"""The rules of docs/architecture.md that import-linter can't state."""

import subprocess
import sys

import grimp
import networkx as nx
import pytest

pytestmark = pytest.mark.slow


def test_no_modules_import_each_other_when_they_run():
    found = grimp.build_graph("workbench", exclude_type_checking_imports=True, cache_dir=None)
    imports = nx.DiGraph((a, b) for a in found.modules for b in found.find_modules_directly_imported_by(a))
    assert len(imports) > 100
    assert [circle for circle in nx.strongly_connected_components(imports) if len(circle) > 1] == []


@pytest.mark.parametrize("module", ["workbench", "workbench.cli"])
def test_starting_imports_no_heavy_library(module):
    program = f"import sys, {module}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert module in loaded
    assert not loaded & {"anywidget", "cv2", "matplotlib", "numba", "pandas", "torch"}
