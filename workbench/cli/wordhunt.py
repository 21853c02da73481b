"""`workbench wordhunt`."""

import dataclasses
from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import typer

from workbench import wordhunt
from workbench.cli import live
from workbench.cli.boards import (
    BoardArgument,
    Common,
    GridText,
    Limit,
    MinLength,
    Through,
    chosen_setup,
    print_plays,
    typed_cells,
)
from workbench.cli.given import given_board
from workbench.cli.options import AsJson, LanguageCode, WordColumn, WordFiles, print_json
from workbench.grid import Board
from workbench.ui.table import Table

app = typer.Typer(help="Solve and play Word Hunt.")
app.add_typer(live.wordhunt_app)


@app.command()
def solve(
    source: BoardArgument = None,
    grid: GridText = None,
    qu: Annotated[bool, typer.Option("--qu", help="Each Q is a QU tile, as in Boggle.")] = False,
    min_length: MinLength = None,
    common: Common = False,
    limit: Limit = None,
    through: Through = None,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """List every word on a board, best first, with its points and path."""
    given = given_board(source, grid, "wordhunt")
    rules, lexicon = chosen_setup("wordhunt", words, language, column, given.reading, qu)
    board = rules.board(Board(given.board(rules.board).tiles))
    plays = wordhunt.solve(board, lexicon, min_length=min_length, common=common, through=typed_cells(through))
    print_plays(plays, limit, as_json)


@app.command()
def results(
    image: Annotated[Path, typer.Argument(metavar="IMAGE", help="A screenshot of the results screen.")],
    as_json: AsJson = False,
) -> None:
    """Read both players' words and scores from the screen at the end of a round."""
    from workbench.vision import read_results

    screen = read_results(image)
    if screen.unsure:
        typer.echo(f"Check {', '.join(screen.unsure)}: the picture isn't clear there.", err=True)
    if as_json:
        print_json(dataclasses.asdict(screen))
        return
    totals = _total(screen.score, screen.count), _total(screen.rival_score, screen.rival_count)
    rows = [totals, *zip_longest(screen.words, screen.rival_words, fillvalue="")]
    print(Table(["you", "your rival"], rows).to_text())


def _total(score: int | None, count: int | None) -> str:
    return "no score" if score is None else f"{score:,} points" + (f", {count:,} words" if count else "")
