"""`workbench read`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli.options import AsJson, print_json
from workbench.cli.pictures import doubts_of
from workbench.core.errors import WorkbenchError
from workbench.core.wording import printable
from workbench.grid import MARKS, marks_of, route_of

if TYPE_CHECKING:
    from workbench.vision import Reading

app = typer.Typer()


@app.command()
def read(
    images: Annotated[list[Path], typer.Argument(metavar="IMAGE", help="Screenshots, photos or recordings.")],
    model: Annotated[Path | None, typer.Option(metavar="FILE", help="Read with this model.")] = None,
    profile: Annotated[str | None, typer.Option(metavar="NAME", help="Read a game of your own.")] = None,
    as_json: AsJson = False,
) -> None:
    """Find the board in each picture and print its letters."""
    from workbench.vision import Reader, read_board

    reader = model and Reader.load(model)
    results: list[dict[str, Any]] = []
    exit_code = 0
    for image in images:
        try:
            reading = read_board(image, model=reader, profile=profile)
        except WorkbenchError as error:
            typer.echo(printable(error), err=True)
            results.append({"file": str(image), "game": None, "rows": None, "tiles": None, "unsure": []})
            exit_code = max(exit_code, error.exit_code)
        else:
            results.append({"file": str(image), **_fields(reading)})
            if not as_json:
                _show(image, reading)
    if as_json:
        print_json(results)
    raise typer.Exit(exit_code)


def _fields(reading: "Reading") -> dict[str, Any]:
    board = reading.board
    return {
        "game": reading.game,
        "rows": board.rows,
        "tiles": board.tiles,
        "unsure": reading.unsure,
        **{mark.field: sorted(board.marks.get(mark.name, ())) for mark in marks_of(reading.game)},
        "alternatives": [{"cell": cell, "tiles": tiles} for cell, tiles in reading.alternatives.items()],
        "title": reading.title,
        "rules": reading.rules,
        "rules_are_guessed": reading.rules_are_guessed,
        "likely_rules": reading.likely_rules,
        "values": board.value_rows,
        "language": reading.language,
        "count": reading.count,
        "clue": reading.clue,
        "notes": reading.notes,
        "others": [
            {"game": each.game, "rows": each.board.rows, "tiles": each.board.tiles} for each in reading.others
        ],
    }


def _show(image: Path, reading: "Reading") -> None:
    typer.secho(printable(f"{typer.format_filename(image)}: {reading.heading}"), bold=True)
    tiles = reading.board.tiles
    width = 1 + max(len(tile) for row in tiles for tile in row)
    for r, row in enumerate(tiles):
        line = " ".join((tile + "?" * ((r, c) in reading.unsure)).ljust(width) for c, tile in enumerate(row))
        typer.echo(f"  {line.rstrip()}")
    for name, cells in reading.board.marks.items():
        typer.echo(f"  {MARKS[name].label}: {route_of(sorted(cells))}")
    if values := reading.board.value_rows:
        typer.echo(f"  values: {' / '.join(' '.join(str(value or '.') for value in row) for row in values)}")
    for name, value in {"count": reading.count, "clue": reading.clue}.items():
        if value:
            typer.echo(printable(f"  {name}: {value}"))
    if reading.unsure:
        typer.echo(f"  check: {doubts_of(reading)}")
    for other in reading.others:
        typer.echo(f"  also in the picture: {other.board}")
    for note in reading.notes:
        typer.echo(f"  {note}")
