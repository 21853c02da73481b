"""The self-check under each exercise in the notebooks."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from workbench.ui.svg import FAINT, GREEN, RED, tag


@dataclass(frozen=True, repr=False)
class Verdict:
    right: bool | None
    remark: str = ""

    def __bool__(self) -> bool:
        return bool(self.right)

    def __repr__(self) -> str:
        opening = {None: "○ Not tried yet: replace the ... above.", True: "✓ Right.", False: "✕ Not yet."}
        return f"{opening[self.right]} {self.remark}".strip()

    def _repr_html_(self) -> str:
        colour = {None: FAINT, True: GREEN, False: RED}[self.right]
        return tag("div", repr(self), style=f"border-left:4px solid {colour};padding:4px 10px")


def check(answer: Any, is_right: Callable[[Any], object], hint: str = "") -> Verdict:
    """Say whether an answer passes a test. It never raises, so an unfinished notebook still runs."""
    if answer is ...:
        return Verdict(None)
    try:
        return Verdict(True) if is_right(answer) else Verdict(False, hint)
    except Exception as error:
        return Verdict(False, f"Checking it raised {type(error).__name__}: {error}. {hint}")
