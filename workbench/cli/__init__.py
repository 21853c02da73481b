"""The `workbench` command. A command imports what it needs when it runs, so that the others start fast."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer

from workbench import __version__
from workbench.core.errors import WorkbenchError
from workbench.core.wording import printable

# A group of commands has its module's name.
_GROUPS = ("wordhunt", "spellcast", "strands", "hangman", "antonemo", "practice", "words", "tiles")
_MODULES = ("lab", "read", "grids", "phone", "live", "classroom", "site", *_GROUPS)
_MODULE_OF = {"read": "read", "solve": "grids", "deal": "grids"} | {name: name for name in _GROUPS}


def root_command(only: str = "") -> Any:
    """The commands in the module of `only`, if that is known, or else all, which are slow to import."""
    app = typer.Typer(
        help="Read, solve, play and explain word games. Start with: workbench lab",
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for name in [_MODULE_OF[only]] if only in _MODULE_OF else _MODULES:
        as_group: dict[str, Any] = {"name": name, "no_args_is_help": True} if name in _GROUPS else {}
        app.add_typer(import_module(f"workbench.cli.{name}").app, **as_group)
    return typer.main.get_command(app)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"workbench {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> int:
    """Run a command and give its exit code. A failure is a line or two on stderr."""
    if arguments is None:
        # Looking for garbage among numba's objects, as they load and again at exit, is a third of a solve.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
        # The idle threads of numpy and OpenCV would spin, for a fifth of a command's processor time.
        os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
        os.environ.setdefault("OPENCV_THREAD_POOL_ACTIVE_WAIT_WORKER", "100")
    try:
        command = root_command(*(sys.argv[1:] if arguments is None else arguments)[:1])
        _tidy_help(command)
        code = command(arguments, prog_name="workbench", standalone_mode=False)
        sys.stdout.flush()
    except WorkbenchError as error:
        print(printable(str(error)), file=sys.stderr)
        return error.exit_code
    except typer.TyperException as error:
        if message := error.format_message():
            print(
                f"{message}{'' if message[-1] in '.?' else '.'} Add --help to see the options.",
                file=sys.stderr,
            )
        return 2
    except (typer.Abort, KeyboardInterrupt):
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return code if isinstance(code, int) else 0


def _tidy_help(command: Any) -> None:
    """Typer shows a flag as `--json <bool>`, as if it took a value."""
    for parameter in command.get_params(typer.Context(command)):
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    for subcommand in getattr(command, "commands", {}).values():
        _tidy_help(subcommand)
