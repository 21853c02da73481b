"""The search stepper: the time to open a run, and the time and size of its saved page.

python benchmarks/search_stepper.py

Times are CPU time, of one core.
"""

import tempfile
import time
from pathlib import Path

import workbench as wb
from workbench.ui.table import Table

RUNS = {
    "4x4": ("dtio fors npat lfin", True),
    "the richest 5x5": ("ligdr manes ietil dsrac sepes", True),
    "4x4, no pruning": ("dtio fors npat lfin", False),
}


def main() -> None:
    wb.SearchStepper()  # loads the lexicon
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name, (board, prune) in RUNS.items():
            start = time.process_time()
            stepper = wb.SearchStepper(board, prune=prune)
            opened = time.process_time()
            page = stepper.save_html(Path(folder) / "run.html", stop=50_000)
            saved, megabytes = time.process_time(), page.stat().st_size / 1e6
            rows.append((name, min(50_000, len(stepper.steps)), opened - start, saved - opened, megabytes))
    print(Table(["run", "steps saved", "seconds to open", "seconds to save", "MB"], rows).to_text())


if __name__ == "__main__":
    main()
