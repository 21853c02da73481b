"""The errors that the workbench raises on purpose."""


class WorkbenchError(Exception):
    """A failure that is written for the user. A command prints it, and a widget shows it.

    Attributes:
        cause (str): What went wrong.
        way_out (str): What to do about it, or "".
        exit_code (int): What a command exits with: 1 for no board or no solution, and otherwise 2.
    """

    exit_code = 2

    def __init__(self, cause: object = "", way_out: str = "") -> None:
        super().__init__(f"{cause} {way_out}" if way_out else cause)
        self.cause, self.way_out = str(cause), way_out


class InputError(WorkbenchError, ValueError):
    """A board, picture, list or option that can't be used as it is."""


class SetupError(WorkbenchError, RuntimeError):
    """This machine lacks something that the job needs, such as torch, a display or a writable folder."""


class NoBoardError(WorkbenchError):
    """The picture holds no board."""

    exit_code = 1


class NoSolutionError(WorkbenchError):
    """The puzzle can't be won from this position."""

    exit_code = 1
