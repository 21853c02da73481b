"""The commands of live play: `watch`, `calibrate`, `doctor`, and each game's `autoplay`."""

import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli.options import AsJson, LanguageCode, WordColumn, WordFiles, chosen_lexicon, print_json
from workbench.core.errors import SetupError
from workbench.core.games import BOARD_GAMES
from workbench.core.wording import printable
from workbench.ui.table import Table

if TYPE_CHECKING:
    from workbench.autoplay.finder import BoardFinder
    from workbench.autoplay.session import AnyPlay, Session
    from workbench.autoplay.spellcast import Offer
    from workbench.grid import Plays
    from workbench.lexicon import Lexicon

DryRun = Annotated[bool, typer.Option("--dry-run", help="Read and plan, but leave the mouse alone.")]
Countdown = Annotated[int, typer.Option(min=1, max=60, metavar="S", help="Seconds before taking the mouse.")]

app, wordhunt_app, spellcast_app = typer.Typer(), typer.Typer(), typer.Typer()


@app.command()
def watch(
    folder: Annotated[
        Path | None, typer.Argument(metavar="FOLDER", help="Follow the screenshots that land here instead.")
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"Only {', '.join(BOARD_GAMES)} or a game of your own.")
    ] = None,
    swaps: Annotated[int, typer.Option(min=0, max=3, metavar="N", help="Swaps to allow in SpellCast.")] = 0,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="List the best N words.")] = 20,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    rules: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A preset or a TOML file, in place of the rules that are read."),
    ] = None,
    common: Annotated[bool, typer.Option("--common", help="Leave out obscure words.")] = False,
    families: Annotated[bool, typer.Option("--families", help="Group words that start alike.")] = False,
) -> None:
    """Follow the screen, and list the best words whenever the board changes. Ctrl+C ends it."""
    from workbench.autoplay.watching import Listing, Watcher
    from workbench.cli.boards import offer_rules
    from workbench.grid import as_rules
    from workbench.lexicon import as_language

    def show() -> None:
        if session.status.families:
            _print_families(session.status.families[:limit])
        else:
            _print_plays(session.status.plays[:limit])
        if not rules and (reading := session.status.reading) and reading.rules_are_guessed:
            offer_rules("The rules are a guess.", reading.likely_rules[1:])
        print(flush=True)

    listing = Listing(
        _given_lexicon(words, language, column),
        as_language(language) if language else None,
        common,
        as_rules(rules) if rules else None,
        families,
        swaps,
        limit,
    )
    session = _session()
    watcher = Watcher(session, game, listing, show)
    if folder:
        watcher.follow_folder(folder)
    else:
        watcher.follow_screen()


@app.command()
def calibrate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="wordhunt or spellcast.")] = "wordhunt",
    target: Annotated[
        str,
        typer.Argument(metavar="WHAT", help="board; in SpellCast also buttons, and then letters."),
    ] = "board",
    seconds: Annotated[int, typer.Option(min=1, max=60, metavar="S", help="Time to reach each place.")] = 4,
    forget: Annotated[bool, typer.Option("--forget", help="Forget all that is saved for the game.")] = False,
) -> None:
    """Mark a board or buttons that aren't found, by hovering over them."""
    from workbench.autoplay.calibrator import calibrate_by_hovering, forget_calibration

    if forget:
        print(forget_calibration(game))
    else:
        calibrate_by_hovering(_session(), game, target, seconds)


@app.command()
def doctor(as_json: AsJson = False) -> None:
    """Check that this machine can do live play, and say how to mend what it can't."""
    from workbench.autoplay.desktop.doctor import doctor, hears_escape

    checkup = doctor()
    if as_json:
        print_json([finding._asdict() for finding in checkup])
    else:
        print(_encodable(checkup))
    ok = checkup.ok
    if sys.stdin.isatty() and not as_json:
        for permission in checkup.missing_permissions:
            if typer.confirm(f"Open the {permission.name} settings?", default=True):
                permission.open_settings()
        if ok and typer.confirm("Try the Esc key?", default=True):
            print("Click on another window, and press Esc within 10 seconds.")
            print(_encodable(heard := hears_escape(10)))
            ok = heard.ok
    if not ok:
        raise SetupError("Live play is not ready.", "Mend what failed; reading screenshots works without it.")


def _milliseconds(what: str) -> Any:
    return typer.Option(min=1, max=2000, metavar="MS", help=f"Milliseconds {what}.")


@wordhunt_app.command("autoplay")
def play_wordhunt(
    seconds: Annotated[float, typer.Option(metavar="S", help="Stop this long after the round begins.")] = 75,
    dry_run: DryRun = False,
    press_start: Annotated[
        bool, typer.Option("--press-start", help="Press the game's Start button.")
    ] = False,
    likely_only: Annotated[bool, typer.Option("--likely-only", help="Leave out the rarest words.")] = False,
    press: Annotated[int, _milliseconds("on a word's first tile")] = 30,
    tile: Annotated[int, _milliseconds("on each other tile")] = 30,
    gap: Annotated[int, _milliseconds("between words")] = 75,
    countdown: Countdown = 3,
    wait: Annotated[float, typer.Option(metavar="S", help="Give up if no round begins in this time.")] = 60,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """Find the round on the screen and swipe its words. Esc stops it.

    The JSON has rows, plays, total, and answered, which is false if the board never reacted to a swipe.
    """
    from workbench.autoplay.planning import Timing
    from workbench.autoplay.wordhunt import Options, play

    timing = Timing(press / 1000, tile / 1000, gap / 1000)
    lexicon = _given_lexicon(words, language, column)
    options = Options(lexicon, seconds, timing, likely_only, press_start, dry_run, countdown, wait, language)
    session = _session()
    with _playing("wordhunt", session, dry_run, as_json) as finder, _progress(session):
        play(session, finder, options)


@spellcast_app.command("autoplay")
def play_spellcast(
    manual: Annotated[bool, typer.Option("--manual", help="Choose each move yourself.")] = False,
    round: Annotated[int, typer.Option(min=1, max=5, metavar="N", help="The round that the game is in.")] = 1,
    gems: Annotated[
        int, typer.Option(min=0, max=10, metavar="N", help="Your gems, if they can't be seen.")
    ] = 3,
    dry_run: DryRun = False,
    countdown: Countdown = 3,
    wait: Annotated[float, typer.Option(metavar="S", help="Give up if no turn comes in this time.")] = 600,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """Play the adviser's move, or yours, on each of your turns. Esc stops it."""
    from workbench.autoplay.spellcast import Options, play

    lexicon = _given_lexicon(words, language, column)
    options = Options(lexicon, manual, round, gems, dry_run, countdown, wait, language=language)
    session = _session()
    if manual:
        threading.Thread(target=_read_choices, args=[session], daemon=True).start()
    with _playing("spellcast", session, dry_run, as_json) as finder:
        play(session, finder, options, _print_offer)


def _given_lexicon(files: list[Path] | None, language: str | None, column: str | None) -> "Lexicon | None":
    """The list that `--words` names, or None for the game's own."""
    return chosen_lexicon(files, "wordhunt", language, column) if files or column else None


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
def _progress(session: "Session") -> Iterator[None]:
    """On a terminal, a line that follows the swipes."""
    from rich.console import Console
    from rich.live import Live

    def line() -> str:
        now = session.status
        if not (now.current and now.played):
            return ""
        speed = f"{now.words_a_second:.1f} words a second"
        points = "?" if now.unanswered else f"{now.points:,}"
        return f"{now.progress:4.0%}  {points} points  {speed}  {now.current.word}"

    if not sys.stderr.isatty():
        yield
        return
    with Live(get_renderable=line, console=Console(stderr=True), transient=True, redirect_stdout=False):
        yield


def _read_choices(session: "Session") -> None:
    """Runs in a thread, so that Esc and a new board are noticed while the user thinks."""
    # Unbuffered, since Python can't end while a thread waits in sys.stdin's buffer.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as typed:
        for line in typed:
            session.choices.put(line.decode(errors="replace"))
    session.choices.put(None)


def _print_offer(offer: "Offer") -> None:
    rows = [(number, play.word, play.score, _remarks(play)) for number, play in enumerate(offer.plays, 1)]
    typer.echo(Table(["", "word", "points", ""], rows).to_text(), err=True)
    typer.echo(f"Type a number or a word{', or 0 to shuffle' * offer.can_shuffle}.", err=True)


@contextmanager
def _playing(game: str, session: "Session", dry_run: bool, as_json: bool) -> Iterator["BoardFinder"]:
    """Run a session on the screen, and print its plays when it ends, also by Ctrl+C."""
    from workbench.autoplay.finder import looking_for

    try:
        with looking_for(game, session) as finder:
            yield finder
    except KeyboardInterrupt:
        _report(session, dry_run, as_json)
        raise
    _report(session, dry_run, as_json)


def _report(session: "Session", dry_run: bool, as_json: bool) -> None:
    from workbench import spellcast

    status = session.status
    plays = status.plays if dry_run else status.played
    if not as_json:
        _print_plays(plays)
        return
    fields = [
        {"word": play.word, "score": play.score, "path": play.path}
        | ({"swaps": list(play.swaps)} if isinstance(play, spellcast.Play) else {})
        for play in plays
    ]
    rows = status.reading.board.rows if status.reading else None
    total = sum(play.score for play in plays)
    answered = bool(status.played) and not status.unanswered
    print_json({"rows": rows, "plays": fields, "total": total, "answered": answered})


def _print_plays(plays: Sequence["AnyPlay"]) -> None:
    if plays:
        rows = [(play.word, play.score, play.route, _remarks(play)) for play in plays]
        print(Table(["word", "points", "path", ""], rows).to_text())


def _remarks(play: "AnyPlay") -> str:
    swaps = f"swap {changes}" if (changes := getattr(play, "changes", "")) else ""
    return ", ".join(
        filter(None, [swaps, "risky" if getattr(play, "risky", False) else "obscure" * play.obscure])
    )


def _print_families(families: Sequence["Plays"]) -> None:
    def row(family: "Plays") -> tuple[int, str, str]:
        start = max((play.path for play in family), key=len)[:4]
        words = " ".join(play.word + ("‡" if play.risky else "†" * play.obscure) for play in family)
        return family.total, " ".join(map(str, start)), words

    print(Table(["points", "start", "words († is obscure, ‡ may be refused)"], map(row, families)).to_text())
