"""The search with swaps, one word at a time."""

from workbench.core.errors import InputError
from workbench.core.options import check_size, whole_number
from workbench.grid import BoardLike
from workbench.lexicon import EVERYDAY, LexiconLike
from workbench.spellcast import Game, Plays
from workbench.spellcast.board import as_board
from workbench.spellcast.bounded import by_bound, trials
from workbench.spellcast.draw.search import SearchPictures, stages
from workbench.spellcast.rules import MAX_SWAPS, playable_words
from workbench.ui.stepper import Stepper

MAX_KEPT = 20


class SpellCastStepper(Stepper):
    """Watch the search: each word's bound, the words dropped unsearched, and why the search may stop.

    Args:
        board: A board, typed letters, a reading or a `Game`. The default is a dealt board.
        lexicon: The words. The default is the everyday ones.
        swaps: How many tiles may be changed, from 0 to 3.
        limit: How many plays to keep, up to 20.

    Attributes:
        plays: The search's result.

    Examples:
        >>> wb.SpellCastStepper("AIP XXX", ["zip", "pi", "quiz"], swaps=1).plays
        <2 plays: ZIP 13, PI 5>
    """

    _title = "SpellCast's search, step by step"
    _stop_name = "kept play"

    plays: Plays

    def __init__(
        self, board: BoardLike | None = None, lexicon: LexiconLike = None, *, swaps: int = 2, limit: int = 3
    ) -> None:
        words = playable_words(lexicon)
        words = words.common(EVERYDAY).inoffensive() if lexicon is None else words
        board = as_board(Game.new(lexicon=words, seed=7) if board is None else board)
        swaps, limit = whole_number("swaps", swaps, 0, MAX_SWAPS), check_size("limit", limit, MAX_KEPT)
        run = list(stages(trials(board, words, swaps, limit)))
        if not run:
            raise InputError("No word of this list is short enough for the board.", "Give a larger board.")
        super().__init__()
        self.plays = Plays(board, run[-1].last.kept)
        pictures = SearchPictures(board, swaps, limit, sum(1 for _ in by_bound(board, words)), run)
        stops = [step for step, stage in enumerate(run) if stage.is_kept]
        self._play(range(len(run) + 1), pictures.frame, stops=stops)
