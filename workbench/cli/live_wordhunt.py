"""`workbench wordhunt autoplay`."""

from functools import partial
from typing import Annotated, Any

import typer

from workbench.cli import live
from workbench.cli import options as common
from workbench.cli.live import Countdown, DryRun

app = typer.Typer()


def _milliseconds(what: str) -> Any:
    return typer.Option(min=1, max=2000, metavar="MS", help=f"Milliseconds {what}.")


@app.command()
def autoplay(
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
    language: common.LanguageCode = None,
    column: common.WordColumn = None,
    as_json: common.AsJson = False,
) -> None:
    """Find the round on the screen and swipe its words. Esc stops it."""
    from workbench.autoplay.planning import Timing
    from workbench.autoplay.wordhunt import Options, play

    timing = Timing(press / 1000, tile / 1000, gap / 1000)
    lexicon = live.given_lexicon(words, language, column)
    options = Options(lexicon, seconds, timing, likely_only, press_start, dry_run, countdown, wait, language)
    live.run("wordhunt", partial(play, options=options), dry_run, as_json, progress=True)
