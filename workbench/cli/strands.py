"""`workbench strands`."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli.boards import BoardArgument, GridText, print_board, print_rules
from workbench.cli.given import Given, given_board
from workbench.cli.options import AsJson, LanguageCode, WordColumn, WordFiles, chosen_lexicon, print_json
from workbench.core.errors import NoBoardError

if TYPE_CHECKING:
    from workbench.lexicon import Lexicon

app = typer.Typer(help="Solve Strands.")

Words = list[str] | None


@app.command()
def solve(
    source: BoardArgument = None,
    grid: GridText = None,
    count: Annotated[int | None, typer.Option(metavar="N", help="How many words, with the spangram.")] = None,
    clue: Annotated[str | None, typer.Option(metavar="TEXT", help="The puzzle's clue.")] = None,
    found: Annotated[Words, typer.Option(metavar="WORD", help="A word that is right. It repeats.")] = None,
    wrong: Annotated[Words, typer.Option(metavar="WORD", help="A word that is not. It repeats.")] = None,
    limit: Annotated[
        int | None, typer.Option(metavar="N", help="List the likeliest N covers, not 10.")
    ] = None,
    time_limit: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Stop then, not after 10, with the best so far.")
    ] = None,
    hints: Annotated[bool, typer.Option("--hints", help="Give each word's cells, but not the word.")] = False,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """List the covers of a board, likeliest first. A screenshot brings its count and its clue."""
    given, lexicon = given_board(source, grid, None), chosen_lexicon(words, "strands", language, column)
    if given.reading and given.reading.rules != "strands" and not given.reading.rules_are_guessed:
        raise NoBoardError(f"{source} shows {given.reading.title}, not Strands.", "Use: workbench solve")
    options = {
        "count": count,
        "clue": clue,
        "found": found,
        "wrong": wrong,
        "limit": limit,
        "time_limit": time_limit,
    }
    print_answer(given, lexicon, hints, as_json, **options)


def print_answer(given: Given, lexicon: "Lexicon", hints: bool, as_json: bool, **options: Any) -> None:
    """`options` are those of `strands.solve`, with None for its default."""
    from workbench import strands
    from workbench.strands.solutions import solutions_as_json
    from workbench.strands.solver import as_puzzle

    chosen = {name: value for name, value in options.items() if value is not None}
    solutions = strands.solve(
        given.reading or given.board(partial(as_puzzle, language=lexicon.language)), lexicon, **chosen
    )
    best, others = solutions.best, solutions[1:]
    if as_json:
        print_json(solutions_as_json(solutions, hints))
    else:
        print_rules("Strands", lexicon.language)
        print_board(best.board)
        print("", *best.lines(hints), sep="\n")
        if others and not hints:
            print("\nLess likely:")
            for other in others:
                ours, theirs = Counter(best.words), Counter(other.words)
                print(*(theirs - ours).elements(), "in place of", *(ours - theirs).elements())
    if solutions.note:
        typer.echo(solutions.note, err=True)
