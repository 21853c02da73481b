import sys
import threading

import pytest

from workbench import InputError
from workbench.core.students import FaultError, attempt, supervised, watch
from workbench.core.tournament import entrants


def watched(function, **options):
    return watch(function, record=int, **{"most_steps": 5} | options)


def test_steps_and_the_result_are_kept():
    def sound(show):
        show("1"), show("2")
        return "done"

    run = watched(sound)
    assert (run.steps, run.result, run.fault) == ([1, 2], "done", "")


def test_a_crash_keeps_the_steps_and_names_the_line():
    def crashes(show):
        show("1")
        return [][3]

    run = watched(crashes)
    assert run.steps == [1]
    assert run.fault.endswith("`return [][3]`: IndexError: list index out of range.")


@pytest.mark.parametrize(
    ("function", "fault"),
    [(lambda show: sys.exit(), "SystemExit"), (lambda: None, "takes 0 positional arguments")],
)
def test_leaving_and_a_wrong_signature_are_faults(function, fault):
    assert fault in watched(function).fault


def test_a_loop_is_ended_even_if_it_catches_errors():
    threads = []

    def spins(show):
        threads.append(threading.current_thread())
        while True:
            try:
                sum(range(50))
            except Exception:
                continue

    assert "did not return within 0.05 s" in watched(spins, seconds=0.05).fault
    threads[0].join(30)
    assert not threads[0].is_alive()


def test_a_function_that_waits_is_left_behind():
    release = threading.Event()
    assert "did not return" in watched(lambda show: release.wait(), seconds=0.05).fault
    release.set()


def test_an_interrupt_passes_through_and_ends_the_work():
    def spin():
        while True:
            pass

    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        supervised(lambda: attempt(spin), tick=interrupt)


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
