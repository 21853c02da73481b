"""Live play: `autoplay` for each game, `watch`, `calibrate`, `doctor` and `demo`."""

import queue
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench.cli import lab
from workbench.errors import InputError, SetupError
from workbench.spellcast import cli as spellcast
from workbench.ui import commands as common
from workbench.wordhunt import cli as wordhunt

if TYPE_CHECKING:
    from workbench.autoplay.session import Play, Session
    from workbench.lexicon import Lexicon
    from workbench.spellcast.live import Move, Offer

app = typer.Typer()

DryRun = Annotated[bool, typer.Option("--dry-run", help="Read and plan, but leave the mouse alone.")]
Countdown = Annotated[int, typer.Option(min=1, max=60, metavar="S", help="Seconds before taking the mouse.")]


def _milliseconds(what: str) -> Any:
    return typer.Option(min=1, max=2000, metavar="MS", help=f"Milliseconds {what}.")


@wordhunt.app.command("autoplay")
def wordhunt_autoplay(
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
    words: common.WordFiles = None,
    as_json: common.AsJson = False,
) -> None:
    """Find the round on the screen and swipe its words. Esc stops it."""
    from workbench.autoplay import Timing
    from workbench.wordhunt.live import Options, play

    timing = Timing(press / 1000, tile / 1000, gap / 1000)
    options = Options(_given(words), seconds, timing, likely_only, press_start, dry_run, countdown, wait)
    with _reported(dry_run, as_json) as session, _progress(session):
        play(session, options)


@spellcast.app.command("autoplay")
def spellcast_autoplay(
    manual: Annotated[bool, typer.Option("--manual", help="Choose each move yourself.")] = False,
    round: Annotated[int, typer.Option(min=1, max=5, metavar="N", help="The round that the game is in.")] = 1,
    gems: Annotated[
        int, typer.Option(min=0, max=10, metavar="N", help="Your gems, if they can't be seen.")
    ] = 3,
    dry_run: DryRun = False,
    countdown: Countdown = 3,
    wait: Annotated[float, typer.Option(metavar="S", help="Give up if no turn comes in this time.")] = 600,
    words: common.WordFiles = None,
    as_json: common.AsJson = False,
) -> None:
    """Play the adviser's move, or yours, on each of your turns. Esc stops it."""
    from workbench.spellcast.live import Options, play

    options = Options(_given(words), round, gems, dry_run, countdown, wait)
    with _reported(dry_run, as_json) as session:
        play(session, options, _Prompt(session) if manual else None)


@app.command()
def watch(
    folder: Annotated[
        Path | None, typer.Argument(metavar="FOLDER", help="Follow the screenshots that land here instead.")
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only wordhunt, or only spellcast.")
    ] = None,
    swaps: Annotated[int, typer.Option(min=0, max=3, metavar="N", help="Swaps to allow in SpellCast.")] = 0,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="List the best N words.")] = 20,
    words: common.WordFiles = None,
) -> None:
    """Follow the screen, and list the best words whenever the board changes. Ctrl+C ends it."""
    from workbench.autoplay.watching import Watcher

    def show() -> None:
        _print_plays(session.status.plays[:limit])
        print(flush=True)

    session = _session()
    watcher = Watcher(session, game, _given(words), swaps, show)
    if folder:
        watcher.follow_folder(folder)
    else:
        watcher.follow_screen()


@app.command()
def calibrate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="wordhunt or spellcast.")] = "wordhunt",
    target: Annotated[
        str, typer.Argument(metavar="WHAT", help="board; for SpellCast also buttons, and then letters.")
    ] = "board",
    seconds: Annotated[int, typer.Option(min=1, max=60, metavar="S", help="Time to reach each place.")] = 4,
    forget: Annotated[bool, typer.Option("--forget", help="Forget all that is saved for the game.")] = False,
) -> None:
    """Mark a board or buttons that aren't found, by hovering over them."""
    from workbench.autoplay import calibration, marking
    from workbench.vision.skins import skin_named

    if forget:
        calibration.forget(skin_named(game).game)
        print(f"{skin_named(game).title} has no calibration now.")
    else:
        marking.by_hovering(_session(), game, target, seconds)


@app.command()
def doctor(as_json: common.AsJson = False) -> None:
    """Check that this machine can do live play, and say how to mend what it can't."""
    from workbench.desktop.doctor import doctor, hears_escape

    checkup = doctor()
    if as_json:
        common.print_json([finding._asdict() for finding in checkup])
    else:
        print(checkup)
    ok = checkup.ok
    if sys.stdin.isatty() and not as_json:
        for permission in checkup.lacking:
            if typer.confirm(f"Open the {permission.name} settings?", default=True):
                permission.open_settings()
        if ok and typer.confirm("Try the Esc key?", default=True):
            print("Click on another window, and press Esc within 10 seconds.")
            print(heard := hears_escape(10))
            ok = heard.ok
    if not ok:
        raise SetupError("Live play is not ready. Mend what failed; reading screenshots works without it.")


@app.command()
def demo(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Serve on this port.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the notebook in a browser.")] = True,
) -> None:
    """Open the notebook in which autoplay plays the practice games."""
    lab.launch(None, "12-live-play.ipynb", port, browser)


def _given(files: list[Path] | None) -> "Lexicon | None":
    from workbench.lexicon import Lexicon

    return Lexicon.load(*files) if files else None


def _session() -> "Session":
    from workbench.autoplay.session import Session

    return Session(on_log=lambda text: print(text, file=sys.stderr, flush=True))


@contextmanager
def _reported(dry_run: bool, as_json: bool) -> Iterator["Session"]:
    """A session whose plays are printed when it ends, also by Ctrl+C."""
    session = _session()
    try:
        yield session
    except KeyboardInterrupt:
        _report(session, dry_run, as_json)
        raise
    _report(session, dry_run, as_json)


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
        return f"{now.share:4.0%}  {now.points:,} points  {speed}  {now.current.word}"

    if not sys.stderr.isatty():
        yield
        return
    with Live(get_renderable=line, console=Console(stderr=True), transient=True, redirect_stdout=False):
        yield


def _report(session: "Session", dry_run: bool, as_json: bool) -> None:
    from workbench.spellcast import Play as SpellCastPlay

    status = session.status
    plays = status.plays if dry_run else status.played
    if not as_json:
        _print_plays(plays)
        return
    fields = [
        {"word": play.word, "score": play.score, "path": play.path}
        | ({"swaps": list(play.swaps)} if isinstance(play, SpellCastPlay) else {})
        for play in plays
    ]
    rows = status.reading.board.rows if status.reading else None
    common.print_json({"rows": rows, "plays": fields, "total": sum(play.score for play in plays)})


def _print_plays(plays: Sequence["Play"]) -> None:
    if plays:
        rows = [(play.word, play.score, play.route, _swaps(play)) for play in plays]
        common.print_table(["word", "points", "path", ""], rows)


def _swaps(play: "Play") -> str:
    return f"swap {changes}" if (changes := getattr(play, "changes", "")) else ""


class _Prompt:
    """Asks for each move. A thread does the reading, so that Esc and a new board are noticed meanwhile."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._lines: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._offer: Offer | None = None
        threading.Thread(target=self._read, daemon=True).start()

    def __call__(self, offer: "Offer") -> "Move | None":
        if offer is not self._offer:
            self._offer = offer
            for number, play in enumerate(offer.plays, 1):
                typer.echo(f"{number:>3}  {play.word:<14}{play.score:>4}  {_swaps(play)}".rstrip(), err=True)
            typer.echo(f"Type a number or a word{', or 0 to shuffle' * offer.can_shuffle}.", err=True)
        if self._lines.empty():
            return None
        if (line := self._lines.get()) is None:
            self._session.brake.pull("The input has ended.")
            return None
        try:
            return offer.move(line.decode(errors="replace"))
        except InputError as error:
            typer.echo(error, err=True)
            return None

    def _read(self) -> None:
        # Unbuffered, since Python can't end while a thread waits in sys.stdin's buffer.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as typed:
            for line in typed:
                self._lines.put(line)
        self._lines.put(None)
