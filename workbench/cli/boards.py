"""The options and the output that the grid games' commands share."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options import print_table
from workbench.grid import Board, parse_cells
from workbench.grid.plays import Plays, listing, tally

Image = Annotated[
    Path | None, typer.Argument(metavar="IMAGE", help="A screenshot, photo or recording of the board.")
]
GridText = Annotated[
    str | None, typer.Option("--grid", metavar="TEXT", help="The board's rows, typed, with . for a hole.")
]
Common = Annotated[bool, typer.Option("--common", help="Leave out obscure words.")]
Limit = Annotated[int | None, typer.Option(min=0, metavar="N", help="List only the best N.")]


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


def with_typed_marks(board: Board, typed: Mapping[str, list[str] | None]) -> Board:
    """The board with the marks of cell options too. Each replaces a mark that its cell can't have as well."""
    added = replace(board, marks={name: parse_cells(" ".join(cells or ())) for name, cells in typed.items()})
    for name, cells in added.marks.items():
        for cell in cells:
            board = board.with_bonus(cell, name)
    return board
