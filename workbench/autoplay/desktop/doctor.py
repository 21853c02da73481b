"""Whether this machine can do live play, and how to mend what it can't. It never moves the mouse."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from workbench.autoplay.desktop import macos, x11
from workbench.autoplay.desktop.brake import Brake, StoppedError, on_escape
from workbench.autoplay.desktop.mouse import open_mouse
from workbench.autoplay.desktop.screen import RUN_DOCTOR, Screen, capture, why_no_screen
from workbench.core.errors import SetupError
from workbench.ui.table import Table, Tabular

_XLIB = "If other programs can use this display, run `pip install --force-reinstall python-xlib`."


class Finding(NamedTuple):
    """One check.

    Attributes:
        name: What was checked, such as "Display" or "Mouse".
        ok: Whether it passed.
        detail: What was seen, or what is wrong and how to mend it.
    """

    name: str
    ok: bool
    detail: str

    def __str__(self) -> str:
        return f"{'✓' if self.ok else '✕'} {self.name}: {self.detail}"


class Checkup(tuple[Finding, ...], Tabular):
    """The findings of `doctor`, in order. `to_pandas()` has the columns name, ok and detail."""

    __slots__ = ()

    @property
    def ok(self) -> bool:
        """Whether every check passed."""
        return all(finding.ok for finding in self)

    @property
    def missing_permissions(self) -> list[macos.Permission]:
        """The permissions that macOS has not given."""
        failed = {finding.name for finding in self if not finding.ok}
        return [permission for permission in macos.PERMISSIONS if permission.name in failed]

    def _table(self) -> Table:
        return Table(Finding._fields, self)

    def _summary(self) -> Table:
        return Table(
            ("", "check", "detail"), [("✓" if ok else "✕", name, detail) for name, ok, detail in self]
        )

    def __repr__(self) -> str:
        return "\n".join(map(str, self))


def doctor() -> Checkup:
    """Check the display, macOS's permissions, capture, the mouse and the Esc key, as `workbench doctor` does.

    It never moves the mouse. On macOS it requests each missing permission, so that System Settings lists it.

    Examples:
        >>> wb.autoplay.doctor()[0].name
        'Display'
    """
    return Checkup(_findings())


def hears_escape(seconds: float) -> Finding:
    """Wait for the user to press Esc, which is the only proof that it is heard."""
    brake = Brake()
    try:
        with on_escape(brake):
            brake.wait(seconds)
    except StoppedError:
        return Finding("Esc key", True, "it was heard")
    except SetupError as error:
        return Finding("Esc key", False, str(error))
    remedy = " Allow Input Monitoring, and switch off Secure Keyboard Entry." if macos.applies() else ""
    return Finding("Esc key", False, f"No Esc was heard in {seconds:g} seconds.{remedy}")


def _findings() -> Iterator[Finding]:
    reason = why_no_screen()
    yield Finding("Display", not reason, str(reason or "there is one"))
    if reason:
        return
    if macos.applies():
        for permission in macos.PERMISSIONS:
            granted = permission.granted()
            yield Finding(permission.name, granted, "allowed" if granted else permission.remedy)
    through_xlib = _XLIB if x11.applies() else ""
    yield _attempt("Capture", _capture, "Check that DISPLAY names your desktop." if x11.applies() else "")
    yield _attempt("Mouse", _mouse, through_xlib)
    yield _attempt("Esc key", _escape, through_xlib)


def _attempt(name: str, trial: Callable[[], str], remedy: str) -> Finding:
    try:
        return Finding(name, True, trial())
    except SetupError as error:
        return Finding(
            name, False, f"{error.cause if error.way_out == RUN_DOCTOR else error} {remedy}".strip()
        )


def _capture() -> str:
    return "; ".join(
        f"{shot.region.width}×{shot.region.height} points at ({shot.region.left}, {shot.region.top}), "
        f"scale {shot.scale:g}" + ("" if shot.pixels.any() else ", all black")
        for shot in capture()
    )


def _mouse() -> str:
    with Screen() as screen:
        here = open_mouse(screen).position()
    return f"the pointer is at ({here.x:.0f}, {here.y:.0f})"


def _escape() -> str:
    with on_escape(Brake()):
        return "it can be watched"
