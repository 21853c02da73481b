"""`workbench wordhunt results`."""

import dataclasses
from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import typer

from workbench.ui import commands as common


def results(
    context: typer.Context,
    image: Annotated[Path, typer.Argument(metavar="IMAGE", help="A screenshot of the results screen.")],
    as_json: common.AsJson = False,
) -> None:
    """Read both players' words and scores from the screen at the end of a round."""
    shown = context.obj.pictures.results_in(image)
    if shown.unsure:
        typer.echo(f"Check {', '.join(shown.unsure)}: the picture isn't clear there.", err=True)
    if as_json:
        common.print_json(dataclasses.asdict(shown))
        return
    totals = _total(shown.score, shown.count), _total(shown.rival_score, shown.rival_count)
    common.print_table(
        ["you", "your rival"], [totals, *zip_longest(shown.words, shown.rival_words, fillvalue="")]
    )


def _total(score: int | None, count: int | None) -> str:
    return "no score" if score is None else f"{score:,} points" + (f", {count:,} words" if count else "")
