"""The options and the kinds of output that several commands share."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.core.errors import InputError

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
