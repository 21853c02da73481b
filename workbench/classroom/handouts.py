"""The students' copy of a lesson, and the copy that nbgrader makes its own from.

An exercise is three cells in a row: the answer, its self-check, and the folded solution.
"""

import re
from pathlib import Path
from typing import Any

from workbench.classroom.assignments import ASSIGNMENTS
from workbench.core.errors import InputError
from workbench.core.storage import StrPath, as_path, bundled, read_text, write_atomically

_SOLUTION = re.compile(r"<details>\s*<summary>Solution</summary>(?:.*?```python\n(.*?)```)?", re.DOTALL)


def handout(lesson: StrPath, path: StrPath | None = None, *, nbgrader: bool = False) -> Path:
    """Save the students' copy of a lesson, with no solutions and no outputs, and give its path.

    Its cells are tagged as nbgrader expects, with a point for each self-check. Cells with the tag `solution`
    are left out too.

    Args:
        lesson: An assignment's name, as for `grade`; a notebook's number, such as "07"; or your own notebook.
        path: The file to write, or its folder. A file that is there is never overwritten.
        nbgrader: Save the copy for nbgrader's `source` folder instead, with the solutions between its marks.

    Examples:
        >>> wb.classroom.handout("hangman").name
        '06-hangman-students.ipynb'
    """
    import nbformat

    source = _lesson_file(lesson)
    notebook = read_notebook(source)
    cells = list(notebook.cells)
    folded = {n: found[1] or "" for n, cell in enumerate(cells) if (found := _SOLUTION.search(cell.source))}
    if not folded:
        way_out = "Each needs three cells in a row: its answer, its check, and its folded solution."
        raise InputError(f"{source} has no exercise.", way_out)
    for exercise, (number, solution) in enumerate(folded.items(), 1):
        answer, check = cells[max(number - 2, 0)], cells[max(number - 1, 0)]
        blank = re.search(r"(?m)^(\w+) = \.\.\.", answer.source)
        if not blank or len(re.findall(rf"(?m)^(def )?{blank[1]}\b", answer.source)) > 1:
            cause = f"In {source}, the answer to exercise {exercise} is not left blank."
            raise InputError(cause, "Write such as `answer = ...`, two cells above its folded solution.")
        _tag(answer, f"answer-{exercise}", solution=True, grade=False, locked=False)
        _tag(check, f"check-{exercise}", solution=False, grade=True, locked=True, points=1)
        answer.source += f"\n### BEGIN SOLUTION\n{solution}### END SOLUTION" * nbgrader
    notebook.cells = [cell for n, cell in enumerate(cells) if n not in folded and not _is_left_out(cell)]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    notebook.metadata.pop("widgets", None)
    return _save(
        nbformat.writes(notebook) + "\n", path, f"{source.stem}{'' if nbgrader else '-students'}.ipynb"
    )


def read_notebook(file: Path) -> Any:
    import nbformat

    try:
        notebook = nbformat.reads(read_text(file), as_version=4)
        iter(notebook.cells)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise InputError(f"{file} is not a sound notebook.", "Save it again.") from None
    return notebook


def _lesson_file(lesson: StrPath) -> Path:
    if (own := as_path(lesson)).is_file():
        return own
    name = ASSIGNMENTS[str(lesson)].lesson if str(lesson) in ASSIGNMENTS else str(lesson)
    for shipped in bundled("notebooks").glob("*.ipynb"):
        if name.zfill(2) in (shipped.name, shipped.stem, shipped.name[:2]):
            return shipped
    way_out = f"Choose from {', '.join(ASSIGNMENTS)}, or give a notebook's number or file."
    raise InputError(f"There is no lesson {str(lesson)!r}.", way_out)


def _is_left_out(cell: Any) -> bool:
    """One that gives an answer away, or that links to a notebook which the class won't have."""
    return "solution" in cell.metadata.get("tags", ()) or cell.source.startswith("Next: [")


def _tag(cell: Any, name: str, **kind: object) -> None:
    cell.metadata["nbgrader"] = {"schema_version": 3, "grade_id": name, "task": False, **kind}


def _save(text: str, path: StrPath | None, name: str) -> Path:
    file = as_path(path or ".")
    file = file if file.suffix == ".ipynb" else file / name
    if file.exists() and read_text(file) != text:
        raise InputError(f"{file} is there already, and is not the same.", "Delete it, or name another file.")
    return write_atomically(file, text)
