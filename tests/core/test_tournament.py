import pytest

from workbench import InputError
from workbench.core.students import FaultError
from workbench.core.tournament import entrants


def test_a_folder_enters_each_file_and_a_broken_one_fails_alone(tmp_path):
    files = {
        "ann.py": "def helper(): return 'A'\ndef strategy(): return helper()",
        "bo.py": "\ufefffrom workbench.hangman import strategy\r\ndef mine(): return 'B'",
        "cy.py": "def strategy(:",
        "di.py": "def one(): ...\ndef two(): ...",
        "._ann.py": "",
        "notes.txt": "",
    }
    for name, text in files.items():
        (tmp_path / name).write_bytes(text.encode())
    entered = entrants([str(tmp_path), "fixed"])
    assert list(entered) == ["ann", "bo", "cy", "di", "fixed"]
    assert (entered["ann"](), entered["bo"]()) == ("A", "B")
    for name, fault in {"cy": r"SyntaxError.*cy\.py, line 1", "di": "2 functions"}.items():
        with pytest.raises(FaultError, match=fault):
            entered[name]()
    assert list(entrants({"Ann": tmp_path / "ann.py"})) == ["Ann"]


@pytest.mark.parametrize(("name", "cause"), [("", "no Python file"), ("gone.py", "no file or folder")])
def test_a_path_with_no_entry_is_refused(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        entrants(tmp_path / name)
