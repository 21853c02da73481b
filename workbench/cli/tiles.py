"""`workbench tiles`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli.options import AsJson, print_json
from workbench.core.errors import InputError, NoBoardError
from workbench.core.wording import printable

if TYPE_CHECKING:
    from workbench.training import TileSet
    from workbench.training.trial import Trial

app = typer.Typer(help="Collect tiles, train your own reader on them, and put it to use.")

_CHANGES_LISTED = 10
_SET_HELP = "A folder that holds A to Z. By default, your own tiles."
Folder = Annotated[Path | None, typer.Argument(metavar="FOLDER", help=_SET_HELP)]
FolderOption = Annotated[Path | None, typer.Option("--tiles", metavar="FOLDER", help=_SET_HELP)]
Game = Annotated[
    str, typer.Option(metavar="NAME", help="A game that is shipped, or a name for one of your own.")
]


@app.command()
def collect(
    pictures: Annotated[list[Path], typer.Argument(metavar="PICTURE", help="Pictures, or folders of them.")],
    folder: FolderOption = None,
    game: Game = "",
    corners: Annotated[
        tuple[float, float, float, float] | None,
        typer.Option(metavar="X Y X Y", help="The centres of the top left and bottom right tiles."),
    ] = None,
    shape: Annotated[
        tuple[int, int] | None, typer.Option(metavar="ROWS COLUMNS", help="The board's size.")
    ] = None,
    accept_sure: Annotated[
        bool,
        typer.Option("--accept-sure", help="Label the tiles that the reader is 99% sure of."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Cut the board in each picture into tiles, to be labelled in the notebook."""
    from workbench import training
    from workbench.vision.picture import picture_name

    marked = corners and (corners[:2], corners[2:])
    collected = training.collect(
        pictures, folder, game or None, corners=marked, shape=shape, accept_sure=accept_sure
    )
    if not collected.boards:
        if collected.no_board:
            raise NoBoardError(
                "No board was found.", "Mark it with --corners and --shape, and name its --game."
            )
        raise InputError(collected.skipped[0] if collected.skipped else f"{pictures[0]} holds no pictures.")
    for note in [
        *collected.skipped,
        *(f"No board was found in {picture_name(path)}." for path in collected.no_board),
    ]:
        typer.echo(printable(note), err=True)
    if as_json:
        counts = {"new": len(collected.tiles), "repeats": collected.repeats, "accepted": collected.accepted}
        print_json({"boards": collected.boards} | counts)
    elif waiting := len(training.TileSet(folder).unlabelled):
        where = "in the notebook 11-label-and-train: run `workbench lab`"
        typer.echo(f"{collected.summary} Label the {waiting:,} that wait {where}.")
    else:
        typer.echo(collected.summary)


@app.command()
def evaluate(
    folder: Folder = None,
    model: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, as `read` reads.")] = None,
    as_json: AsJson = False,
) -> None:
    """Count the labelled tiles that a reader gets right."""
    from workbench import training

    evaluation = training.evaluate(tiles := training.TileSet(folder), model)
    _note_strays(tiles)
    wrong = [verdict for verdict in evaluation.worst(evaluation.total) if not verdict.right]
    if as_json:
        letters = {letter: score._asdict() for letter, score in evaluation.per_letter.items()}
        misread = [verdict.fields() for verdict in wrong]
        print_json(
            {"total": evaluation.total, "correct": evaluation.correct, "letters": letters, "misread": misread}
        )
        return
    typer.echo(f"Read right: {evaluation}.")
    if wrong:
        typer.echo(evaluation.to_text())


@app.command()
def train(
    out: Annotated[
        Path,
        typer.Option(metavar="FILE", help="Where to save the reader, as ONNX. FILE.json goes beside it."),
    ],
    folder: Folder = None,
    epochs: Annotated[
        int | None, typer.Option(metavar="N", help="By default 10, or 25 from scratch.")
    ] = None,
    seed: Annotated[
        int, typer.Option(metavar="N", help="Decides the split and all else that is random.")
    ] = 0,
    learning_rate: Annotated[
        float | None, typer.Option(metavar="RATE", help="By default 0.001, or 0.003 from scratch.")
    ] = None,
    scratch: Annotated[bool, typer.Option("--scratch", help="Don't start from the shipped reader.")] = False,
    as_json: AsJson = False,
) -> None:
    """Train a reader on labelled tiles mixed with rendered ones. Ctrl-C keeps the best epoch so far."""
    from workbench import training

    options: dict[str, Any] = {"epochs": epochs, "seed": seed, "learning_rate": learning_rate}
    run = training.train(folder, out, start="scratch" if scratch else "shipped", **options)
    _note_strays(training.TileSet(folder))
    if not run.training:
        typer.echo("You have no labelled tiles, so it was trained on rendered ones alone.", err=True)
    if as_json:
        sizes = {"training_tiles": len(run.training), "validation_tiles": len(run.validation)}
        best = {"validation_accuracy": run.validation_accuracy, "best_epoch": run.best.number}
        print_json(best | sizes | {"stopped": run.stopped, "model": str(run.model)})
        return
    typer.echo(run)
    if run.comparison:
        typer.echo(f"Current reader: {run.comparison.current}. New reader: {run.comparison.new}.")
    _show_changes(run.trial)
    command = f"workbench tiles use {printable(shlex.quote(str(out)))} --game {run.game or 'NAME'}"
    command += f" --tiles {printable(shlex.quote(str(folder)))}" if folder else ""
    typer.echo(run.trial.warning or f"To read with it: {command}")


@app.command()
def use(
    model: Annotated[Path, typer.Argument(metavar="FILE", help="A trained reader.")],
    game: Game,
    folder: FolderOption = None,
    rules: Annotated[
        str | None,
        typer.Option(
            metavar="NAME_OR_FILE", help="Your own game's rules. By default, each picture shows them."
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Use it though it reads worse.")] = False,
) -> None:
    """Read a game with this reader from now on. A new game is saved as a profile."""
    from workbench.training import TileSet
    from workbench.training.choosing import adopt
    from workbench.training.trial import try_reader
    from workbench.vision.profiles import game_name, game_title, saved_profiles

    tiles = TileSet(folder)
    _show_changes(trial := try_reader(model, game_name(game), tiles.labelled))
    if not force:
        trial.refuse_if_worse("add --force")
    own = adopt(model, game, tiles, rules)
    title = printable(game_title(own.stem))
    typer.echo(f"{title} is now read by your reader. To undo: workbench tiles back --game {own.stem}")
    if own.stem in saved_profiles():
        typer.echo(f"To read a picture: workbench read IMAGE, with --profile {own.stem} if it is not found")


@app.command()
def back(game: Game) -> None:
    """Go back to the reader that a game had before."""
    from workbench import training

    shipped = training.go_back(game).is_shipped
    typer.echo(f"Back to {'the shipped reader' if shipped else 'your earlier reader'}.")


@app.command()
def forget(game: Game) -> None:
    """Read every picture as if a game had never been taught. Its labelled tiles are kept."""
    from workbench import training

    training.forget(game)
    typer.echo(f"{printable(game)} is forgotten. Its labelled tiles are kept.")


def _show_changes(trial: "Trial") -> None:
    from workbench.training.labels import label_text

    if not trial.boards:
        return
    typer.echo(trial.summary)
    for old, new in trial.boards.changes[:_CHANGES_LISTED]:
        before, after = (label_text(each.read.letter, each.read.marks) for each in (old, new))
        typer.echo(
            printable(f"  {'Mended' if new.exact else 'Broken'}: {before} to {after}, {new.tile.name}")
        )


def _note_strays(tiles: "TileSet") -> None:
    from workbench.training.tileset import strays_note

    if note := strays_note(tiles):
        typer.echo(printable(note), err=True)
