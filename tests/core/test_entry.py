import json
import os
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from workbench import Lexicon
from workbench.core import child
from workbench.core.entry import Entry
from workbench.core.students import FaultError, OverrunError, Show, supervised, watch
from workbench.core.submissions import Submission

pytestmark = pytest.mark.slow


@pytest.fixture
def entry(tmp_path):
    made = []

    def of(code, name="ada.py", **limits):
        (tmp_path / name).write_bytes(code if isinstance(code, bytes) else code.encode())
        made.append(Entry(Submission("ada", tmp_path / name), "answer", **limits))
        return made[-1]

    yield of
    for each in made:
        each.close()


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": code} for code in cells]})


def is_gone(pid):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


def test_it_keeps_its_state_and_finds_what_lies_beside_it(entry, tmp_path, capsys):
    (tmp_path / "helper.py").write_text("STEP = int(open('step.txt').read())")
    (tmp_path / "step.txt").write_text("2")
    (tmp_path / "json.py").write_text("raise SystemExit('a student of this name hides no library')")
    code = "import json, helper\ntotal = 0\ndef answer(n):\n    global total\n    total += n * helper.STEP\n"
    code += "    print('é\\x1b[2J')\n    return total\nif __name__ == '__main__':\n    input()\n"
    with closing(entry(code.encode("utf-16"))) as answer:
        assert (answer(1), answer(5)) == (2, 12)
    assert capsys.readouterr().out == "é\\x1b[2J\n" * 2
    assert not (tmp_path / "__pycache__").exists()


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("return sum(__import__('itertools').count())", "did not return within 0.3 s"),
        ("while True:\n        try: pass\n        except: pass", "did not return"),
        ("__import__('time').sleep(600)", "did not return"),
        ("os.system('sleep 600 &') if os.name == 'posix' else 0; os._exit(0)", "ended its own process"),
        ("__import__('ctypes').string_at(0)", "crashed Python|access violation"),
    ],
    ids=["C", "bare except", "sleep", "exit", "crash"],
)
def test_whatever_it_does_it_is_stopped(entry, body, fault):
    answer = entry(
        f"import os\ndef answer(first):\n    if first: return os.getpid()\n    {body}", seconds=0.3
    )
    pid = answer(True)
    with pytest.raises(FaultError, match=fault):
        answer(False)
    answer.close()
    assert is_gone(pid)


@pytest.mark.parametrize(
    ("body", "fault"),
    [("kept.append(b'x' * 10**6); time.sleep(0.001)", "MB of memory"), ("print('x' * 9999)", "printed over")],
)
def test_memory_and_printing_have_limits(entry, monkeypatch, body, fault):
    monkeypatch.setattr(child, "MAX_MEMORY", 100 * 2**20)
    answer = entry(f"import time\nkept = []\ndef answer():\n    while True: {body}", seconds=100, echo=False)
    with pytest.raises(OverrunError, match=fault):
        answer()
    assert answer.has_overrun and len(answer.printed) < 2 * child.KEPT_PRINTED


def test_a_call_returns_with_its_prints_however_slowly_they_are_read(entry, monkeypatch, capsys):
    read = os.read
    monkeypatch.setattr(os, "read", lambda *arguments: (read(*arguments), time.sleep(0.1))[0])
    answer = entry("def answer(n): print(n, end=chr(0))")
    for n in range(3):
        answer(n)
        assert capsys.readouterr().out == f"{n}\\x00"


def test_quick_calls_add_up_to_the_limit_for_all(entry):
    answer = entry("def answer(): return sum(range(100_000))", in_all=0.5)
    with pytest.raises(OverrunError, match=r"0\.5 s in all"):
        while answer():
            pass


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("def answer(): ...\nname = input('Who?')", r"line 2, `name = input.*Nobody is there"),
        ("import sys\ndef answer(): return sys.stdin.readline()[0]", "line 2.*IndexError"),
        ("def answer(:", r"SyntaxError.*ada\.py, line 1"),
        ("def one(): ...\ndef two(): ...", "2 functions"),
        ("def answer(): ...\nassert answer()", "line 2.*__main__"),
        ("def answer(): return lambda: 1", "no answer"),
        ("class Mine: ...\ndef answer(): return [Mine()]", "its own class"),
    ],
)
def test_a_fault_says_what_to_mend(entry, code, fault):
    with pytest.raises(FaultError, match=fault):
        entry(code)()


def test_a_function_of_another_name_is_known_by_its_arguments(entry):
    assert entry("def double(n): return 2 * n\ndef mine(a, b): yield double(a + b)")(1, 2) == [6]


def test_a_notebook_is_run_without_its_trials_and_pictures(entry):
    cells = [
        "%pip install nothing\nimport workbench as wb\n%time BASE, table = 7, {}\n! dir\nsorted?",
        "def put(n): table[n] = int(n**0.5)\ndef fill(m): return [put(n) for n in range(m)]\nx = fill(5)",
        "words = wb.Lexicon(['a'])\nif __name__ == '__main__' and words: table[9] = 3",
        " table[1 / 0] = 1",
        "def answer(n):\n    return BASE // table[n]\nanswer = ...",
        "%%writefile old.py\ndef answer(n): return 0",
        "def play():\n    while answer(9): pass\nprint(play())",
        "slow = wb.survey(10**7, seed=BASE)\nslow.plot()",
        "def broken(:",
    ]
    answer = entry(notebook(*cells), "ada.ipynb")
    assert (answer(9), answer(4)) == (2, 3)
    assert len(answer.notes) == 2 and "cell 9" in answer.notes[0] and "line 1 of cell 4" in answer.notes[1]
    with pytest.raises(FaultError, match="line 2 of cell 5"):
        answer(0)


def test_a_notebook_s_endless_statement_is_passed_over(entry, monkeypatch):
    monkeypatch.setattr("workbench.core.entry._SECONDS_TO_LOAD", 0)
    answer = entry(
        notebook("def answer(): return kept", "kept = 1\nwhile kept: pass"), "ada.ipynb", seconds=0.5
    )
    assert answer() == 1 and not answer.has_overrun and "line 2 of cell 2" in answer.notes[0]


@pytest.mark.parametrize(
    ("cells", "fault"),
    [
        (["def example(): ...", "answer = ..."], "still has"),
        (["def answer(): ...", "def answer()"], "SyntaxError"),
    ],
)
def test_neither_an_example_nor_an_earlier_draft_is_taken_for_the_answer(entry, cells, fault):
    with pytest.raises(FaultError, match=fault):
        entry(notebook(*cells), "ada.ipynb")()


def test_a_notebook_s_broken_draft_and_endless_trials_spoil_nothing(entry, monkeypatch):
    monkeypatch.setattr("workbench.core.entry._SECONDS_TO_LOAD", 0)
    setup = "import workbench as wb\nwords = wb.Lexicon(['a'])\nwords = list(words)\nwords.append('B')"
    cells = ["def answer()", setup, "def answer(): return words", *["while answer(): pass"] * 5]
    assert entry(notebook(*cells), "ada.ipynb", seconds=2)() == ["A", "B"]


def test_a_module_that_a_cell_writes_can_be_imported(entry, tmp_path):
    cells = "%%writefile mine.py\ndef answer(): return 7", "from mine import answer"
    assert entry(notebook(*cells), "ada.ipynb")() == 7 and not (tmp_path / "mine.py").exists()


def test_its_steps_are_kept_though_it_has_to_be_killed(entry):
    answer = entry("def answer(show):\n    show(1); show(2)\n    while True: pass", seconds=0.3)
    watched = watch(answer, record=str, most_steps=9, seconds=0.01)
    assert watched.steps == ["1", "2"] and "within 0.3 s" in watched.fault


def test_a_lexicon_is_sent_once(entry):
    answer = entry(
        "seen = []\ndef answer(words):\n    seen.append(words)\n    return words, seen[0] is words"
    )
    words = Lexicon(["cat"])
    assert answer(words)[0] is words and answer(words)[1]


def test_an_interrupt_ends_it_and_what_it_started(entry, tmp_path):
    code = "import os, subprocess, sys\ndef answer(show):\n"
    code += "    show(subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)']).pid)\n"
    code += "    show(os.getpid())\n    while True: pass"
    answer, pids = entry(code, seconds=None), []

    def interrupt():
        if len(pids) == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        supervised(lambda: answer(Show(int, pids.append)), tick=interrupt)
    assert all(map(is_gone, pids))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no alarm signal")
def test_it_does_not_outlive_a_parent_that_is_killed(tmp_path):
    stuck = "import itertools, os\ndef strategy(*_):\n    open('pid', 'w').write(str(os.getpid()))\n"
    stuck += "    os.kill(os.getppid(), 9)\n    sum(itertools.count())"
    (tmp_path / "ada.py").write_text(stuck)
    code = "import workbench as wb; wb.hangman.tournament('ada.py', ['cat'], seconds=0.2)"
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode == -9
    assert is_gone(int((tmp_path / "pid").read_text()))
