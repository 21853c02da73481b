"""How long a class of a hundred takes to grade, with its pages of feedback, in seconds on the clock.

Of every twenty entries, twelve are the lesson's notebook with its solutions, five a script of those, two a
notebook with no answers, and one a script that never ends.

Run: python benchmarks/grading.py [ASSIGNMENT...]
"""

import json
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

from workbench import classroom
from workbench.classroom.assignments import ASSIGNMENTS

STUDENTS = 100


def make_class(assignment: str, folder: Path) -> Path:
    solved = classroom.handout(assignment, folder, nbgrader=True)
    cells = [cell for cell in json.loads(solved.read_bytes())["cells"] if cell["cell_type"] == "code"]
    code = "\n".join("".join(cell["source"]) for cell in cells)
    kept = r"(?m)^(?:from |import |def |words = |ORDER = ).*\n(?:(?: .*)?\n)*"
    (script := folder / "script.py").write_text("".join(re.findall(kept, code + "\n")), "utf-8")
    (endless := folder / "endless.py").write_text(
        f"def {ASSIGNMENTS[assignment].function}(*_):\n  while 1: pass"
    )
    kinds = [*[solved] * 12, *[script] * 5, *[classroom.handout(assignment, folder)] * 2, endless]
    (entries := folder / "entries").mkdir()
    for number in range(STUDENTS):
        kind = kinds[number % len(kinds)]
        shutil.copy(kind, entries / f"student {number:03}{kind.suffix}")
    return entries


if __name__ == "__main__":
    for assignment in sys.argv[1:] or ASSIGNMENTS:
        with tempfile.TemporaryDirectory() as scratch:
            entries, start = make_class(assignment, Path(scratch)), time.perf_counter()
            grades = classroom.grade(assignment, entries)
            grades.save_feedback(Path(scratch, "feedback"))
            print(f"{grades!r} in {time.perf_counter() - start:.0f} s", flush=True)
