"""The options that each game's `autoplay` command has."""

from typing import Annotated

import typer

DryRun = Annotated[bool, typer.Option("--dry-run", help="Read and plan, but leave the mouse alone.")]
Countdown = Annotated[int, typer.Option(min=1, max=60, metavar="S", help="Seconds before taking the mouse.")]
