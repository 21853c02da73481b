import csv
import shutil
import subprocess
import sys

import nbformat
import pytest

from tests import needs
from tests.test_notebooks import NOTEBOOKS, SOLUTION
from workbench import InputError
from workbench.classroom import handout


@pytest.mark.parametrize("lesson", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_students_copy_has_every_exercise_and_no_solution(lesson, tmp_path):
    original = nbformat.read(lesson, 4)
    solutions = [found[1] for cell in original.cells if (found := SOLUTION.search(cell.source))]
    copy = nbformat.read(handout(lesson.name[:2], tmp_path), 4)
    nbformat.validate(copy)
    text = "\n".join(cell.source for cell in copy.cells)
    assert "Solution" not in text and not any(solution.strip() in text for solution in solutions)
    assert not any(cell.get("outputs") for cell in copy.cells)
    tagged = [cell for cell in copy.cells if "nbgrader" in cell.metadata]
    assert len(tagged) == 2 * len(solutions) > 0
    assert all("..." in cell.source and cell.metadata.nbgrader.solution for cell in tagged[::2])
    assert all("wb.check(" in cell.source and cell.metadata.nbgrader.grade for cell in tagged[1::2])


def test_the_command_never_overwrites_a_changed_file(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("handout", "search").code == cli("handout", "2").code == 0
    [copy] = tmp_path.iterdir()
    copy.write_text("mine")
    assert "there already" in cli("handout", "search").err and copy.read_text() == "mine"
    assert "not a sound notebook" in cli("handout", copy).err
    assert "search, hangman" in cli("handout", "chess").err


def test_no_answer_is_handed_out_by_mistake(tmp_path):
    assert "slipping" not in handout("antonemo", tmp_path).read_text("utf-8")
    with pytest.raises(InputError, match="no exercise"):
        handout(handout("host", tmp_path, nbgrader=True), tmp_path)
    for filled in ("host = max", "host = ...\\ndef host(): 1"):
        (mine := tmp_path / "mine.ipynb").write_text(
            NOTEBOOKS[13].read_text("utf-8").replace("host = ...", filled), "utf-8"
        )
        with pytest.raises(InputError, match="exercise 2 is not left blank"):
            handout(mine, tmp_path)


@pytest.mark.nbgrader
def test_a_lesson_goes_through_nbgrader_and_back(tmp_path):
    needs.module("nbgrader", "`uv run --with nbgrader`")

    def nbgrader(*arguments):
        done = subprocess.run(
            [sys.executable, "-m", "nbgrader", *arguments], cwd=tmp_path, capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode()

    source = handout("host", tmp_path / "source" / "evil", nbgrader=True)
    nbgrader("generate_assignment", "evil")
    released = tmp_path / "release" / "evil" / source.name
    assert "def host" in source.read_text("utf-8") and "def host" not in released.read_text("utf-8")

    wrong = nbformat.read(handout("host", tmp_path), 4)
    for cell in wrong.cells:
        cell.source = cell.source.replace("host = ...", "host = careless")
        cell.source = cell.source.replace("answer = ...", "answer = ['BE', 'ME', 'GO']")
    nbformat.write(wrong, tmp_path / "wrong.ipynb")
    for student, work in {"solved": source, "blank": released, "wrong": tmp_path / "wrong.ipynb"}.items():
        (folder := tmp_path / "submitted" / student / "evil").mkdir(parents=True)
        shutil.copy(work, folder / source.name)
    nbgrader("autograde", "evil")
    nbgrader("export")
    rows = csv.DictReader((tmp_path / "grades.csv").read_text().splitlines())
    assert {row["student_id"]: float(row["score"]) for row in rows} == {"solved": 3, "blank": 0, "wrong": 1}
