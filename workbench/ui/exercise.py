"""The self-check under each exercise in the notebooks."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from workbench.ui.svg import FAINT, GREEN, RED, Markup, tag


@dataclass(frozen=True, repr=False)
class Verdict:
    """What a self-check says. It is true if the answer is right.

    Attributes:
        right: Whether the answer is right, or None until the exercise has been tried.
        remark: A hint, or what went wrong.
    """

    right: bool | None
    remark: str = ""

    def __bool__(self) -> bool:
        return bool(self.right)

    def __repr__(self) -> str:
        opening = {None: "○ Not tried yet: replace the ... above.", True: "✓ Right.", False: "✕ Not yet."}
        return f"{opening[self.right]} {self.remark}".strip()

    def _repr_html_(self) -> str:
        return verdict_box(self.right, repr(self))


def verdict_box(right: bool | None, *lines: object) -> Markup:
    """Some lines beside a bar that is green, red, or grey for not tried."""
    colour = {None: FAINT, True: GREEN, False: RED}[right]
    return tag("div", lines, style=f"border-left:4px solid {colour};padding:4px 10px;display:grid;gap:8px")


def check(answer: Any, is_right: Callable[[Any], object], hint: str = "") -> Verdict:
    """Say whether an answer passes a test. An unfinished notebook still runs to its end.

    Only while nbgrader grades does a wrong answer raise an error, which is how nbgrader knows.

    Args:
        answer: A value or a function. `...` means that it has not been tried yet.
        is_right: Takes the answer, and gives true or false. To say just what is wrong, it may instead fail
            an `assert` that has a message, or give a `Verdict` of its own.
        hint: What is shown for a wrong answer.

    Examples:
        >>> wb.check(8, lambda neighbours: neighbours == 8)
        ✓ Right.
        >>> def test(double):
        ...     assert double(3) == 6, f"double(3) gave {double(3)}."
        ...     return True
        >>> wb.check(lambda n: n * n, test)
        ✕ Not yet. double(3) gave 9.
    """
    verdict = _verdict(answer, is_right, hint)
    if not verdict and "NBGRADER_EXECUTION" in os.environ:
        raise AssertionError(repr(verdict))
    return verdict


def _verdict(answer: Any, is_right: Callable[[Any], object], hint: str) -> Verdict:
    if answer is ...:
        return Verdict(None)
    try:
        outcome = is_right(answer)
        if isinstance(outcome, Verdict):
            return outcome
        return Verdict(True) if outcome else Verdict(False, hint)
    except AssertionError as error:
        return Verdict(False, str(error) or hint)
    except Exception as error:
        return Verdict(False, f"Checking it raised {type(error).__name__}: {error}. {hint}")
