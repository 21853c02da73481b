"""The `workbench` command. A command imports what it needs when it runs, so that the others start fast."""

import atexit
import gc
import os
import sys
from typing import Annotated, Any

import typer

from workbench import __version__
from workbench.cli import (
    antonemo,
    classroom,
    grids,
    hangman,
    lab,
    live,
    phone,
    practice,
    read,
    site,
    spellcast,
    strands,
    tiles,
    wordhunt,
    words,
)
from workbench.core.errors import WorkbenchError
from workbench.core.wording import printable

app = typer.Typer(
    help="Read, solve, play and explain word games. Start with: workbench lab",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for commands in (lab, read, grids, phone, live, classroom, site):
    app.add_typer(commands.app)
for group in (wordhunt, spellcast, strands, hangman, antonemo, practice, words, tiles):
    app.add_typer(group.app, name=group.__name__.rpartition(".")[2], no_args_is_help=True)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"workbench {__version__}")
        raise typer.Exit


@app.callback()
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
    try:
        command = typer.main.get_command(app)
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
