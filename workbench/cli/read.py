"""`workbench read`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.errors import WorkbenchError
from workbench.ui.commands import AsJson, print_json

if TYPE_CHECKING:
    from workbench.vision import Reading

app = typer.Typer()


@app.command()
def read(
    images: Annotated[list[Path], typer.Argument(metavar="IMAGE", help="Screenshots or photos.")],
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
            typer.echo(error, err=True)
            results.append({"file": str(image), "game": None, "rows": None, "unsure": []})
            exit_code = max(exit_code, error.exit_code)
        else:
            results.append({"file": str(image), **_fields(reading)})
            if not as_json:
                _show(image, reading)
    if as_json:
        print_json(results)
    raise typer.Exit(exit_code)


def _marks(reading: "Reading") -> dict[str, list[Any]]:
    from workbench.vision.appearances import appearance_of

    return {mark: sorted(getattr(reading.board, mark)) for mark in appearance_of(reading.game).cell_lists}


def _fields(reading: "Reading") -> dict[str, Any]:
    others = [{"game": other.game, "rows": other.board.rows} for other in reading.others]
    found = {"game": reading.game, "rows": reading.board.rows, "unsure": reading.unsure}
    return found | _marks(reading) | {"others": others}


def _show(image: Path, reading: "Reading") -> None:
    typer.secho(f"{typer.format_filename(image)}: {reading.title}", bold=True)
    for r, row in enumerate(reading.board.rows):
        line = " ".join(letter + ("?" if (r, c) in reading.unsure else " ") for c, letter in enumerate(row))
        typer.echo(f"  {line.rstrip()}")
    names = {"dl": "DL", "tl": "TL", "x2": "2X", "unsure": "check"}
    for mark, cells in (_marks(reading) | {"unsure": list(reading.unsure)}).items():
        if cells:
            typer.echo(f"  {names.get(mark, mark)}: {' '.join(map(str, cells))}")
    for other in reading.others:
        typer.echo(f"  also in the picture: {other.board}")
