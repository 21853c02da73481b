"""Five rounds of SpellCast, alone or against the adviser."""

from typing import Any

import traitlets

from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.grid import BoardLike, CellLike
from workbench.grid.draw.board import draw_board
from workbench.lexicon import EVERYDAY, LexiconLike, define
from workbench.spellcast import Game, Play, best_play
from workbench.spellcast.draw.game import draw_game
from workbench.spellcast.draw.results import draw_play
from workbench.spellcast.rules import HINT_COST, MAX_GEMS, ROUNDS, SHUFFLE_COST, STARTING_GEMS, SWAP_COST
from workbench.spellcast.search import compilation
from workbench.spellcast.words import playable_words
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Widget

_OPPONENTS = (None, "everyday", "adviser")
_COSTS = {"shuffle": SHUFFLE_COST, "swap": SWAP_COST, "hint": HINT_COST}


class SpellCastGame(Widget):
    """Drag or type words, spend gems, and see each turn against the best play. `game` is the position.

    `opponent` is None, "adviser", or "everyday" for an adviser that knows only everyday words.

    >>> wb.SpellCastGame(seed=7).game.round
    1
    """

    _esm = script("spellcast/widgets/game.js")
    _css = stylesheet("grid/widgets/board_view.css", "spellcast/widgets/game.css")

    _picture = traitlets.Unicode().tag(sync=True)
    _state = traitlets.Dict().tag(sync=True)
    _preview = traitlets.Dict().tag(sync=True)
    _inspected = traitlets.Dict().tag(sync=True)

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
        return self._game

    def new_game(self) -> None:
        """Start again on a new board, against the same opponent."""
        with self._changing():
            self._start(None, None, self._opponent)

    def _start(self, board: BoardLike | None, seed: int | None, opponent: str | None) -> None:
        opponent = _checked(opponent)
        game = Game.new(board, self._lexicon, seed=seed, players=2 if opponent else 1)
        compilation.begin()  # so that the first turn does not wait for the search to load
        self._opponent = opponent
        self._reason, self.message = "", {}
        self._review(game)
        self._show(game)

    def _review(self, game: Game) -> None:
        self._verdicts, self._inspected = game.review(common=self._common), {}

    def _on_new(self) -> None:
        if self._is_begun and not self.game.over:
            self._confirm("Start a new game? This one will be lost.", "Start again", self.new_game)
        else:
            self.new_game()

    def _on_opponent(self, opponent: str) -> None:
        """The adviser can change its words in mid-game, but it can't join or leave one."""
        if opponent and self._opponent and not self.game.over:
            self._opponent = _checked(opponent)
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
        self._finish(self._mine().play(move))

    def _on_skip(self) -> None:
        self._finish(self._mine().skip())

    def _on_shuffle(self) -> None:
        self._show(self._mine().shuffle())

    def _on_swap(self, cell: CellLike, letter: str) -> None:
        self._show(self._mine().swap(cell, letter))

    def _on_hint(self) -> None:
        self._show(self._mine().hint())

    def _on_preview(self, word: str, path: list[CellLike] | None = None) -> None:
        """Score the tiles under the pointer, or find the best path of the letters typed so far."""
        board = self.game.board
        if path:
            play: Play | None = Play(board, board.spell(path), tuple(map(board.cell, path)))
        else:
            play = best_play(board, word, self.game.lexicon) if len(word) <= len(board.cells) else None
        self._preview = {"word": word, "score": play and play.score, "path": play and play.path}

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
        """The opponent's next step, which the page paces. Each view of the widget asks, and one is heard."""
        game = self.game
        if step != self._step or not game.player:
            return
        if self._announced:
            self._finish(game.play(self._announced))
            return
        everyday = self._opponent == "everyday"
        advice = game.advise(game.lexicon.common(EVERYDAY).inoffensive() if everyday else None)
        self._reason = advice.reason
        if advice.action in ("play", "swap"):
            self._show(game, advice.play)
        else:
            self._show(game.follow(advice))
            self._say(f"The adviser {advice.action}s.")

    def _mine(self) -> Game:
        if self.game.player:
            raise InputError("It is the adviser's turn.", "Wait for yours.")
        return self.game

    def _finish(self, game: Game) -> None:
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
        marks: dict[str, Any] = {"path": shown.path, "swaps": shown.swaps} if shown else {}
        self._picture = str(draw_board(game.board, own_mark=False, **marks))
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
            "shown": shown and _brief(shown),
            "verdicts": [
                {"play": _brief(turn.play, turn.gems), "best": _brief(best, gems), "lost": round(lost)}
                for turn, best, gems, lost in self._verdicts
            ],
            "common": self._common,
            "reason": self._reason,
            "replies": [_brief(turn.play, turn.gems) for turn in game.turns if turn.player],
        }

    def _define(self, word: str) -> str:
        return define(word, self.game.lexicon.language) or ""

    def _still(self) -> Svg:
        return draw_game(self.game)


def _checked(opponent: str | None) -> str | None:
    if opponent not in _OPPONENTS:
        raise InputError(f"The opponent is None, 'everyday' or 'adviser', not {opponent!r}.")
    return opponent


def _brief(play: Play | None, gems_left: int | None = None) -> dict[str, Any]:
    word, score, obscure = (play.word, play.score, play.obscure) if play else ("", 0, False)
    return {"word": word, "score": score, "obscure": obscure, "gems": gems_left}


def _card(who: str, play: Play) -> dict[str, str]:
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
