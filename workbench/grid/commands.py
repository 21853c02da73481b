"""The options and the output that the grid games' commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from workbench.grid.board import Board
from workbench.grid.words import Plays, listing, tally
from workbench.ui.commands import print_table

Image = Annotated[
    Path | None, typer.Argument(metavar="IMAGE", help="A screenshot, photo or recording of the board.")
]
GridText = Annotated[
    str | None, typer.Option("--grid", metavar="TEXT", help="The board's rows, typed, with . for a hole.")
]
Common = Annotated[bool, typer.Option("--common", help="Leave out obscure words.")]
Limit = Annotated[int | None, typer.Option(min=0, metavar="N", help="List only the best N.")]


def plays_as_json(plays: Plays, limit: int | None = None) -> dict[str, Any]:
    """What `workbench solve --json` prints. The total is that of all the words, whatever the limit."""
    listed = [play._asdict() | {"breakdown": plays.breakdown(play)} for play in plays[:limit]]
    return {"rules": plays.rules.name, **board_as_json(plays.board), "total": plays.total, "plays": listed}


def board_as_json(board: Board) -> dict[str, Any]:
    return {"tiles": board.tiles} | {bonus: sorted(cells) for bonus, cells in board.bonuses.items()}


def print_board(board: Board) -> None:
    """In a form that `--grid` reads, and then the bonuses as their options."""
    rows = [[f"({tile})" if "/" in tile else tile for tile in row] for row in board.tiles]
    width = max(len(tile) for row in rows for tile in row)
    for row in rows:
        print(" ".join(tile.ljust(width) for tile in row).rstrip())
    if options := [f"--{bonus} {cell}" for bonus, cells in board.bonuses.items() for cell in sorted(cells)]:
        print(*options)


def print_plays(plays: Plays, limit: int | None) -> None:
    print()
    if plays[:limit]:
        print_table(*listing(plays[:limit]))
        print()
    print(f"{tally(plays)} in all.")
