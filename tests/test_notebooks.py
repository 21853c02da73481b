"""Every notebook runs with no display and has solutions that pass. In CI, a second run must give the same."""

import os
import re
import shutil
from copy import deepcopy
from itertools import pairwise

import nbformat
import pytest
from jupyter_client import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient

from tests import needs
from tests.lab import FORGET
from workbench.cli.notebooks import START
from workbench.core.storage import bundled

NOTEBOOKS = sorted(bundled("notebooks").glob("*.ipynb"))
WIDGET = "application/vnd.jupyter.widget-view+json"
SOLUTION = re.compile(r"<details>\s*<summary>Solution</summary>.*?```python\n(.*?)```", re.DOTALL)


def solved_exercises(notebook):
    """For each exercise, a cell of its solution and then its self-check."""
    return [
        nbformat.v4.new_code_cell(f"{solution[1]}\n{check.source}")
        for check, folded in pairwise(notebook.cells)
        if (solution := SOLUTION.search(folded.source))
    ]


@pytest.fixture(scope="module")
def kernel():
    """One kernel with no display serves all the notebooks, as starting one takes longer than most of them."""
    manager = AsyncKernelManager()
    environment = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "MPLBACKEND")}
    # Whether a job is long enough for a bar depends on the machine.
    run_sync(manager.start_kernel)(env=environment | {"TQDM_DISABLE": "1"})
    yield manager
    run_sync(manager.shutdown_kernel)(now=True)


def shown(cell):
    """What a reader sees under a cell, less progress bars and the numbers that name widgets."""
    printed = "".join(output.text for output in cell.outputs if output.get("name") == "stdout")
    printed = re.sub(r".*\r(?!\n)", "", printed)  # a bar wipes itself by going back to the start of its line
    data = [output.data for output in cell.outputs if "data" in output]
    still = [part for part in data if WIDGET not in part or "image/png" in part]
    return printed, [{kind: value for kind, value in part.items() if kind != WIDGET} for part in still]


@pytest.mark.notebook
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_it_runs_and_its_solutions_are_right(path, kernel, home, tmp_path):
    """A cell whose output rightly differs from run to run, such as a timing, has the tag `varies`."""
    notebook = nbformat.read(path, as_version=4)
    if "torch" in notebook.metadata.get("needs", []):
        needs.torch()
    folder = shutil.copytree(path.parent, tmp_path / "notebooks")
    first = [cell for cell in notebook.cells if cell.cell_type == "code"]
    second, exercises = deepcopy(first) if os.environ.get("CI") else [], solved_exercises(notebook)
    forget = nbformat.v4.new_code_cell(FORGET.format(home=str(home), folder=str(folder)))
    notebook.cells = [forget, *first, *second, *exercises]

    client = NotebookClient(notebook, km=kernel, timeout=300, store_widget_state=False)
    try:
        client.execute()
    finally:
        client.kc.stop_channels()

    for once, twice in zip(first, second, strict=False):
        if "varies" not in once.metadata.get("tags", []):
            assert shown(once) == shown(twice), f"A second run changes the output of:\n{once.source}"
    verdicts = [shown(cell)[1][-1]["text/plain"] for cell in exercises]
    assert [verdict for verdict in verdicts if not verdict.startswith("✓ Right.")] == []
    assert verdicts or path.name == START


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_it_opens_with_a_question_and_holds_no_widget_state(path):
    notebook = nbformat.read(path, as_version=4)
    assert re.match(r"# .+\?\n", notebook.cells[0].source)
    assert "widgets" not in notebook.metadata
