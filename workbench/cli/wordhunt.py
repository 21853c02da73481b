"""`workbench wordhunt`."""

import dataclasses
from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import typer

from workbench import wordhunt
from workbench.cli import boards as shown
from workbench.cli import live, pictures
from workbench.cli import options as common
from workbench.grid import Board
from workbench.ui.table import Table

app = typer.Typer(help="Solve and play Word Hunt.")
app.add_typer(live.wordhunt_app)


@app.command()
def solve(
    image: shown.Image = None,
    grid: shown.GridText = None,
    qu: Annotated[bool, typer.Option("--qu", help="Each Q is a QU tile, as in Boggle.")] = False,
    min_length: shown.MinLength = None,
    only_common: shown.Common = False,
    limit: shown.Limit = None,
    words: common.WordFiles = None,
    language: common.LanguageCode = None,
    column: common.WordColumn = None,
    as_json: common.AsJson = False,
) -> None:
    """List every word on a board, best first, with its points and path."""
    reading = pictures.reading_unless_typed(image, grid, "wordhunt")
    lexicon = common.chosen_lexicon(words, "wordhunt", language, column)
    board = Board(reading.board.tiles) if reading else grid or ""
    plays = wordhunt.solve(board, lexicon, qu=qu, min_length=min_length, common=only_common)
    shown.print_plays(plays, limit, as_json)


@app.command()
def results(
    image: Annotated[Path, typer.Argument(metavar="IMAGE", help="A screenshot of the results screen.")],
    as_json: common.AsJson = False,
) -> None:
    """Read both players' words and scores from the screen at the end of a round."""
    from workbench.vision import read_results

    shown = read_results(image)
    if shown.unsure:
        typer.echo(f"Check {', '.join(shown.unsure)}: the picture isn't clear there.", err=True)
    if as_json:
        common.print_json(dataclasses.asdict(shown))
        return
    totals = _total(shown.score, shown.count), _total(shown.rival_score, shown.rival_count)
    print(
        Table(
            ["you", "your rival"], [totals, *zip_longest(shown.words, shown.rival_words, fillvalue="")]
        ).to_text()
    )


def _total(score: int | None, count: int | None) -> str:
    return "no score" if score is None else f"{score:,} points" + (f", {count:,} words" if count else "")
