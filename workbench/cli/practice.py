"""`workbench practice`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.boards import Common, RulesName, Shape
from workbench.cli.options import AsJson, LanguageCode, WordColumn, WordFiles, chosen_lexicon, print_json
from workbench.core.errors import InputError
from workbench.core.wording import counted, printable
from workbench.grid import as_rules
from workbench.lexicon.language import MAX_LETTERS
from workbench.ui.table import Table

if TYPE_CHECKING:
    from workbench.practice.rounds import History, Round

app = typer.Typer(help="Your rounds over time, and the words to learn next.")

Limit = Annotated[int, typer.Option(min=1, metavar="N", help="List this many.")]

_LONG_WORDS = 12


@app.command()
def progress(
    rules: RulesName = None,
    language: LanguageCode = None,
    limit: Limit = 20,
    as_json: AsJson = False,
) -> None:
    """List your latest rounds. With --json it gives them all."""
    from workbench.practice import database
    from workbench.practice.snapshot import GameKey

    rounds = database.latest(GameKey.of(rules, language), -1 if as_json else limit)
    if as_json:
        _print_rounds(rounds)
    elif rounds:
        print(rounds.to_text())
    else:
        print("No round is kept yet. Play one in a notebook, or use `workbench practice add`.")


@app.command()
def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .csv or a .json file.")],
    rules: RulesName = None,
    language: LanguageCode = None,
) -> None:
    """Write your rounds to a file: a row for each as CSV, or all that they hold as JSON."""
    from workbench import practice

    rounds = practice.history(rules, language)
    print(f"Wrote {counted(len(rounds), 'round')} to {printable(str(practice.export(rounds, file)))}.")


@app.command()
def add(
    pictures: Annotated[
        list[Path],
        typer.Argument(metavar="PICTURE...", help="Results screens and their boards, or folders of them."),
    ],
    grid: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The board of a single round, typed.")
    ] = None,
    add_words: Annotated[
        bool, typer.Option("--add-words", help="Add the words that are on the board and not in our list.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Read real rounds into your history, and show what you missed."""
    from workbench.lexicon import edits
    from workbench.practice.real_rounds import add_results, unknown_words

    rounds = add_results(pictures, grid)
    unknown = sorted({word for played in rounds for word in unknown_words(played)})
    if as_json:
        _print_rounds(rounds)
    else:
        print(*map(_report, rounds), sep="\n\n")
    if unknown and add_words:
        edits.add(*unknown, game=as_rules().dictionary)
        typer.echo(f"Added {', '.join(unknown)}.", err=True)
    elif unknown:
        typer.echo(
            f"The game accepted {', '.join(unknown)}, which our list lacks. --add-words adds them.", err=True
        )


@app.command()
def learn(
    rules: RulesName = None,
    shape: Shape = None,
    families: Annotated[bool, typer.Option("--families", help="Group words that start alike.")] = False,
    common: Common = False,
    obscure: Annotated[bool, typer.Option("--obscure", help="Only obscure words.")] = False,
    min_length: Annotated[int, typer.Option(min=1, metavar="N", help="Only words of N letters or more.")] = 1,
    max_length: Annotated[
        int, typer.Option(min=1, metavar="N", help="Only words of up to N letters.")
    ] = MAX_LETTERS,
    limit: Limit = 30,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the words and their meanings, for Anki.")
    ] = None,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """List the words that would add the most to your rounds."""
    from workbench.practice.learning import what_to_learn

    if common and obscure:
        raise InputError("No word is both common and obscure.", "Leave out one of the two options.")
    spoken = language or as_rules(rules).language
    lexicon = chosen_lexicon(words, "", spoken, column) if words or column else None
    study = what_to_learn(rules, lexicon, language=spoken, shape=shape, common=common)
    study = study.only(min_length, max_length, obscure or None)
    if csv:
        cards = study[:limit]
        typer.echo(f"Wrote {counted(len(cards), 'card')} to {printable(str(cards.to_anki(csv)))}.", err=True)
    if as_json:
        print_json((study.families() if families else study.to_pandas())[:limit].to_dict("records"))
        return
    if families:
        rows = study.families()[:limit].itertuples()
        lines = ((row.gain, " ".join(row.words.split()[:8])) for row in rows)
        print(Table(["points a round", "words"], lines).to_text())
    else:
        print(study[:limit].to_text())
    print(f"\n{study.worth()}")


def _print_rounds(rounds: "History") -> None:
    print(rounds.to_pandas().to_json(orient="records", date_format="iso"))


def _report(played: "Round") -> str:
    from workbench.lexicon import is_offensive
    from workbench.practice.real_rounds import misread_words

    rival = "" if played.rival_score is None else f", against {played.rival_score:,}"
    lines = [f"{played.when:%Y-%m-%d %H:%M}: {played.tally}{rival}."]
    if misread := misread_words(played):
        lines.append(f"Perhaps misread: {' '.join(misread)}")
    if theirs := list(filter(played.has_missed, played.rival_words)):
        lines.append(f"Only your rival found: {' '.join(theirs)}")
    if (missed := played.missed) is None:
        lines.append("To see what you missed, add a screenshot of the board too, or type it with --grid.")
    elif best := missed.where(lambda play: not (play.obscure or is_offensive(play.word)))[:_LONG_WORDS]:
        lines.append(f"You missed: {' '.join(best.words)}")
    return "\n".join(lines)
