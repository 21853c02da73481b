"""Whether a reader would read a game better than the one in use."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from workbench.core.errors import InputError
from workbench.training.evaluation import Comparison, evaluate
from workbench.training.labels import LETTERS
from workbench.training.suggestions import Model
from workbench.training.tile import Tile
from workbench.vision import Reader
from workbench.vision.appearances import shipped_games
from workbench.vision.profiles import game_title
from workbench.vision.questions import QUESTIONS

_FAR_WORSE = 0.1  # of the tiles
_MOST_TILES = 1_000
_RENDERED = 400


class Trial(NamedTuple):
    """The two readers side by side, what they were tried on, and a warning if the new one is far worse."""

    comparison: Comparison | None
    tried_on: str
    warning: str


def try_reader(model: Model, game: str, tiles: Sequence[Tile], described: str = "labelled tiles") -> Trial:
    """Try a reader on those of the tiles that may be the game's, and on the game's shipped look."""
    own = [tile for tile in tiles if tile.game in (game, None)]
    rendered = _rendered(game) if game in shipped_games() else ()
    groups = {described: own or (() if rendered else tiles), f"rendered {game_title(game)} tiles": rendered}
    trials = []
    for name, group in groups.items():
        if sample := group[:: 1 + len(group) // _MOST_TILES]:
            comparison = Comparison(evaluate(sample, reader_in_use(game)), evaluate(sample, model))
            current, new = comparison.current.accuracy, comparison.new.accuracy
            warning = f"It reads {new:.0%} of the {name} right, and the reader in use {current:.0%}."
            trials.append(Trial(comparison, name, warning if new < current - _FAR_WORSE else ""))
    first = trials[0] if trials else Trial(None, described, "")
    return first._replace(warning=next((trial.warning for trial in trials if trial.warning), ""))


def reader_in_use(game: str) -> Reader:
    """The shipped reader stands in for a damaged one, which the new reader may be about to replace."""
    try:
        return Reader.for_game(game)
    except InputError:
        return Reader.shipped()


@lru_cache(maxsize=4)
def _rendered(game: str) -> tuple[Tile, ...]:
    from workbench.training.rendered import rendered_tiles

    plain = (QUESTIONS["game"].index(game), 0, 0)  # upright, and not covered
    return tuple(
        Tile(Path(LETTERS[row[0]], "rendered"), pixels, f"rendered {number}")
        for number, (pixels, row) in enumerate(zip(*rendered_tiles(_RENDERED), strict=True))
        if 0 <= row[0] < len(LETTERS) and tuple(row[1:4]) == plain
    )
