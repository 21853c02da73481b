"""The options and the kinds of output that several commands share."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.errors import InputError
from workbench.wording import printable

if TYPE_CHECKING:
    from workbench.lexicon import LanguageLike, Lexicon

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


def chosen_lexicon(
    files: list[Path] | None, game: str, language: "LanguageLike" = None, column: str | None = None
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
    """Columns of plain text, with numbers to the right. No line is wrapped, so that each can be piped."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    rows = list(rows)
    table = Table(box=None, pad_edge=False)
    for heading, value in zip(headings, rows[0] if rows else headings, strict=True):
        table.add_column(
            Text(printable(heading)), justify="right" if isinstance(value, int | float) else "left"
        )
    for row in rows:
        table.add_row(*(Text(_shown(value)) for value in row))
    console = Console(width=10_000)
    with console.capture() as capture:
        console.print(table)
    print(*map(str.rstrip, capture.get().splitlines()), sep="\n")


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.2f}"
    return f"{value:,}" if type(value) is int else printable(value)
