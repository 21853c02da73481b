"""Whether a new reader is better than the one in use, on whole boards that are read both ways."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.training.evaluation import Comparison, Model, judged
from workbench.training.labels import LETTERS
from workbench.training.rendered import rendered_tiles
from workbench.training.suggestions import as_read, in_use
from workbench.training.teaching import lessons_of, tiles_of, without_strays
from workbench.training.tile import Tile
from workbench.vision import Reader
from workbench.vision.appearances import ANY_GRID, shipped_games
from workbench.vision.profiles import game_title
from workbench.vision.questions import QUESTIONS

_FAR_WORSE = 0.1  # a fall in accuracy
_MOST_TILES = 1_000
_RENDERED = 400


class Trial(NamedTuple):
    """How pictures are read now, beside how they would be with a new reader.

    Attributes:
        comparison: On the held-out tiles, if there are any.
        tried_on: What those tiles are.
        boards: On the tiles of the game's labelled boards, up to about 1,000.
        strays: The number of boards that were left out, as unlike the rest.
        warning: What is wrong, if the new reader is the worse.
    """

    comparison: Comparison | None = None
    tried_on: str = ""
    boards: Comparison | None = None
    strays: int = 0
    warning: str = ""

    @property
    def summary(self) -> str:
        """What would change on whole boards, in a sentence or two."""
        if not self.boards:
            return ""
        now, then = self.boards.current.boards, self.boards.new.boards
        mended, broken = len(self.boards.mended), len(self.boards.broken)
        strays = f" Left out as another game's: {counted(self.strays, 'board')}." if self.strays else ""
        return (
            f"Boards read wholly right: {now.correct:,} of {now.total:,} before, and {then.correct:,} after. "
            f"It mends {counted(mended, 'tile')} and breaks {broken:,}.{strays}"
        )

    def refuse_if_worse(self, how_to_force: str = "pass force=True") -> None:
        """Raise `InputError` if there is a `warning`."""
        if self.warning:
            raise InputError(self.warning, f"To use it anyway, {how_to_force}.")


def try_reader(model: Model, game: str | None, tiles: Sequence[Tile], held_out: Sequence[Tile] = ()) -> Trial:
    """Read a game's labelled tiles both ways, and a shipped game's usual look too."""
    reader, collected = Reader.load(model), tiles_of(game, tiles) if game else list(tiles)
    own = without_strays(collected)
    strays = len({tile.board for tile in collected}) - len({tile.board for tile in own})
    try:
        now = in_use(game)
    except InputError:  # the reader in use is damaged, and this one may be about to replace it
        now = None, None

    def compared(tried: Sequence[Tile], taught_from: Sequence[Tile] = ()) -> Comparison | None:
        tried, taught_from = _some_boards(tried), _some_boards(taught_from)
        lessons = None if game in shipped_games() else lessons_of(reader, taught_from)
        before, after = as_read(tried, *now), as_read(tried, reader, lessons)
        # Marks that a crop doesn't show may be read in its picture, so they can't count for either reader.
        pairs = zip(tried, before, strict=True)
        fair = [replace(tile, marks=None) if read.marks is None else tile for tile, read in pairs]
        return Comparison(judged(fair, before), judged(fair, after)) if tried else None

    held = {tile.digest for tile in held_out}
    unseen, seen = ([tile for tile in own if (tile.digest in held) == side] for side in (True, False))
    whole = compared(own, own)
    rendered = compared(_rendered_samples(game)) if game in shipped_games() else None
    trials = {
        "held-out tiles": compared(unseen, seen),
        "labelled tiles": whole,
        f"rendered {game_title(game or ANY_GRID.game)} tiles": rendered,
    }
    tried = {name: comparison for name, comparison in trials.items() if comparison}
    warnings = [
        f"It reads {each.new.accuracy:.0%} of the {name} right, "
        f"and the reader in use {each.current.accuracy:.0%}."
        for name, each in tried.items()
        if each.new.accuracy < each.current.accuracy - _FAR_WORSE
    ]
    boards = whole if whole and whole.new.boards.total else None
    if boards and len(boards.broken) > len(boards.mended):
        warnings.append(f"It breaks {counted(len(boards.broken), 'tile')} and mends {len(boards.mended):,}.")
    name = next(iter(tried), "")
    warning = f"The new reader is worse. {warnings[0]}" if warnings else ""
    return Trial(tried.get(name), name, boards, strays, warning)


def _some_boards(tiles: Sequence[Tile]) -> list[Tile]:
    """Whole boards from all through a large set, since a widget waits for its trial."""
    boards = sorted({tile.board or tile.digest for tile in tiles})
    chosen = set(boards[:: 1 + len(tiles) // _MOST_TILES])
    return [tile for tile in tiles if (tile.board or tile.digest) in chosen]


@lru_cache(maxsize=4)
def _rendered_samples(game: str) -> tuple[Tile, ...]:
    plain = (QUESTIONS["game"].index(game), 0, 0)  # upright, and not covered
    return tuple(
        Tile(Path(LETTERS[row[0]], "rendered"), pixels, f"rendered {number}")
        for number, (pixels, row) in enumerate(zip(*rendered_tiles(_RENDERED), strict=True))
        if 0 <= row[0] < len(LETTERS) and tuple(row[1:4]) == plain
    )
