import csv
import re
import shutil

import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.page import state
from workbench.classroom.assignments import ASSIGNMENTS

pytestmark = pytest.mark.slow

IN_ORDER = "def strategy(p, w):\n    return next(x for x in 'ETAOINSRHLDCUMFPGWYBVKXJQZ' if x not in {})\n"
SEARCH = """def search(board, words, show):
    found = set()
    def extend(path):
        show(path)
        letters = board.spell(path)
        if letters in words:
            found.add(letters)
        if {}:
            for cell in board.neighbours[path[-1]]:
                if {}:
                    extend([*path, cell])
    for cell in board.cells:
        extend([cell])
    return found
"""
BREADTH_FIRST = """from collections import deque
def search(start, target, antonyms, show):
    queue, seen = deque([(start, [])]), {{start}}
    while queue:
        active, words = queue.{}()
        {}
        if active >= set(target):
            return words
        for word, antonym in antonyms.items():
            if active >= set(word) and (after := active | set(antonym)) not in seen:
                seen.add(after)
                queue.append((after, [*words, word]))
"""
PRUNES, ONCE, SHOW = "words.has_prefix(letters)", "cell not in path", "show(words, queue, seen)"
ASKS = "import workbench as wb\ndef search(board, words, show):\n    return wb.solve(board, words).words"
# For each student, their code and a part of their fault.
CLASSES = {
    "search": {
        "right": (SEARCH.format(PRUNES, ONCE), None),
        "reuses": (SEARCH.format(PRUNES, "True"), "twice"),
        "stops": (SEARCH.format(f"letters not in words and {PRUNES}", ONCE), "never went on"),
        "never prunes": (SEARCH.format("True", ONCE), "starts no word"),
        "shallow": (SEARCH.format(PRUNES, f"{ONCE} and len(path) < 10"), "missed"),
        "asks": (ASKS, "shows no steps"),
    },
    "hangman": {
        "right": (IN_ORDER.format("p + w"), None),
        "repeats": (IN_ORDER.format("w"), "again"),
        "long words": (IN_ORDER.format("p[:12] + w + '' * (1 // (len(p) < 12))"), "ZeroDivisionError"),
    },
    "host": {
        "right": ("from workbench.hangman.hosts import largest_family as f\nhost = lambda *a: f(*a)", None),
        "lies": ("def host(letter, words): return words", "It lies"),
    },
    "antonemo": {
        "right": (BREADTH_FIRST.format("popleft", SHOW), None),
        "lower case": (
            BREADTH_FIRST.format("popleft", SHOW).replace("*words, word]", "*words, word.lower()]"),
            None,
        ),
        "deep": (BREADTH_FIRST.format("pop", SHOW), "will do|out of order"),
        "silent": (BREADTH_FIRST.format("popleft", "pass"), "shows no steps"),
    },
}


def folder_of(folder, entries):
    folder.mkdir(exist_ok=True)
    for student, code in entries.items():
        (folder / f"{student}.py").write_text(code)
    return folder


@pytest.mark.parametrize("assignment", ASSIGNMENTS)
def test_the_lesson_s_solutions_pass_and_each_usual_mistake_is_named(assignment, tmp_path):
    folder = folder_of(tmp_path / "class", {name: code for name, (code, _) in CLASSES[assignment].items()})
    wb.classroom.handout(assignment, folder / "solved.ipynb", nbgrader=True)
    wb.classroom.handout(assignment, folder / "blank.ipynb")
    before = sorted(folder.iterdir())
    grades = wb.grade(assignment, folder)
    faults = {name: fault for name, (_, fault) in CLASSES[assignment].items()}
    assert set(grades) == {*faults, "solved", "blank"} and sorted(folder.iterdir()) == before
    for name, fault in (faults | {"solved": None, "blank": "still has"}).items():
        grade = grades[name]
        assert re.search(fault, grade.fault or "") if fault else grade.fault is None, grade
        assert (grade.right == grade.cases) == grade.passed and not grade.notes
    pages = grades.save_feedback(tmp_path / "feedback")
    for name, fault in faults.items():
        assert ('id="run"' in (pages / f"{name}.html").read_text("utf-8")) == bool(fault)


def test_the_command_takes_a_zip_and_keeps_students_text_as_text(cli, tmp_path):
    entries = {
        "=ada": IN_ORDER.format("p + w") + "print('<script>')",
        "stuck": "import itertools\ndef strategy(p, w): return sum(itertools.count())",
        "émile": "def strategy(p, w): raise ValueError('<b>\\x1b[2J')",
    }
    (folder_of(tmp_path / "class", entries) / "essay.docx").touch()
    (words := tmp_path / "words.txt").write_text("tea\nquiz\n")
    archive, marks, pages = (
        shutil.make_archive(tmp_path / "a", "zip", tmp_path / "class"),
        tmp_path / "m.csv",
        tmp_path / "f",
    )
    done = cli(
        "grade", "hangman", archive, "--words", words, "--seconds", 1, "--csv", marks, "--feedback", pages
    )
    assert done.code == 0 and "1 of 4 students passed" in done.out and "\x1b" not in done.out
    rows = {row["student"]: row for row in csv.DictReader(marks.read_text("utf-8-sig").splitlines())}
    assert list(rows) == ["'=ada", "essay", "stuck", "émile"]
    assert [rows["'=ada"][column] for column in ("passed", "right", "wins")] == ["True", "2", "1"]
    assert "within 1 s" in rows["stuck"]["fault"] and "essay.docx" in rows["essay"]["fault"]
    assert "&lt;script&gt;" in (pages / "=ada.html").read_text("utf-8")
    assert "ValueError: &lt;b&gt;" in (pages / "émile.html").read_text("utf-8")


def test_progress_counts_entries_and_can_stop_them(tmp_path):
    folder = folder_of(tmp_path, dict.fromkeys("abc", "def strategy(p, w):\n    while True: pass"))

    def stop(done, total):
        assert (done, total) == (0, 3)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        wb.grade("hangman", folder, seconds=1000, progress=stop)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess", "."], "search, hangman"),
        (["host", "gone"], "gone"),
        (["host", ".", "--seconds", 0], "above 0"),
    ],
)
def test_bad_input_is_refused(cli, arguments, cause):
    done = cli("grade", *arguments)
    assert done.code == 2 and cause in done.err


@pytest.mark.browser
def test_a_page_opens_at_the_mistake_and_steps(browser, tmp_path):
    grades = wb.grade("search", folder_of(tmp_path / "class", {"ada": CLASSES["search"]["reuses"][0]}))
    stepper = grades["ada"].stepper()
    assert stepper.steps[stepper.step].outcome == "wrong"
    with browser.new_page() as page:
        page.goto((grades.save_feedback(tmp_path) / "ada.html").as_uri())
        expect(page.locator("main")).to_contain_text(grades["ada"].fault)
        expect(page.locator(".wb-caption")).to_have_text(state(stepper, "_shown")["caption"])
        page.keyboard.press("ArrowLeft")
        stepper.step -= 1
        expect(page.locator(".wb-caption")).to_have_text(state(stepper, "_shown")["caption"])
