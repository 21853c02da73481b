import json
import shutil
import zipfile
from pathlib import Path

import pytest

from workbench import InputError
from workbench.core import submissions as module
from workbench.core.submissions import submissions

CODE = "def strategy(pattern, wrong): ..."
NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": [CODE]}], "nbformat": 4})
CLASS = {
    "ada.py": CODE,
    "Bo.ipynb": NOTEBOOK,
    "cy_12_assignsubmission_file_/week 3/mine.py": CODE,
    "cy_12_assignsubmission_file_/week 3/helper.py": "LETTERS = 'ET'",
    "cy_12_assignsubmission_file_/.ipynb_checkpoints/mine.py": CODE,
    "di/old.py": CODE,
    "di/strategy.py": CODE,
    "ed.py": CODE,
    "ed.ipynb": NOTEBOOK,
    "Eve J. Ray - hangman": NOTEBOOK,
    "ezra/one.py": CODE,
    "ezra/two.py": CODE,
    "flo.pdf": "",
    "gus.py.txt": CODE,
    "hal.zip": "no zip",
    "index.html": "",
    "_mine.py": CODE,
    "__MACOSX/._ada.py": "",
}
RUN = {"ada": "ada.py", "Bo": "Bo.ipynb", "cy_12_assignsubmission_file_": "mine.py", "di": "strategy.py"}
RUN |= {"ed": "ed.ipynb", "Eve J. Ray - hangman": "Eve J. Ray - hangman", "gus": "gus.py.txt"}
FAULTS = {"ezra": "one.py, two.py", "flo": "only flo.pdf", "hal": "can't be unpacked"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize("form", ["folder", "zip", "zip of the folder"])
def test_every_student_has_one_submission_and_what_is_left_out_is_named(tmp_path, caplog, form):
    folder = write(tmp_path / "download" / "class", CLASS)
    given = folder.parent if "the folder" in form else folder
    if "zip" in form:
        given = shutil.make_archive(tmp_path / "packed", "zip", given)
    found = submissions(given, "strategy")
    assert [each.student for each in found] == sorted([*RUN, *FAULTS], key=str.lower)
    assert {each.student: each.file.name for each in found if each.file and each.file.exists()} == RUN
    assert all(FAULTS[each.student] in each.fault for each in found if not each.file)
    assert "_mine.py, index.html" in caplog.text


@pytest.mark.parametrize(
    "names",
    [
        ["ada_101_9001_mine.py", "ada_101_9002_helper.py", "bob_LATE_102_9003_mine.py", "cyd_103_text.html"],
        [
            "Week 1_ada_attempt_2026-10-05-14-22-31_mine.py",
            "Week 1_ada_attempt_2026-10-05-14-22-31_helper.py",
            "Week 1_bob_attempt_2026-10-06-09-00-00_mine.py",
            "Week 1_cyd_attempt_2026-10-05-09-00-00.txt",
            "Week 1_bob_attempt_2026-10-05-09-00-00_strategy.py",
        ],
        [
            "ada_1_assignsubmission_file_/mine.py",
            "ada_1_assignsubmission_file_/helper.py",
            "bob_2_assignsubmission_file_mine.py",
            "cyd_3_assignsubmission_onlinetext_/onlinetext.html",
            "ada_1_assignsubmission_onlinetext_/onlinetext.html",
        ],
    ],
    ids=["Canvas", "Blackboard", "Moodle"],
)
def test_a_course_site_s_files_are_grouped_by_student(tmp_path, caplog, names):
    files = {name: CODE * (number in (0, 2)) for number, name in enumerate(names)}
    ada, bo, cy = submissions(write(tmp_path, files), "strategy")
    assert (ada.name, bo.name, cy.name, ada.not_run, caplog.text) == ("ada", "bob", "cyd", ("helper.py",), "")
    assert ada.file.read_text() == bo.file.read_text() == CODE and "no Python file" in cy.fault
    assert (bo.file.name, bo.not_run) == ("mine.py", ()) and "helper" not in ada.student
    assert ada.file.with_name("helper.py").exists()


def test_a_zip_s_top_folder_is_the_class_whatever_its_functions_are_called(tmp_path):
    write(
        tmp_path / "all",
        {"roster.pdf": "", "a/cs_101_2026_ada.py": CODE, "a/cs_101_2026_bo.py": "def guess(): ..."},
    )
    found = submissions(shutil.make_archive(tmp_path / "packed", "zip", tmp_path / "all"), "strategy")
    assert [each.student for each in found] == ["cs_101_2026_ada", "cs_101_2026_bo"]


def test_a_class_of_one_and_a_student_s_own_zip(tmp_path):
    folder = write(tmp_path / "class", {"ada/mine.py": CODE, "ada/helper.py": ""})
    assert [(each.student, each.file.name) for each in submissions(folder, "strategy")] == [
        ("ada", "mine.py")
    ]
    shutil.make_archive(folder / "bo", "zip", folder / "ada")
    (folder / "cy").mkdir()
    _, bo, cy = submissions(folder, "strategy")
    assert (bo.student, bo.file.read_text(), "no Python file" in cy.fault) == ("bo", CODE, True)


def test_what_is_unpacked_goes_with_its_submissions_and_stays_in_its_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as packed:
        packed.writestr("../../ada.py", CODE)
    [ada] = submissions(tmp_path / "class.zip", "strategy")
    file = Path(ada.file)
    assert file.exists() and file.parent.parent.name.startswith("workbench-")
    del ada
    assert not file.exists()


def test_a_zip_that_is_too_large_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "MAX_TEXT_BYTES", 10)
    archive = shutil.make_archive(tmp_path / "packed", "zip", write(tmp_path / "class", {"ada.py": CODE}))
    with pytest.raises(InputError, match=r"packed\.zip is too large"):
        submissions(archive, "strategy")


def test_code_is_found_under_a_short_name_an_earlier_attempt_or_beside_documents(tmp_path):
    files = {
        "li_102_90003_mine.py": CODE,
        "li_102_90004_helper.py": "",
        "W_al_attempt_2026-10-05_mine.py": CODE,
    }
    found = submissions(write(tmp_path / "a", files | {"W_al_attempt_2026-10-06_report.pdf": ""}), "strategy")
    assert [(each.name, each.file.name) for each in found] == [("li", "mine.py"), ("al", "mine.py")]
    archive = shutil.make_archive(
        tmp_path / "c", "zip", write(tmp_path / "b", {"ada/mine.py": CODE, "bo.pdf": ""})
    )
    assert [each.student for each in submissions(archive, "strategy")] == ["ada", "bo"]
