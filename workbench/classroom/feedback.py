"""What one student is told: the verdict, what their code printed, and the failing case to step through."""

from typing import TYPE_CHECKING

from workbench.classroom.assignments import Case
from workbench.core.wording import counted
from workbench.ui.exercise import verdict_box
from workbench.ui.saved_page import html_page, saved_page
from workbench.ui.scripts import stylesheet
from workbench.ui.stepper import Stepper
from workbench.ui.svg import Markup, tag

if TYPE_CHECKING:
    from workbench.classroom.grading import Grade

_CSS = stylesheet("grid/widgets/search.css", "hangman/widgets/hangman.css")
_STEPS_BEFORE, _STEPS_AFTER = 300, 100  # the mistake, on a page


class FeedbackStepper(Stepper):
    """A student's failing case, from `Grade.stepper`."""

    _css = _CSS

    def __init__(self, case: Case) -> None:
        super().__init__()
        self._title, playback = case.title, case.playback()
        self._play(playback.steps, playback.draw, case.step, depths=playback.depths)
        self._say(f"{case.title}: {case.mistake}", "error")


def feedback_card(grade: "Grade") -> Markup:
    verdict = (
        f"{'✓ Passed' if grade else '✕ Not yet'}: {grade.right} of {counted(grade.cases, 'case')} right."
    )
    verdict += "" if grade.wins is None else f" It won {counted(grade.wins, 'game')}."
    scrolling = "max-height:240px;overflow:auto;margin:4px 0"
    return verdict_box(
        grade.passed,
        tag("b", verdict),
        (tag("div", line) for line in (grade.fault, *grade.notes) if line),
        grade.file and tag("div", f"The file that was run is {grade.file}."),
        grade.printed
        and tag("details", tag("summary", "What it printed"), tag("pre", grade.printed, style=scrolling)),
    )


def feedback_page(grade: "Grade", assignment: str) -> Markup:
    title, card = f"{grade.name}: {assignment}", feedback_card(grade)
    if (case := grade._failed) is None:
        return html_page(title, _CSS, tag("main", tag("div", title, class_="wb-title"), card, class_="wb"))
    playback = case.playback()
    steps = range(len(playback.steps))
    step = steps[case.step]
    part = steps[max(0, step - _STEPS_BEFORE) : step + _STEPS_AFTER]
    cut = len(part) < len(steps) and tag(
        "div", f"These are steps {part.start + 1:,} to {part.stop:,} of {len(steps):,}.", class_="wb-faint"
    )
    return saved_page(title, playback, part, "ui/saved_page.js", _CSS, [card, cut], step - part.start)
