"""`workbench watch`, `calibrate` and `doctor`, and what each game's `autoplay` shares."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import options as common
from workbench.core import games
from workbench.core.errors import SetupError
from workbench.core.wording import printable

DryRun = Annotated[bool, typer.Option("--dry-run", help="Read and plan, but leave the mouse alone.")]
Countdown = Annotated[int, typer.Option(min=1, max=60, metavar="S", help="Seconds before taking the mouse.")]


if TYPE_CHECKING:
    from workbench.autoplay.boards import BoardFinder
    from workbench.autoplay.session import Play, Session
    from workbench.lexicon import Lexicon

app = typer.Typer()

_GAMES = games.BOARD_GAMES


@app.command()
def watch(
    folder: Annotated[
        Path | None, typer.Argument(metavar="FOLDER", help="Follow the screenshots that land here instead.")
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"Only {', '.join(_GAMES)} or a game of your own.")
    ] = None,
    swaps: Annotated[
        int, typer.Option(min=0, max=3, metavar="N", help="Swaps to allow, in a game that has them.")
    ] = 0,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="List the best N words.")] = 20,
    words: common.WordFiles = None,
    language: common.LanguageCode = None,
    column: common.WordColumn = None,
    rules: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A preset or a TOML file, in place of the rules that are read."),
    ] = None,
    only_common: Annotated[bool, typer.Option("--common", help="Leave out obscure words.")] = False,
    families: Annotated[bool, typer.Option("--families", help="Group words that start alike.")] = False,
) -> None:
    """Follow the screen, and list the best words whenever the board changes. Ctrl+C ends it."""
    from workbench.autoplay.watching import Watcher
    from workbench.grid import as_rules
    from workbench.lexicon import as_language

    def show() -> None:
        if session.status.families:
            _print_families(session.status.families[:limit])
        else:
            _print_plays(session.status.plays[:limit])
        print(flush=True)

    settings = {
        "lexicon": given_lexicon(words, language, column),
        "language": language and as_language(language),
        "rules": rules and as_rules(rules),
        "swaps": swaps,
        "common": only_common,
        "families": families,
    }
    session = _session()
    watcher = Watcher(session, game, settings, show)
    if folder:
        watcher.follow_folder(folder)
    else:
        watcher.follow_screen()


@app.command()
def calibrate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game that autoplay plays.")] = _GAMES[0],
    target: Annotated[
        str,
        typer.Argument(metavar="WHAT", help="board; in a game with swaps also buttons, and then letters."),
    ] = "board",
    seconds: Annotated[int, typer.Option(min=1, max=60, metavar="S", help="Time to reach each place.")] = 4,
    forget: Annotated[bool, typer.Option("--forget", help="Forget all that is saved for the game.")] = False,
) -> None:
    """Mark a board or buttons that aren't found, by hovering over them."""
    from workbench.autoplay import marking

    if forget:
        print(marking.forget(game))
    else:
        marking.by_hovering(_session(), game, target, seconds)


@app.command()
def doctor(as_json: common.AsJson = False) -> None:
    """Check that this machine can do live play, and say how to mend what it can't."""
    from workbench.autoplay.desktop.doctor import doctor, hears_escape

    checkup = doctor()
    if as_json:
        common.print_json([finding._asdict() for finding in checkup])
    else:
        print(_encodable(checkup))
    ok = checkup.ok
    if sys.stdin.isatty() and not as_json:
        for permission in checkup.lacking:
            if typer.confirm(f"Open the {permission.name} settings?", default=True):
                permission.open_settings()
        if ok and typer.confirm("Try the Esc key?", default=True):
            print("Click on another window, and press Esc within 10 seconds.")
            print(_encodable(heard := hears_escape(10)))
            ok = heard.ok
    if not ok:
        raise SetupError("Live play is not ready.", "Mend what failed; reading screenshots works without it.")


def run(
    game: str,
    player: Callable[["Session", "BoardFinder"], None],
    dry_run: bool,
    as_json: bool,
    progress: bool = False,
) -> None:
    """Let a player play a game on the screen. Its plays are printed when it ends, also by Ctrl+C."""
    from workbench.autoplay.finder import looking_for

    session = _session()
    try:
        with _progress(session, progress), looking_for(game, session) as finder:
            player(session, finder)
    except KeyboardInterrupt:
        _report(session, dry_run, as_json)
        raise
    _report(session, dry_run, as_json)


def given_lexicon(files: list[Path] | None, language: str | None, column: str | None) -> "Lexicon | None":
    """The list that `--words` names, or None for the game's own."""
    return common.chosen_lexicon(files, _GAMES[0], language, column) if files or column else None


def _encodable(findings: object) -> str:
    """On Windows, output that goes to a file is in a code page with no ✓."""
    text, encoding = str(findings), sys.stdout.encoding or "utf-8"
    if not "✓".encode(encoding, "ignore"):
        text = text.replace("✓", "ok").replace("✕", "FAILED")
    return text.encode(encoding, "replace").decode(encoding)


def _session() -> "Session":
    from workbench.autoplay.session import Session

    return Session(on_log=lambda text: print(printable(text), file=sys.stderr, flush=True))


@contextmanager
def _progress(session: "Session", wanted: bool) -> Iterator[None]:
    """On a terminal, a line that follows the swipes."""
    from rich.console import Console
    from rich.live import Live

    def line() -> str:
        now = session.status
        if not (now.current and now.played):
            return ""
        speed = f"{now.words_a_second:.1f} words a second"
        points = "?" if now.unanswered else f"{now.points:,}"
        return f"{now.share:4.0%}  {points} points  {speed}  {now.current.word}"

    if not (wanted and sys.stderr.isatty()):
        yield
        return
    with Live(get_renderable=line, console=Console(stderr=True), transient=True, redirect_stdout=False):
        yield


def _report(session: "Session", dry_run: bool, as_json: bool) -> None:
    status = session.status
    plays = status.plays if dry_run else status.played
    if not as_json:
        _print_plays(plays)
        return
    fields = [
        {"word": play.word, "score": play.score, "path": play.path}
        | ({"swaps": list(play.swaps)} if hasattr(play, "swaps") else {})
        for play in plays
    ]
    rows = status.reading.board.rows if status.reading else None
    total = sum(play.score for play in plays)
    answered = bool(status.played) and not status.unanswered
    common.print_json({"rows": rows, "plays": fields, "total": total, "answered": answered})


def _print_plays(plays: Sequence["Play"]) -> None:
    if plays:
        rows = [(play.word, play.score, play.route, _remarks(play)) for play in plays]
        common.print_table(["word", "points", "path", ""], rows)


def _remarks(play: "Play") -> str:
    swaps = f"swap {changes}" if (changes := getattr(play, "changes", "")) else ""
    return ", ".join(filter(None, [swaps, "obscure" * play.obscure]))


def _print_families(families: Sequence[Sequence["Play"]]) -> None:
    def row(family: Sequence["Play"]) -> tuple[int, str, str]:
        start = max((play.path for play in family), key=len)[:4]
        words = " ".join(play.word + "†" * play.obscure for play in family)
        return sum(play.score for play in family), " ".join(map(str, start)), words

    common.print_table(["points", "start", "words († is obscure)"], map(row, families))
