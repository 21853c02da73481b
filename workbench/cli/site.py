"""`workbench site`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from workbench.cli.options import LanguageCode
from workbench.core.wording import printable

app = typer.Typer()


def _files(help: str) -> Any:
    return typer.Option(metavar="FILE", help=f"{help} Repeat it for several.")


@app.command()
def site(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write it.")],
    add: Annotated[list[Path] | None, _files("A notebook of your own, or a file that it reads.")] = None,
    words: Annotated[list[Path] | None, _files("A word list, for practice and the solver.")] = None,
    secrets: Annotated[list[Path] | None, _files("Secrets, for hangman.")] = None,
    antonyms: Annotated[list[Path] | None, _files("A list of opposites, for Antonemo.")] = None,
    rules: Annotated[list[Path] | None, _files("A rules file, for practice and the solver.")] = None,
    language: LanguageCode = None,
    solutions: Annotated[bool, typer.Option(help="Whether the lessons keep their folded solutions.")] = True,
) -> None:
    """Write the lessons and the games as a website, which needs nothing installed."""
    from workbench.site.build import build

    lists = {"secrets": secrets, "antonyms": antonyms, "words": words, "rules": rules}
    typer.echo("Building the site. The first time, it downloads about 25 MB.", err=True)
    build(
        folder, add or (), {option: files or () for option, files in lists.items()}, language or "", solutions
    )
    trial = f'python -m http.server --bind 127.0.0.1 --directory "{folder}"'
    print(printable(f"The site is in {folder}. Put it on any web host, or try it here with: {trial}"))
