"""`workbench solve`, `deal` and `best`: any letter grid, under any rules."""

from typing import Annotated, Any

import typer

from workbench import grid
from workbench.cli import spellcast, strands
from workbench.cli.boards import (
    BoardArgument,
    Common,
    GridText,
    Limit,
    MinLength,
    RulesName,
    Shape,
    Through,
    cell_option,
    chosen_setup,
    offer_rules,
    print_board,
    print_hints,
    print_plays,
    print_rules,
    typed_cells,
    with_typed_marks,
)
from workbench.cli.given import given_board
from workbench.cli.options import AsJson, LanguageCode, WordColumn, WordFiles, chosen_lexicon, print_json
from workbench.core.errors import InputError
from workbench.core.wording import counted, printable

app = typer.Typer()

Seed = Annotated[int | None, typer.Option(min=0, metavar="N", help="Fix the random choices.")]
Holding = Annotated[
    list[str] | None, typer.Option(metavar="WORD", help="A word that the board must hold. It repeats.")
]


@app.command()
def solve(
    source: BoardArgument = None,
    text: GridText = None,
    rules: RulesName = None,
    dl: Annotated[list[str] | None, cell_option("dl")] = None,
    tl: Annotated[list[str] | None, cell_option("tl")] = None,
    dw: Annotated[list[str] | None, cell_option("dw")] = None,
    tw: Annotated[list[str] | None, cell_option("tw")] = None,
    values: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="The numbers on the tiles, as '3 1 / 1 2', or some, as 'A1=3'."),
    ] = None,
    min_length: MinLength = None,
    common: Common = False,
    limit: Limit = None,
    through: Through = None,
    hints: Annotated[
        bool, typer.Option("--hints", help="Show no word: only counts of them, or in Strands their cells.")
    ] = False,
    found: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="Give hints, less a word that you have found. It repeats."),
    ] = None,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """List every word on a letter grid, best first, with its points and path; or solve Strands."""
    given = given_board(source, text, None)
    reading, marks = given.reading, {"dl": dl, "tl": tl, "dw": dw, "tw": tw}
    cells = typed_cells(through)
    if reading and reading.game == "spellcast" and rules in (None, "spellcast"):
        if values is not None:
            raise InputError("SpellCast's letters have fixed values.", "Leave out --values.")
        if hints or found:
            raise InputError("SpellCast has no words to tick off.", "Leave out --hints and --found.")
        lexicon = chosen_lexicon(words, "spellcast", language, column)
        every = spellcast.every_play(
            with_typed_marks(reading.board, marks), lexicon, common, cells, min_length
        )
        spellcast.print_plays(every[:limit], lexicon.language, as_json)
        return

    extras = [name for name in marks if typed_cells(marks[name])] + ["values"] * bool(values)
    named = grid.default_rules(extras) if rules is None and not reading else rules
    played, lexicon = chosen_setup(named, words, language, column, reading)
    board = with_typed_marks(given.board(played.board), marks).with_values(values or {})
    if played.source == "strands":
        if min_length or common or cells:
            way_out = "To list the board's words, add --rules count."
            raise InputError("--min-length, --common and --through don't apply to Strands' answer.", way_out)
        strands.print_answer(given, lexicon, hints, as_json, found=found, limit=limit)
    else:
        plays = grid.solve(board, lexicon, rules=played, min_length=min_length, common=common, through=cells)
        if hints or found:
            print_hints(plays, found or [], as_json)
        else:
            print_plays(plays, limit, as_json)

    if note := grid.ignored_bonuses(board, played):
        typer.echo(f"{printable(note)} Choose with --rules.", err=True)
    elif values and not played.values:
        offer_rules(f"{played.title} doesn't count the tiles' values.", grid.presets_counting(board))
    elif rules is None and (reading.rules_are_guessed if reading else extras):
        likely = reading.likely_rules if reading else grid.presets_counting(board)
        offer_rules(f"{played.title} is a guess.", [name for name in likely if name != played.source])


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
    setup = chosen_setup(rules, words, language, column)
    boards = grid.Dealer(setup, shape, richness=richness).deal(count, seed, holding or ())
    if as_json:
        is_plain = not any(setup.rules.bonuses.values())
        print_json([board.tiles if is_plain else _with_numbers(board, setup.rules) for board in boards])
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
    played, lexicon = chosen_setup(rules, words, language, column)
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
        print_json(
            {
                "rules": played.name,
                "language": played.language.code,
                **boards[0],
                "boards": boards,
                "tried": found.tried,
            }
        )
    else:
        print_rules(played.title, played.language)
        print_board(found.board)
        title = printable(played.title)
        print(f"\n{counted(found.total, 'point')} in {title}, the best of {found.tried:,} tries.\n")
        print(found.to_text())
    return 130 if found.stopped else 0


def _with_numbers(board: grid.Board, rules: grid.Rules) -> dict[str, Any]:
    """A dealt board as the game shows it, with a value on each tile."""
    values = rules.values_on(board)
    rows = [[values.get(grid.Cell(r, c)) for c in range(board.width)] for r in range(board.height)]
    return grid.board_as_json(board, rules) | {"values": rows}
