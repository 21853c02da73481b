"""The options and the output that the grid games' commands share."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from workbench.cli.options import print_json
from workbench.core.wording import printable
from workbench.grid import MARKS, Board, parse_cells, plays_as_json
from workbench.grid.plays import Plays, tally

Image = Annotated[
    Path | None, typer.Argument(metavar="IMAGE", help="A screenshot, photo or recording of the board.")
]
GridText = Annotated[
    str | None, typer.Option("--grid", metavar="TEXT", help="The board's rows, typed, with . for a hole.")
]
Common = Annotated[bool, typer.Option("--common", help="Leave out obscure words.")]
MinLength = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="The shortest word, in place of the rules' own.")
]
RulesName = Annotated[
    str | None,
    typer.Option(
        "--rules", metavar="NAME", help="A preset, such as boggle or ruzzle, or a TOML file of rules."
    ),
]
Shape = Annotated[
    str | None,
    typer.Option(
        "--shape", metavar="SHAPE", help="Such as 4x4, donut or '.#. ### .#.'; the rules' own by default."
    ),
]
Limit = Annotated[int | None, typer.Option(min=0, metavar="N", help="List only the best N.")]


def cell_option(mark: str) -> Any:
    """The option that puts this mark on cells."""
    meaning = MARKS[mark].meaning
    return typer.Option(f"--{mark}", metavar="CELL", help=f"The cell of {meaning}, such as B3. It repeats.")


def print_board(board: Board) -> None:
    """In a form that `--grid` reads, and then its marks as their options."""
    rows = [[f"({tile})" if "/" in tile else tile for tile in row] for row in board.tiles]
    width = max(len(tile) for row in rows for tile in row)
    for row in rows:
        print(" ".join(tile.ljust(width) for tile in row).rstrip())
    if board.marks:
        print(*(f"--{name} {cell}" for name, cells in board.marks.items() for cell in sorted(cells)))


def print_plays(plays: Plays, limit: int | None, as_json: bool) -> None:
    """The rules, the board and the best plays. The total is that of all the words, whatever the limit."""
    if as_json:
        print_json(plays_as_json(plays, limit))
        return
    print(f"Rules: {printable(plays.rules.title)}\n")
    print_board(plays.board)
    if plays[:limit]:
        print(f"\n{plays[:limit].to_text()}")
    print(f"\n{tally(plays)} in all.")


def with_typed_marks(board: Board, typed: Mapping[str, list[str] | None]) -> Board:
    """The board with the marks of cell options too. Each replaces a mark that its cell can't have as well."""
    added = replace(board, marks={name: parse_cells(" ".join(cells or ())) for name, cells in typed.items()})
    for name, cells in added.marks.items():
        for cell in cells:
            board = board.with_bonus(cell, name)
    return board
