"""The errors that the workbench raises on purpose."""


class WorkbenchError(Exception):
    """A failure that is written for the user: its `cause`, and its `way_out` where there is one."""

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
