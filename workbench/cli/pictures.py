"""Reading a picture for a game's command, which gets this module as `context.obj.pictures`."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from workbench.errors import InputError, NoBoardError, WorkbenchError

if TYPE_CHECKING:
    from workbench.vision import Reading


def reading_unless_typed(image: Path | None, grid: str | None, game: str) -> "Reading | None":
    """The picture's reading, with its doubts told on stderr; or None if the board is typed."""
    if (image is None) == (grid is None):
        raise InputError("Give one board: either a picture, or its letters with --grid.")
    if image is None:
        return None

    if re.fullmatch(r"[A-Za-z ,]+", str(image)) and not os.path.exists(image):  # noqa: PTH110
        raise InputError(f'There is no file called {image}. For typed letters, use --grid "{image}".')

    reading = _read_as(image, game)
    if reading.unsure:
        doubts = ", ".join(f"{cell} (read as {reading.board[cell]})" for cell in reading.unsure)
        typer.echo(f"Check {doubts}. If one is wrong, type the board with --grid.", err=True)
    return reading


def _read_as(image: Path, game: str) -> "Reading":
    """The picture's board of this game. If it shows the other game, the error says so."""
    from workbench.vision import read_board
    from workbench.vision.profiles import game_title

    try:
        return read_board(image, game=game)
    except NoBoardError as error:
        try:
            shown = read_board(image).game
        except WorkbenchError:
            raise error from None
        raise NoBoardError(
            f"{image} shows {game_title(shown)}, not {game_title(game)}.", f"Use: workbench {shown} solve"
        ) from None
