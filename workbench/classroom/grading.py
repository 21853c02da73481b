"""Grading a class: a row for each student, and a page of feedback."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from workbench.antonemo.lists import AntonymsLike
from workbench.classroom.assignments import ASSIGNMENTS, Case, Trial
from workbench.classroom.feedback import FeedbackStepper, feedback_card, feedback_page
from workbench.core.chunks import Progress, in_chunks, progress_bar
from workbench.core.entry import Entry
from workbench.core.errors import InputError
from workbench.core.storage import StrPath, as_path, write_atomically
from workbench.core.students import check_seconds
from workbench.core.submissions import Submission, submissions
from workbench.core.wording import counted, spreadsheet_text
from workbench.lexicon import LanguageLike, LexiconLike
from workbench.ui.table import Table, Tabular

SECONDS = 5

_CALLS_IN_ALL = 6  # an entry's whole time, as a multiple of one call's


@dataclass(frozen=True, repr=False)
class Grade:
    """How one student did. It is true if they passed.

    Attributes:
        student: The name of their file or subfolder.
        name: The part of that which a course site has for their name.
        file: The name of the file that was run, or an empty text.
        fault: Their first mistake, with its case, or None.
        right: How many cases had no mistake.
        cases: How many there are. Those after one that passes a limit are not tried.
        wins: For a hangman strategy, how many of the secrets it found.
        printed: The start of what their code printed.
        notes: What was passed over: their other files, and each part of their notebook that failed.
    """

    student: str
    name: str
    file: str
    fault: str | None
    right: int
    cases: int
    wins: int | None
    printed: str
    notes: tuple[str, ...]
    _failed: Case | None

    @property
    def passed(self) -> bool:
        """Whether no case had a mistake. A lost game of hangman is no mistake."""
        return self.fault is None

    def stepper(self) -> FeedbackStepper:
        """The first case that failed, as a widget that stands at the mistake."""
        if self._failed is None:
            raise InputError(f"{self.student} has no failing case to step through.", self.fault or "")
        return FeedbackStepper(self._failed)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"<{self.student}: {self.fault or 'passed'}>"

    def _repr_html_(self) -> str:
        return feedback_card(self)


class Grades(Mapping[str, Grade], Tabular):
    """Each student's `Grade`, by name. `to_pandas()` is the gradebook."""

    def __init__(self, assignment: str, grades: list[Grade]) -> None:
        self._assignment, self._grades = assignment, {grade.student: grade for grade in grades}

    def save_csv(self, path: StrPath) -> Path:
        """Save the gradebook for a spreadsheet, and give its path."""
        book = self.to_pandas().map(lambda cell: spreadsheet_text(cell) if isinstance(cell, str) else cell)
        # Without the byte order mark, Excel misreads accents.
        return write_atomically(path, book.to_csv(index=False).encode("utf-8-sig", "replace"))

    def save_feedback(self, folder: StrPath, progress: Progress | bool = True) -> Path:
        """Save a page for each student, which steps through the failing case in any browser.

        Args:
            folder: Where the pages go, each under its student's name.
            progress: False for no bar, or a function of (done, total).
        """
        with progress_bar("pages", progress) as advance:
            for done, grade in enumerate(self.values(), 1):
                write_atomically(
                    as_path(folder) / f"{grade.student}.html", feedback_page(grade, self._assignment)
                )
                advance(done, len(self))
        return as_path(folder)

    def __getitem__(self, student: str) -> Grade:
        return self._grades[student]

    def __iter__(self) -> Iterator[str]:
        return iter(self._grades)

    def __len__(self) -> int:
        return len(self._grades)

    def _table(self) -> Table:
        columns = ["student", "name", "passed", "right", "cases", "wins", "file", "fault"]
        columns = [name for name in columns if name != "wins" or self._assignment == "hangman"]
        rows = [
            [*(getattr(grade, name) for name in columns), " ".join(grade.notes)] for grade in self.values()
        ]
        return Table([*columns, "notes"], rows)

    def _summary(self) -> Table:
        def row(grade: Grade) -> list[object]:
            said = grade.fault or ("" if grade.wins is None else f"It won {counted(grade.wins, 'game')}.")
            remark = " ".join([said, *grade.notes]).strip()
            return [grade.name, "✓" if grade else "✕", f"{grade.right}/{grade.cases}", remark]

        return Table(["student", "passed", "right", "remark"], map(row, self.values()), self._headline())

    def _headline(self) -> str:
        return f"{sum(map(bool, self.values()))} of {counted(len(self), 'student')} passed"

    def __repr__(self) -> str:
        return f"<Grades for {self._assignment}: {self._headline()}>"


def grade(
    assignment: str,
    folder: StrPath,
    words: LexiconLike | AntonymsLike = None,
    *,
    language: LanguageLike = None,
    seconds: float = SECONDS,
    progress: Progress | bool = True,
) -> Grades:
    """Try every student's function on the same cases.

    | assignment | function | passes if it |
    |---|---|---|
    | `search` | `search(board, words, show)` | finds just the words of four boards, by legal paths |
    | `hangman` | `strategy(pattern, wrong)` | plays 50 secrets, each guess a new letter, win or lose |
    | `host` | `host(letter, words)` | never lies in seven games, and always keeps a largest family |
    | `antonemo` | `search(start, target, antonyms, show)` | solves five puzzles, breadth first |

    A function of another name counts if it is the only one with so many arguments. Each entry runs in a
    process of its own, in its own folder, with 1 GB of memory, 10 MB of printing a call, and no input. That
    guards against mistakes, not malice: the code has your rights over your files.

    Args:
        assignment: One of the four above.
        folder: A folder or a zip, with a script, a notebook, a subfolder or a zip for each student.
        words: A word list, or for `antonemo` a list of opposites. The default is that of the lesson. A
            hangman strategy is not given the list: it only supplies the secrets.
        language: A code such as "es". The default is the list's, or English.
        seconds: The processor's time for one call. An entry has six times as much in all.
        progress: False for no bar, or a function of (done, total).

    Examples:
        >>> from pathlib import Path
        >>> _ = Path("ada.py").write_text("def strategy(pattern, wrong):\\n    return 'E'")
        >>> wb.grade("hangman", "ada.py", ["tree"])["ada"]
        <ada: Secret TREE: Given '__EE' and '', it guessed E again. ...>
    """
    if not isinstance(assignment, str) or assignment not in ASSIGNMENTS:
        raise InputError(f"There is no assignment {assignment!r}.", f"Choose from {', '.join(ASSIGNMENTS)}.")
    function, _, prepare = ASSIGNMENTS[assignment]
    seconds, handed_in = check_seconds(seconds), submissions(folder, function)
    trials = prepare(words, language)
    finished: list[Grade] = []

    def grade_one(chunk: slice) -> Grade:
        [submission] = handed_in[chunk]
        with closing(Entry(submission, function, seconds, _CALLS_IN_ALL * seconds, echo=False)) as entry:
            tried = _tried(trials, entry)
        finished.append(marked := _grade(submission, entry, tried, len(trials), assignment == "hangman"))
        return marked

    with progress_bar("entries", progress) as advance:

        def report(*_: int) -> None:
            advance(len(finished), len(handed_in))

        return Grades(assignment, in_chunks(grade_one, len(handed_in), 1, report, report))


def _tried(trials: list[Trial], entry: Entry) -> list[Case]:
    tried = []
    for trial in trials:
        tried.append(trial(entry))
        if entry.has_overrun:
            break
    return tried


def _grade(submission: Submission, entry: Entry, tried: list[Case], cases: int, has_wins: bool) -> Grade:
    failed = None if entry.unusable else next((case for case in tried if case.mistake), None)
    return Grade(
        submission.student,
        submission.name,
        submission.file.name if submission.file else "",
        entry.unusable or (f"{failed.title}: {failed.mistake}" if failed else None),
        sum(not case.mistake for case in tried),
        cases,
        sum(bool(case.won) for case in tried) if has_wins else None,
        entry.printed,
        (*entry.notes, *(f"{name} was not graded." for name in submission.not_run)),
        failed,
    )
