"""The `workbench` command. A command imports what it needs when it runs, so that the others start fast."""

import atexit
import gc
import os
import sys
from types import SimpleNamespace
from typing import Any

import typer

from workbench import games
from workbench.autoplay import cli as live
from workbench.cli import grids, lab, pictures, read
from workbench.dictionary import cli as words
from workbench.errors import WorkbenchError
from workbench.phone import cli as phone
from workbench.practice import cli as practice
from workbench.training import cli as tiles
from workbench.wording import printable

app = typer.Typer(
    help="Read, solve, play and explain word games. Start with: workbench lab",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for commands in (lab, read, grids, phone, live):
    app.add_typer(commands.app)
for game in games.having("cli"):
    app.add_typer(game.load("cli").app, name=game.name, no_args_is_help=True)
app.add_typer(practice.app, name="practice", no_args_is_help=True)
app.add_typer(words.app, name="words", no_args_is_help=True)
app.add_typer(tiles.app, name="tiles", no_args_is_help=True)

# A game may not import the tools above it, so its commands are handed them, as `context.obj`.
_TOOLS = SimpleNamespace(pictures=pictures, live=live)


def main(arguments: list[str] | None = None) -> int:
    """Run a command and give its exit code. A failure is a line or two on stderr."""
    if arguments is None:
        # Looking for garbage among numba's objects, as they load and again at exit, is a third of a solve.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    try:
        command = typer.main.get_command(app)
        _tidy_help(command)
        code = command(arguments, prog_name="workbench", standalone_mode=False, obj=_TOOLS)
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
