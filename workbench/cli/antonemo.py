"""`workbench antonemo`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli.options import AsJson, LanguageCode, print_json
from workbench.core.errors import InputError
from workbench.core.wording import printable
from workbench.ui.table import Table

if TYPE_CHECKING:
    from workbench.antonemo import AntonymList, Puzzle
    from workbench.antonemo.solver import Steps

app = typer.Typer(help="The daily game of opposites.")

ListName = Annotated[
    str | None,
    typer.Option(
        "--list",
        metavar="NAME_OR_FILE",
        help="everyday (the default), small, medium, large, synonyms, or your own pairs.",
    ),
]
Hard = Annotated[bool, typer.Option("--hard", help="Each word gives the antonym that is most like it.")]
AntonymColumn = Annotated[
    str | None,
    typer.Option("--column", metavar="HEADING_OR_NUMBER", help="A table's column of antonyms."),
]
ShowSolution = Annotated[bool, typer.Option("--solution", help="Show a shortest solution too.")]


@app.command()
def puzzle(
    date: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Another day than today.")] = None,
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="A puzzle from a seed, not a date.")
    ] = None,
    par: Annotated[int | None, typer.Option(metavar="N", help="A puzzle of exactly N steps.")] = None,
    walk: Annotated[bool, typer.Option("--walk", help="Make it by the original game's random walk.")] = False,
    antonyms: ListName = None,
    hard: Hard = False,
    solution: ShowSolution = False,
    as_json: AsJson = False,
    language: LanguageCode = None,
    column: AntonymColumn = None,
) -> None:
    """Show the puzzle of a day or of a seed."""
    from workbench import antonemo

    chosen = _list(antonyms, language, column)
    if seed is None and par is None:
        made = antonemo.daily(date, chosen, hard=hard, method="walk" if walk else "par")
    elif date is None:
        made = antonemo.generate(seed, chosen, hard=hard, method="walk" if walk else "par", par=par)
    else:
        raise InputError("A date has one puzzle, so --date can't go with --seed or --par.", "Leave one out.")
    if as_json:
        print_json(_fields(made))
    else:
        _print_puzzle(made, solution)


@app.command()
def solve(
    letters: Annotated[
        str, typer.Option("--letters", metavar="LETTERS", help="The letters that are active.")
    ],
    target: Annotated[str, typer.Option(metavar="WORD", help="The word to reach.")],
    antonyms: ListName = None,
    hard: Hard = False,
    as_json: AsJson = False,
    language: LanguageCode = None,
    column: AntonymColumn = None,
) -> None:
    """Find the fewest steps from some active letters to a target."""
    from workbench import antonemo

    custom = antonemo.Puzzle.custom(letters, target, _list(antonyms, language, column), hard=hard)
    if as_json:
        print_json(_fields(custom))
    else:
        _print_solution(custom)


@app.command()
def decode(
    code: Annotated[str, typer.Argument(metavar="CODE", help="A share code, or a message that holds one.")],
    antonyms: Annotated[
        str | None, typer.Option("--list", metavar="FILE", help="The sender's list, if it is their own.")
    ] = None,
    solution: ShowSolution = False,
    as_json: AsJson = False,
    language: LanguageCode = None,
    column: AntonymColumn = None,
) -> None:
    """Show the puzzle and the result in a share code."""
    from workbench import antonemo

    shared = antonemo.decode(code, antonyms and _list(antonyms, language, column))
    if as_json:
        print_json(_fields(shared.puzzle) | {"result": shared.result})
        return
    _print_puzzle(shared.puzzle, solution)
    if shared.result:
        print(f"\nThe sender {shared.result}.")


@app.command()
def build(
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the list.")],
    pairs: Annotated[
        Path | None,
        typer.Argument(metavar="PAIRS", help="A file of pairs, or a WordNet folder. Without it, WordNet."),
    ] = None,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Keep this word, which would be dropped.")
    ] = None,
    synonyms: Annotated[bool, typer.Option("--synonyms", help="Take WordNet's synonyms.")] = False,
    as_json: AsJson = False,
    language: LanguageCode = None,
    column: AntonymColumn = None,
) -> None:
    """Make a list in the one-line format: plurals, names and the like dropped, and antonyms ranked."""
    from workbench.antonemo import AntonymList
    from workbench.lexicon import as_language

    if pairs is None or pairs.is_dir():
        if as_language(language).code != "en":
            raise InputError("WordNet is in English.", "Name a file of pairs, or leave out --language.")
        built = AntonymList.from_wordnet(pairs, synonyms=synonyms)
    elif out.exists() and pairs.exists() and out.samefile(pairs):
        raise InputError(f"The list would replace your pairs in {pairs}.", "Give --out another name.")
    else:
        built = AntonymList.build(pairs, keep=keep or (), language=language, column=column)
    path = built.save(out)
    if as_json:
        print_json({"file": str(path), "words": len(built), "dropped": dict(built.dropped)})
    else:
        print(f"Wrote {len(built):,} words to {printable(path)}.")


def _list(source: str | None, language: str | None, column: str | None) -> "AntonymList":
    from workbench.antonemo.lists import DEFAULT, AntonymList

    return AntonymList.load(DEFAULT if source is None else source, language=language, column=column)


def _fields(puzzle: "Puzzle") -> dict[str, Any]:
    return {
        "letters": puzzle.letters,
        "target": puzzle.target,
        "solution": _moves(puzzle.solution),
        "par": puzzle.par,
        "walk": _moves(puzzle.walk),
        "list": puzzle.antonyms.name,
        "hard": puzzle.hard,
        "date": puzzle.date and puzzle.date.isoformat(),
        "code": puzzle.code,
    }


def _moves(steps: "Steps") -> list[dict[str, str | None]]:
    return [{"word": step.word, "antonym": step.antonym} for step in steps]


def _print_puzzle(puzzle: "Puzzle", with_solution: bool) -> None:
    typer.secho(f"{puzzle.title} ({printable(puzzle.setting)})", bold=True)
    print(f"Letters  {' '.join(puzzle.letters)}")
    print(f"Target   {puzzle.target}")
    print(f"Par      {puzzle.par}")
    print(f"Code     {puzzle.code}\n")
    if with_solution:
        _print_solution(puzzle)
    else:
        print("Add --solution to see a shortest solution.")


def _print_solution(puzzle: "Puzzle") -> None:
    if puzzle.solution:
        rows = [
            (n, step.word, step.antonym, " ".join(step.gained)) for n, step in enumerate(puzzle.solution, 1)
        ]
        print(Table(["step", "word", puzzle.antonyms.relation, "new letters"], rows).to_text())
        print(f"\nThen type {puzzle.target}.")
    else:
        print(f"It takes no step: {puzzle.target} can be typed already.")
