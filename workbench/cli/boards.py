"""The options and the output that the grid games' commands share."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from workbench.cli.options import chosen_lexicon, print_json
from workbench.core.wording import printable
from workbench.grid import (
    MARKS,
    Board,
    Cell,
    RulesLike,
    Setup,
    board_as_json,
    hints_as_json,
    language_for,
    parse_cells,
    plays_as_json,
    rules_and_words,
    rules_for,
)
from workbench.grid.plays import Plays, tally
from workbench.grid.typed import size_prefix
from workbench.lexicon import Language

BoardArgument = Annotated[
    str | None,
    typer.Argument(metavar="BOARD", help="A screenshot, photo or recording, a text file, or typed letters."),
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
Through = Annotated[
    list[str] | None,
    typer.Option(metavar="CELL", help="List only the words that can use this tile, such as B3. It repeats."),
]


def cell_option(mark: str) -> Any:
    """The option that puts this mark on cells."""
    meaning = MARKS[mark].meaning
    return typer.Option(f"--{mark}", metavar="CELL", help=f"The cell of {meaning}, such as B3. It repeats.")


def chosen_setup(
    rules: RulesLike,
    files: list[Path] | None,
    language: str | None,
    column: str | None,
    board: object = None,
    qu: bool = False,
) -> Setup:
    """The rules and words that the options ask for, and otherwise those that `wb.solve` gives this board."""
    named, lexicon = rules_for(board, rules), None
    if files or column is not None:
        spoken = language_for(board, named) if language is None else language
        lexicon, language = chosen_lexicon(files, named.dictionary, spoken, column), None
    return rules_and_words(named, lexicon, language, board=board, qu=qu)


def offer_rules(reason: str, rules: Sequence[str]) -> None:
    options = " or ".join(f"--rules {shlex.quote(name)}" for name in rules) or "--rules NAME"
    typer.echo(printable(f"{reason} For another game, add {options}."), err=True)


def print_rules(title: str, language: Language) -> None:
    print(printable(f"Rules: {title}, in {language.name}"), end="\n\n")


def print_board(board: Board) -> None:
    """In a form that `--grid` reads, and then its marks and values as their options."""
    rows = [[f"({tile})" if "/" in tile else tile for tile in row] for row in board.tiles]
    width = max(len(tile) for row in rows for tile in row)
    if size := size_prefix(board.tiles):
        print(size.strip())
    for row in rows:
        print(" ".join(tile.ljust(width) for tile in row).rstrip())
    options = [f"--{name} {cell}" for name, cells in board.marks.items() for cell in sorted(cells)]
    if values := board.value_rows:
        typed = (",".join("." if value is None else str(value) for value in row) for row in values)
        options.append(f"--values {'/'.join(typed)}")
    if options:
        print(*options)


def print_plays(plays: Plays, limit: int | None, as_json: bool) -> None:
    """The rules, the board and the best plays. The total is that of all the words, whatever the limit."""
    if as_json:
        print_json(plays_as_json(plays, limit))
        return
    print_rules(plays.rules.title, plays.rules.language)
    print_board(plays.board)
    if plays[:limit]:
        print(f"\n{plays[:limit].to_text()}")
    print(f"\n{tally(plays)} in all.")
    if any(play.risky for play in plays[:limit]):
        print("The risky words come last, since the game may refuse them.")


def print_hints(plays: Plays, found: list[str], as_json: bool) -> None:
    """The rules, the board, and how many words are left. No word is given away."""
    hints = plays.hints(found)
    if as_json:
        print_json({**board_as_json(plays.board, plays.rules), "hints": hints_as_json(hints)})
        return
    print_rules(plays.rules.title, plays.rules.language)
    print_board(plays.board)
    if plays:
        print(f"\n{hints.to_text()}")
    print(f"\n{printable(hints.caption)}.")


def typed_cells(texts: list[str] | None) -> frozenset[Cell]:
    """The cells of an option that repeats, and may name several at once."""
    return parse_cells(" ".join(texts or ()))


def with_typed_marks(board: Board, typed: Mapping[str, list[str] | None]) -> Board:
    """The board with the marks of cell options too. Each replaces a mark that its cell can't have as well."""
    added = replace(board, marks={name: typed_cells(cells) for name, cells in typed.items()})
    for name, cells in added.marks.items():
        for cell in cells:
            board = board.with_bonus(cell, name)
    return board
