"""`workbench spellcast autoplay`."""

import queue
import sys
import threading
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import live
from workbench.cli import options as common
from workbench.cli.live import Countdown, DryRun
from workbench.core.errors import InputError

if TYPE_CHECKING:
    from workbench.autoplay.boards import BoardFinder
    from workbench.autoplay.session import Session
    from workbench.autoplay.spellcast import Move, Offer

app = typer.Typer()


@app.command()
def autoplay(
    manual: Annotated[bool, typer.Option("--manual", help="Choose each move yourself.")] = False,
    round: Annotated[int, typer.Option(min=1, max=5, metavar="N", help="The round that the game is in.")] = 1,
    gems: Annotated[
        int, typer.Option(min=0, max=10, metavar="N", help="Your gems, if they can't be seen.")
    ] = 3,
    dry_run: DryRun = False,
    countdown: Countdown = 3,
    wait: Annotated[float, typer.Option(metavar="S", help="Give up if no turn comes in this time.")] = 600,
    words: common.WordFiles = None,
    language: common.LanguageCode = None,
    column: common.WordColumn = None,
    as_json: common.AsJson = False,
) -> None:
    """Play the adviser's move, or yours, on each of your turns. Esc stops it."""
    from workbench.autoplay.spellcast import Options, play

    lexicon = live.given_lexicon(words, language, column)
    options = Options(lexicon, round, gems, dry_run, countdown, wait, language=language)

    def player(session: "Session", finder: "BoardFinder") -> None:
        play(session, finder, options, _Prompt(session) if manual else None)

    live.run("spellcast", player, dry_run, as_json)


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
                swaps = f"  swap {play.changes}" if play.swaps else ""
                typer.echo(
                    f"{number:>3}  {play.word:<14}{play.score:>4}{swaps}{'  obscure' * play.obscure}",
                    err=True,
                )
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
