"""Five rounds of SpellCast, alone or against the adviser."""

from typing import TypedDict

import traitlets

from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.grid import BoardLike, CellLike, Path
from workbench.grid.draw.board import draw_board
from workbench.lexicon import EVERYDAY, LexiconLike, define
from workbench.spellcast import Game, Play, best_play
from workbench.spellcast.draw.results import draw_game, draw_play
from workbench.spellcast.rules import (
    HINT_COST,
    MAX_GEMS,
    ROUNDS,
    SHUFFLE_COST,
    STARTING_GEMS,
    SWAP_COST,
    playable_words,
)
from workbench.spellcast.search import best_plays
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Synced, Widget

_OPPONENTS = (None, "everyday", "adviser")
_COSTS = {"shuffle": SHUFFLE_COST, "swap": SWAP_COST, "hint": HINT_COST}


class _Word(TypedDict):
    word: str
    score: int
    obscure: bool
    gems: int | None


class _Verdict(TypedDict):
    play: _Word
    best: _Word
    lost: int


class _State(TypedDict):
    step: int
    seed: int
    opponent: str
    round: int
    rounds: int
    mine: bool
    result: str
    scores: tuple[int, ...]
    purses: tuple[int, ...]
    slots: int
    costs: dict[str, int]
    shown: _Word | None
    verdicts: list[_Verdict]
    common: bool
    reason: str
    replies: list[_Word]


class _Preview(TypedDict, total=False):
    word: str
    score: int
    path: Path


class _Card(TypedDict):
    title: str
    picture: str
    detail: str


class _Inspected(TypedDict, total=False):
    round: int
    cards: list[_Card]


class SpellCastGame(Widget):
    """Five rounds of SpellCast, with each turn set beside the best play.

    Drag across a word, or type it and press Enter. The keys 1, 2 and 3 shuffle, swap and hint. "Given up" is
    how far a turn lowered the expected final score. A star marks an obscure word.

    Args:
        board: The first board. By default it is dealt from the seed.
        lexicon: The words. The default is the shipped list with the user's edits.
        seed: The same seed gives the same game.
        opponent: None, "adviser", or "everyday" for an adviser that knows only everyday words.

    Examples:
        >>> wb.SpellCastGame(seed=7).game.round
        1
    """

    _esm = script("spellcast/widgets/game.js")
    _css = stylesheet("grid/widgets/board_view.css", "spellcast/widgets/game.css")

    _picture = traitlets.Unicode().tag(sync=True)
    _state = Synced[_State]()
    _preview = Synced[_Preview]()
    _inspected = Synced[_Inspected]()

    def __init__(
        self,
        board: BoardLike | None = None,
        lexicon: LexiconLike = None,
        *,
        seed: int | None = None,
        opponent: str | None = None,
    ) -> None:
        super().__init__()
        self._lexicon = lexicon if lexicon is None else playable_words(lexicon)
        self._step, self._common = 0, False
        self._start(board, seed, opponent)

    @property
    def game(self) -> Game:
        """The current position."""
        return self._game

    def new_game(self) -> None:
        """Start again on a new board, against the same opponent."""
        with self._changing():
            self._start(None, None, self._opponent)

    def _start(self, board: BoardLike | None, seed: int | None, opponent: str | None) -> None:
        opponent = _checked_opponent(opponent)
        game = Game.new(board, self._lexicon, seed=seed, players=2 if opponent else 1)
        best_plays(game.board, game.lexicon, 0, 1)  # so that the first turn does not wait for the kernel
        self._opponent = opponent
        self._reason = ""
        self.message = {}
        self._review(game)
        self._show(game)

    def _review(self, game: Game) -> None:
        self._verdicts = game.review(common=self._common)
        self._inspected = {}

    def _on_new(self) -> None:
        if self._is_begun and not self.game.over:
            self._confirm("Start a new game? This one will be lost.", "Start again", self.new_game)
        else:
            self.new_game()

    def _on_opponent(self, opponent: str) -> None:
        """The adviser can change its words in mid-game, but it can't join or leave one."""
        if opponent and self._opponent and not self.game.over:
            self._opponent = _checked_opponent(opponent)
            self._show(self.game, self._announced)
            self._say(
                f"The adviser now knows {'everyday words only' if opponent == 'everyday' else 'every word'}."
            )
        elif self._is_begun:
            question = f"Playing {'against the adviser' if opponent else 'alone'} takes a new game."
            question += " This one will be lost." * (not self.game.over)
            self._confirm(question, "Start again", lambda: self._start(None, None, opponent or None))
        else:
            self._start(self.game.board, self.game.seed, opponent or None)

    @property
    def _is_begun(self) -> bool:
        return bool(self.game.turns) or self.game.gems != STARTING_GEMS

    def _on_play(self, move: str | list[CellLike]) -> None:
        self._show_finished_turn(self._game_on_users_turn().play(move))

    def _on_skip(self) -> None:
        self._show_finished_turn(self._game_on_users_turn().skip())

    def _on_shuffle(self) -> None:
        self._show(self._game_on_users_turn().shuffle())

    def _on_swap(self, cell: CellLike, letter: str) -> None:
        self._show(self._game_on_users_turn().swap(cell, letter))

    def _on_hint(self) -> None:
        self._show(self._game_on_users_turn().hint())

    def _on_preview(self, word: str, path: list[CellLike] | None = None) -> None:
        """Score the tiles under the pointer, or find the best path of the letters typed so far."""
        board = self.game.board
        if path:
            play: Play | None = Play(board, board.spell(path), tuple(map(board.cell, path)))
        else:
            play = best_play(board, word, self.game.lexicon) if len(word) <= len(board.cells) else None
        self._preview = {"word": word, "score": play.score, "path": play.path} if play else {"word": word}

    def _on_inspect(self, round: int) -> None:
        turn, best, _, _ = self._verdicts[round - 1]
        plays = {"You": turn.play, "Best": best}
        cards = [_card(who, play) for who, play in plays.items() if play]
        self._inspected = {} if self._inspected.get("round") == round else {"round": round, "cards": cards}

    def _on_common(self, common: bool) -> None:
        self._common = common
        self._review(self.game)
        self._show(self.game, self._announced)

    def _on_advance(self, step: int) -> None:
        """The opponent's next step, which the page paces. Each view asks, and only the first counts."""
        game = self.game
        if step != self._step or not game.player:
            return
        if self._announced:
            self._show_finished_turn(game.play(self._announced))
            return
        everyday = self._opponent == "everyday"
        advice = game.advise(game.lexicon.common(EVERYDAY).inoffensive() if everyday else None)
        self._reason = advice.reason
        if advice.action in ("play", "swap"):
            self._show(game, advice.play)
        else:
            self._show(game.follow(advice))
            self._say(f"The adviser {advice.action}s.")

    def _game_on_users_turn(self) -> Game:
        if self.game.player:
            raise InputError("It is the adviser's turn.", "Wait for yours.")
        return self.game

    def _show_finished_turn(self, game: Game) -> None:
        turn = game.turns[-1]
        if not turn.player:
            self._review(game)
        self._show(game)
        if play := turn.play:
            who, kind = ("The adviser's ", "info") if turn.player else ("", "good")
            self._say(f"{who}{play.word}: {play.score} points, {counted(play.gems_gained, 'gem')}", kind)

    def _show(self, game: Game, announced: Play | None = None) -> None:
        self._game, self._announced = game, announced
        self._step += 1
        shown = announced or game.hinted
        path, swaps = (shown.path, shown.swaps) if shown else ((), {})
        self._picture = str(draw_board(game.board, path=path, swaps=swaps, own_mark=False))
        self._preview = {}
        self._state = {
            "step": self._step,
            "seed": game.seed,
            "opponent": self._opponent or "",
            "round": game.round,
            "rounds": ROUNDS,
            "mine": not game.player and not game.over,
            "result": _result(game) if game.over else "",
            "scores": game.scores,
            "purses": game.purses,
            "slots": MAX_GEMS,
            "costs": _COSTS,
            "shown": _word(shown) if shown else None,
            "verdicts": [
                {"play": _word(turn.play, turn.gems), "best": _word(best, gems), "lost": round(lost)}
                for turn, best, gems, lost in self._verdicts
            ],
            "common": self._common,
            "reason": self._reason,
            "replies": [_word(turn.play, turn.gems) for turn in game.turns if turn.player],
        }

    def _define(self, word: str) -> str:
        return define(word, self.game.lexicon.language) or ""

    def _still(self) -> Svg:
        return draw_game(self.game)


def _checked_opponent(opponent: str | None) -> str | None:
    if opponent not in _OPPONENTS:
        raise InputError(f"The opponent is None, 'everyday' or 'adviser', not {opponent!r}.")
    return opponent


def _word(play: Play | None, gems_left: int | None = None) -> _Word:
    word, score, obscure = (play.word, play.score, play.obscure) if play else ("", 0, False)
    return {"word": word, "score": score, "obscure": obscure, "gems": gems_left}


def _card(who: str, play: Play) -> _Card:
    swaps = f" Swap {play.changes}." if play.swaps else ""
    obscure = " It is an obscure word." if play.obscure else ""
    gems = counted(play.gems_gained, "gem")
    return {
        "title": f"{who}: {play.word}",
        "picture": str(draw_play(play, pitch=44)),
        "detail": f"{play.score} = {play.breakdown}.{swaps} Collects {gems}.{obscure}",
    }


def _result(game: Game) -> str:
    mine, *others = game.scores
    if not others:
        return f"{mine} points"
    outcome = "You win" if mine > others[0] else "The adviser wins" if mine < others[0] else "A draw"
    return f"{outcome}, {max(game.scores)} to {min(game.scores)}"
