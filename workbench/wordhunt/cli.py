"""`workbench wordhunt`."""

from typing import Annotated

import typer

from workbench.ui import commands as common

app = typer.Typer(help="Solve and play Word Hunt.")


@app.command()
def solve(
    context: typer.Context,
    image: common.Image = None,
    grid: common.GridText = None,
    qu: Annotated[bool, typer.Option("--qu", help="Each Q is a QU tile, as in Boggle.")] = False,
    min_length: Annotated[int, typer.Option(min=1, metavar="N", help="Leave out shorter words.")] = 3,
    only_common: Annotated[bool, typer.Option("--common", help="Leave out obscure words.")] = False,
    limit: Annotated[int | None, typer.Option(min=0, metavar="N", help="List only the best N.")] = None,
    words: common.WordFiles = None,
    as_json: common.AsJson = False,
) -> None:
    """List every word on a board, best first, with its points and path."""
    from workbench import wordhunt
    from workbench.grid.words import tally

    board = context.obj.pictures.reading_unless_typed(image, grid, "wordhunt") or wordhunt.Board.parse(
        grid or "", qu
    )
    lexicon = common.chosen_lexicon(words, "wordhunt")
    plays = wordhunt.solve(board, lexicon, qu=qu, min_length=min_length, common=only_common)
    listed = plays[:limit]
    if as_json:
        fields = [play._asdict() for play in listed]
        common.print_json({"rows": plays.board.rows, "total": plays.total, "plays": fields})
        return
    print(*(" ".join(row) for row in plays.board.rows), "", sep="\n")
    if listed:
        rows = [(play.word, play.score, play.route, "obscure" if play.obscure else "") for play in listed]
        common.print_table(["word", "points", "path", ""], rows)
        print()
    print(f"{tally(plays)} in all.")
