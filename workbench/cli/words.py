"""`workbench words`."""

from typing import Annotated

import typer

from workbench.cli.options import AsJson, LanguageCode, print_json
from workbench.ui.table import Table

app = typer.Typer(help="Add and remove words in your dictionary.")

Words = Annotated[list[str], typer.Argument(metavar="WORD", help="Words, in any letter case.")]
Game = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="Only for spellcast, hangman, or rules such as ruzzle. grid is all rules but wordhunt.",
    ),
]


@app.command()
def add(words: Words, game: Game = None, language: LanguageCode = None) -> None:
    """Add words that a game accepts and the shipped list lacks."""
    from workbench.lexicon import as_language, edits, listed_languages, split_words

    for edit in edits.add(*split_words(*words), game=game, language=language):
        print(f"{edit}.")
    if as_language(language) not in listed_languages():
        typer.echo("This language has no list yet, so the edits wait until its file names one.", err=True)


@app.command()
def remove(words: Words, game: Game = None, language: LanguageCode = None) -> None:
    """Remove words that a game refuses."""
    from workbench.lexicon import Lexicon, edits, split_words

    known = {*Lexicon.default(game, language).words, *(edit.word for edit in edits.in_force(game, language))}
    for edit in edits.remove(*split_words(*words), game=game, language=language):
        print(f"{edit}." if edit.word in known else f"{edit}. It was not in the list: is it spelled right?")


@app.command("list")
def list_edits(game: Game = None, language: LanguageCode = None, as_json: AsJson = False) -> None:
    """List the edits in force, oldest first."""
    from workbench.lexicon import edits

    standing = edits.in_force(game, language)
    if as_json:
        print_json([{"word": edit.word, "added": edit.added, "game": edit.game} for edit in standing])
    elif standing:
        rows = ((edit.word, "added" if edit.added else "removed", edit.scope) for edit in standing)
        print(Table(["word", "edit", "for"], rows).to_text())
    else:
        print("No edits. Make one with: workbench words add WORD")


@app.command()
def undo(
    word: Annotated[str | None, typer.Argument(metavar="WORD", help="Undo this word's latest edit.")] = None,
    game: Game = None,
    language: LanguageCode = None,
) -> None:
    """Take back the latest edit."""
    from workbench.lexicon import edits

    print(f"Undone: {edits.undo(word, game, language)}.")
