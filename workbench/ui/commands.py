"""The options and the kinds of output that several commands share."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.errors import InputError

if TYPE_CHECKING:
    from workbench.lexicon import Lexicon

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value, for programs.")]
WordFiles = Annotated[
    list[Path] | None,
    typer.Option("--words", metavar="FILE", help="Use exactly this word list. Repeat it to join several."),
]
LanguageCode = Annotated[
    str | None,
    typer.Option("--language", metavar="CODE", help="The words' language, such as es, or its TOML file."),
]
WordColumn = Annotated[
    str | None,
    typer.Option("--column", metavar="NAME", help="The words' column in a table, by heading or number."),
]
Image = Annotated[Path | None, typer.Argument(metavar="IMAGE", help="A screenshot or photo of the board.")]
GridText = Annotated[
    str | None, typer.Option("--grid", metavar="TEXT", help="The board's rows, typed, with . for a hole.")
]


def chosen_lexicon(
    files: list[Path] | None, game: str, language: str | None = None, column: str | None = None
) -> "Lexicon":
    """The lexicon that `--words`, `--language` and `--column` ask for."""
    from workbench.lexicon import Lexicon

    if files:
        return Lexicon.load(*files, language=language, column=column)
    if column is not None:
        raise InputError("--column picks a column of a word list, and none is named.", "Add --words FILE.")
    return Lexicon.default(game, language)


def print_json(value: Any) -> None:
    print(json.dumps(value))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns of plain text, with numbers to the right."""
    rows = list(rows)
    cells = [list(headings), *([_shown(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    numeric = [isinstance(value, int | float) for value in (rows[0] if rows else headings)]
    for number, row in enumerate(cells):
        columns = zip(row, widths, numeric, strict=True)
        line = "  ".join(text.rjust(width) if right else text.ljust(width) for text, width, right in columns)
        typer.secho(line.rstrip(), bold=number == 0)


def _shown(value: object) -> str:
    return f"{value:,.2f}" if isinstance(value, float) else f"{value:,}" if type(value) is int else str(value)
