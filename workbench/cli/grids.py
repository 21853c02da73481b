"""`workbench solve`, `deal` and `best`: any letter grid, under any rules."""

from pathlib import Path
from typing import Annotated

import typer

from workbench import grid
from workbench.cli import pictures
from workbench.cli.boards import (
    Common,
    GridText,
    Image,
    Limit,
    MinLength,
    RulesName,
    Shape,
    cell_option,
    print_board,
    print_plays,
    with_typed_marks,
)
from workbench.cli.options import AsJson, LanguageCode, WordColumn, WordFiles, chosen_lexicon, print_json
from workbench.core.wording import counted, printable

app = typer.Typer()

Seed = Annotated[int | None, typer.Option(min=0, metavar="N", help="Fix the random choices.")]
Holding = Annotated[
    list[str] | None, typer.Option(metavar="WORD", help="A word that the board must hold. It repeats.")
]


@app.command()
def solve(
    image: Image = None,
    text: GridText = None,
    rules: RulesName = None,
    dl: Annotated[list[str] | None, cell_option("dl")] = None,
    tl: Annotated[list[str] | None, cell_option("tl")] = None,
    dw: Annotated[list[str] | None, cell_option("dw")] = None,
    tw: Annotated[list[str] | None, cell_option("tw")] = None,
    min_length: MinLength = None,
    common: Common = False,
    limit: Limit = None,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """List every word on a letter grid, best first, with its points and path."""
    reading = pictures.reading_unless_typed(image, text, None)
    typed = {"dl": dl, "tl": tl, "dw": dw, "tw": tw}
    bonuses = [name for name, cells in typed.items() if grid.parse_cells(" ".join(cells or ()))]
    named = grid.rules_for(reading, rules) if reading or rules is not None else grid.default_rules(bonuses)
    played, lexicon = _setup(named, words, language, column)
    board = with_typed_marks(played.board(reading or text or ""), typed)
    plays = grid.solve(board, lexicon, rules=played, min_length=min_length, common=common)
    if note := grid.ignored_bonuses(board, played):
        typer.echo(f"{printable(note)} Choose with --rules.", err=True)
    print_plays(plays, limit, as_json)


@app.command()
def deal(
    rules: RulesName = None,
    shape: Shape = None,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many boards.")] = 1,
    seed: Seed = None,
    richness: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="LOW HIGH", help="Shares by total points: 0.75 1 is the richest quarter."),
    ] = None,
    holding: Holding = None,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """Deal random boards, as the game would."""
    dealer = grid.Dealer(_setup(rules, words, language, column), shape, richness=richness)
    boards = dealer.deal(count, seed, holding or ())
    if as_json:
        print_json([board.tiles for board in boards])
        return
    for number, board in enumerate(boards):
        print(end="\n" if number else "")
        print_board(board)


@app.command()
def best(
    rules: RulesName = None,
    shape: Shape = None,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="How long to search. Ctrl-C gives the best so far.")
    ] = 10,
    seed: Seed = None,
    dice: Annotated[bool, typer.Option("--dice", help="Keep to what the rules' dice can show.")] = False,
    holding: Holding = None,
    min_length: MinLength = None,
    common: Common = False,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> int:
    """Search for the richest board, on all cores."""
    played, lexicon = _setup(rules, words, language, column)
    found = grid.best(
        played,
        lexicon,
        shape=shape,
        seconds=seconds,
        seed=seed,
        dice=dice,
        holding=holding or (),
        min_length=min_length,
        common=common,
    )
    if as_json:
        boards = [{"tiles": board.tiles, "total": total} for board, total in found.boards]
        print_json({"rules": played.name, **boards[0], "boards": boards, "tried": found.tried})
    else:
        print_board(found.board)
        title = printable(played.title)
        print(f"\n{counted(found.total, 'point')} in {title}, the best of {found.tried:,} tries.\n")
        print(found.to_text())
    return 130 if found.stopped else 0


def _setup(
    rules: grid.RulesLike, files: list[Path] | None, language: str | None, column: str | None
) -> grid.Setup:
    rules = grid.as_rules(rules)
    spoken = rules.language if language is None else language
    return grid.rules_and_words(rules, chosen_lexicon(files, rules.game, spoken, column))
