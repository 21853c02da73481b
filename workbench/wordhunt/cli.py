"""`workbench wordhunt`."""

from dataclasses import replace
from typing import Annotated

import typer

from workbench.grid import commands as shown
from workbench.ui import commands as common
from workbench.wordhunt import live_cli, solver
from workbench.wordhunt.results_command import results

app = typer.Typer(help="Solve and play Word Hunt.")
app.add_typer(live_cli.app)
app.command()(results)


@app.command()
def solve(
    context: typer.Context,
    image: shown.Image = None,
    grid: shown.GridText = None,
    qu: Annotated[bool, typer.Option("--qu", help="Each Q is a QU tile, as in Boggle.")] = False,
    min_length: Annotated[int, typer.Option(min=1, metavar="N", help="Leave out shorter words.")] = 3,
    only_common: shown.Common = False,
    limit: shown.Limit = None,
    words: common.WordFiles = None,
    language: common.LanguageCode = None,
    column: common.WordColumn = None,
    as_json: common.AsJson = False,
) -> None:
    """List every word on a board, best first, with its points and path."""
    reading = context.obj.pictures.reading_unless_typed(image, grid, "wordhunt")
    board = reading.board if reading else grid
    if reading and reading.board.game != "wordhunt":  # the user has been told, so `solve` need not warn again
        board = replace(reading.board, game="wordhunt")
    lexicon = common.chosen_lexicon(words, "wordhunt", language, column)
    plays = solver.solve(board or "", lexicon, qu=qu, min_length=min_length, common=only_common)
    if as_json:
        fields = [play._asdict() for play in plays[:limit]]
        common.print_json({"rows": plays.board.rows, "total": plays.total, "plays": fields})
        return
    print(*(" ".join(row) for row in plays.board.rows), sep="\n")
    shown.print_plays(plays, limit)
