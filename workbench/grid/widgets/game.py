"""Word Hunt against the clock."""

import math
import time
from numbers import Real
from typing import Any

import traitlets
from numpy.random import Generator, default_rng

from workbench.errors import InputError
from workbench.grid.board import SHAPES, BoardLike
from workbench.grid.dealing import parse_shape
from workbench.grid.draw.board import draw_board
from workbench.grid.game import ROUND_SECONDS, Game
from workbench.grid.scoring import MIN_LENGTH
from workbench.lexicon import Lexicon, LexiconLike, is_delicate
from workbench.options import check_seed
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Widget

_LATEST = 30


class WordHuntGame(Widget):
    """Drag or type words against the clock, then see what you missed. `game` holds the swipes and the score.

    The page keeps the clock and sends each swipe without waiting, so a busy kernel loses no word.
    """

    _esm = script("grid/widgets/game.js")
    _css = stylesheet("grid/widgets/board_view.css", "grid/widgets/game.css")

    _round = traitlets.Dict().tag(sync=True)
    _tally = traitlets.Dict().tag(sync=True)
    _review = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        board: BoardLike | None = None,
        lexicon: LexiconLike = None,
        *,
        shape: str = "4x4",
        seed: int | None = None,
        seconds: float = ROUND_SECONDS,
        qu: bool = False,
        min_length: int = MIN_LENGTH,
    ) -> None:
        if not (isinstance(seconds, Real) and 0 < seconds < math.inf):
            raise InputError(f"A round lasts a number of seconds above 0, not {seconds!r}.")
        parse_shape(shape)  # later boards use it, even where the first is given
        game = Game.new(board, lexicon, shape=shape, seed=seed, qu=qu, min_length=min_length)
        super().__init__()
        self._shape: str = shape
        self._seconds: float = float(seconds)
        self._chance: Generator = default_rng(check_seed(seed))
        self._own_lexicon: Lexicon | None = None if lexicon is None else game.lexicon
        self._prepare(game, shape if board is None else "")

    def start(self, seconds: float | None = None) -> None:
        """Begin a round on this board at once, as Start does."""
        self._seconds = seconds or self._seconds
        with self.hold_sync():
            self._on_again()
            self._on_start(at=1000 * time.time())

    def _prepare(self, game: Game, shape: str) -> None:
        """Wait for Start. `shape` is empty for a board that the user gave."""
        self.game = game
        self._round = {
            "number": self._round.get("number", 0) + 1,
            "picture": draw_board(game.board, own_mark=False),
            "shape": shape,
            "shapes": list(dict.fromkeys([shape, *SHAPES, self._shape])),
            "seconds": self._seconds,
            "minLength": game.min_length,
        }
        self._review = {}
        self._show_tally(started_at=None)

    def _show_tally(self, started_at: float | None) -> None:
        accepted = self.game.accepted
        self._tally = {
            "startedAt": started_at,
            "score": self.game.score,
            "count": len(accepted),
            "swipes": len(self.game.swipes),
            "last": self.game.swipes[-1]._asdict() if self.game.swipes else None,
            "latest": [(swipe.word, swipe.score) for swipe in reversed(accepted[-_LATEST:])],
        }

    def _on_start(self, at: float) -> None:
        """`at` is by the page's clock, so that a page that is reloaded carries on with the round."""
        self._show_tally(self._tally["startedAt"] or at)

    def _on_play(self, move: str | list[list[int]]) -> None:
        if not self.game.over:
            self.game = self.game.play(move)
            self._show_tally(self._tally["startedAt"])

    def _on_finish(self) -> None:
        self.game = self.game.end()
        self._review = self._reviewed()

    def _on_again(self) -> None:
        self._prepare(self.game.restart(), self._round["shape"])

    def _on_deal(self, shape: str = "") -> None:
        self._shape, old = shape or self._shape, self.game
        seed = int(self._chance.integers(2**63))
        game = Game.new(
            None, self._own_lexicon, shape=self._shape, seed=seed, qu=old.board.qu, min_length=old.min_length
        )
        self._prepare(game, self._shape)

    def _reviewed(self) -> dict[str, Any]:
        found = set(self.game.found.words)
        plays = self.game.answers.where(
            lambda play: play.word in found or self._own_lexicon is not None or not is_delicate(play.word)
        )
        return {
            "plays": [play._asdict() | {"found": play.word in found} for play in plays],
            "families": [family.words for family in plays.families()],
        }

    def _still(self) -> Svg:
        return draw_board(self.game.board, own_mark=False)
