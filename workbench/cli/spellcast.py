"""`workbench spellcast`."""

from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import live
from workbench.cli.boards import (
    BoardArgument,
    Common,
    GridText,
    Through,
    cell_option,
    print_board,
    print_rules,
    typed_cells,
    with_typed_marks,
)
from workbench.cli.given import given_board
from workbench.cli.options import AsJson, LanguageCode, WordColumn, WordFiles, chosen_lexicon, print_json

if TYPE_CHECKING:
    from workbench.grid import Board, Cell
    from workbench.lexicon import Language, Lexicon
    from workbench.spellcast import Plays

app = typer.Typer(help="Solve and play SpellCast.")
app.add_typer(live.spellcast_app)

Cells = list[str] | None


@app.command()
def solve(
    source: BoardArgument = None,
    grid: GridText = None,
    dl: Annotated[Cells, cell_option("dl")] = None,
    tl: Annotated[Cells, cell_option("tl")] = None,
    x2: Annotated[Cells, cell_option("x2")] = None,
    gem: Annotated[Cells, cell_option("gem")] = None,
    frozen: Annotated[Cells, cell_option("frozen")] = None,
    swaps: Annotated[int, typer.Option(metavar="N", help="Change up to N tiles, from 0 to 3.")] = 0,
    limit: Annotated[int, typer.Option(metavar="N", help="List the best N words.")] = 5,
    through: Through = None,
    time_limit: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Stop the search then, with the best so far.")
    ] = None,
    common: Common = False,
    words: WordFiles = None,
    as_json: AsJson = False,
    language: LanguageCode = None,
    column: WordColumn = None,
) -> None:
    """List the best words on a board, with their paths, swaps and gems."""
    from workbench import spellcast

    board = _board(source, grid, dl=dl, tl=tl, x2=x2, gem=gem, frozen=frozen)
    lexicon = chosen_lexicon(words, "spellcast", language, column)
    plays = spellcast.solve(
        board,
        lexicon,
        swaps=swaps,
        limit=limit,
        common=common,
        through=typed_cells(through),
        time_limit=time_limit,
    )
    if not plays.exact:
        typer.echo("The time limit ended the search, so these are the best so far.", err=True)
    print_plays(plays, lexicon.language, as_json)


def every_play(
    board: "Board", lexicon: "Lexicon", common: bool, through: "frozenset[Cell]", min_length: int | None
) -> "Plays":
    """What `workbench solve` lists for a SpellCast picture: all its words, with no swaps."""
    from workbench import spellcast

    plays = spellcast.solve(board, lexicon, limit=None, common=common, through=through)
    return plays.where(lambda play: len(play.word) >= (min_length or 0))


def print_plays(plays: "Plays", language: "Language", as_json: bool) -> None:
    from workbench.spellcast.plays import plays_as_json

    if as_json:
        print_json(plays_as_json(plays) | {"language": language.code})
        return
    print_rules("SpellCast", language)
    print_board(plays.board)
    print(f"\n{plays.to_text() if plays else 'No word was found.'}")


@app.command()
def advise(
    source: BoardArgument = None,
    grid: GridText = None,
    dl: Annotated[Cells, cell_option("dl")] = None,
    tl: Annotated[Cells, cell_option("tl")] = None,
    x2: Annotated[Cells, cell_option("x2")] = None,
    gem: Annotated[Cells, cell_option("gem")] = None,
    frozen: Annotated[Cells, cell_option("frozen")] = None,
    round: Annotated[int, typer.Option(metavar="N", help="The round, from 1 to 5.")] = 1,
    held: Annotated[int, typer.Option("--gems-held", metavar="N", help="Your gems, from 0 to 10.")] = 3,
    common: Common = False,
    words: WordFiles = None,
    as_json: AsJson = False,
    language: LanguageCode = None,
    column: WordColumn = None,
) -> None:
    """Say whether to play, swap or shuffle for the best final score, and why."""
    from workbench import spellcast
    from workbench.spellcast.plays import play_as_json

    board = _board(source, grid, dl=dl, tl=tl, x2=x2, gem=gem, frozen=frozen)
    lexicon = chosen_lexicon(words, "spellcast", language, column)
    advice = spellcast.advise(board, lexicon.common() if common else lexicon, round=round, gems=held)
    if as_json:
        options = [
            {"action": action, "play": play and play_as_json(play), "gems_after": left, "expected": expected}
            for action, play, left, expected in advice.options
        ]
        print_json({"rows": board.rows, "action": advice.action, "reason": advice.reason, "options": options})
        return
    print_board(board)
    print(f"\n{advice.reason}\n\n{advice.to_text()}")


def _board(source: str | None, grid: str | None, **marks: Cells) -> "Board":
    """The board typed or read. Marks add to a picture's, and a DL or TL replaces the other on its cell."""
    from workbench.spellcast.board import as_board

    return with_typed_marks(given_board(source, grid, "spellcast").board(as_board), marks)
