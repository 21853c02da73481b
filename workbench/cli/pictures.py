"""Reading a picture for a game's command."""

from pathlib import Path
from typing import TYPE_CHECKING

import typer

from workbench.core.errors import NoBoardError, WorkbenchError
from workbench.core.games import GAMES
from workbench.core.wording import printable
from workbench.grid import HOLE, Cell

if TYPE_CHECKING:
    from workbench.vision import Reading


def read_picture(image: Path, game: str | None) -> "Reading":
    """The picture's reading, with its doubts told on stderr.

    `game` is the command's game, or None if it solves by the rules of any.
    """
    reading = _read_as(image, game)
    for remark in _remarks(reading, game):
        typer.echo(printable(remark), err=True)
    return reading


def doubts_of(reading: "Reading") -> str:
    """Each unsure cell, with what it was read as and what else it may be."""

    def doubt(cell: Cell) -> str:
        tiles = (reading.board[cell], *reading.alternatives.get(cell, ())[:1])
        return f"{cell} (read as {', or may be '.join('a hole' if tile == HOLE else tile for tile in tiles)})"

    return ", ".join(map(doubt, reading.unsure))


def _remarks(reading: "Reading", game: str | None) -> list[str]:
    remarks = list(reading.notes)
    if game and reading.game != game:
        remarks = [
            f"This is not {GAMES[game].title}'s board, but these are {GAMES[game].title}'s points. "
            "For its own, use: workbench solve IMAGE --rules NAME"
        ]
    if reading.unsure:
        remarks.append(f"Check {doubts_of(reading)}. If one is wrong, type the board with --grid.")
    remarks += [
        f'The picture has another board too. For that, use --grid "{each.board}".' for each in reading.others
    ]
    return remarks


def _read_as(image: Path, game: str | None) -> "Reading":
    """The picture's board of this game. If it shows one that the game can't solve, the error says so."""
    from workbench.vision import read_board

    if game is None:
        return read_board(image)
    try:
        reading = read_board(image, game)
    except NoBoardError as error:
        try:
            reading = read_board(image)
        except WorkbenchError:
            raise error from None
    is_any_grid = reading.game == "grid"
    if reading.game == game or (is_any_grid and game == "wordhunt"):  # Word Hunt's points fit any grid
        return reading
    shown, command = ("another game", "solve") if is_any_grid else (reading.title, f"{reading.game} solve")
    raise NoBoardError(f"{image} shows {shown}, not {GAMES[game].title}.", f"Use: workbench {command}")
