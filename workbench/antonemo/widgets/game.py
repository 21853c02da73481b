"""Antonemo, to play."""

from collections.abc import Callable
from functools import partial

import traitlets

from workbench.antonemo import LISTS, Game, Puzzle, daily, decode, generate, saved
from workbench.antonemo.draw.game import draw_game
from workbench.antonemo.game import HINT_COSTS, Hint
from workbench.antonemo.generator import DateLike
from workbench.antonemo.lists import AntonymsLike, as_antonyms
from workbench.antonemo.sharing import Shared, message
from workbench.errors import InputError
from workbench.kernels import Progress
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Widget

Deal = Callable[..., Puzzle]
"""Makes a puzzle from a list, `hard=` and `progress=`."""


class AntonemoGame(Widget):
    """Play today's puzzle, that of a `date` or `seed`, a puzzle, or a share code. `game` is how it stands.

    Each move is saved, and a puzzle that has been begun opens where it was left, unless `save` is false.

    >>> wb.AntonemoGame(date="2027-03-14", antonyms="small").game.puzzle.target
    'CLEAR'
    """

    _esm = script("antonemo/widgets/game.js")
    _css = stylesheet("antonemo/widgets/game.css")

    _state = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        puzzle: Puzzle | Shared | str | None = None,
        antonyms: AntonymsLike = None,
        *,
        hard: bool = False,
        date: DateLike = None,
        seed: int | str | None = None,
        save: bool = True,
    ) -> None:
        if sum(choice is not None for choice in (puzzle, date, seed)) > 1:
            raise InputError("Choose the puzzle in one way: by `puzzle`, by `date` or by `seed`.")
        self._deal: Deal = partial(daily, date) if seed is None else partial(generate, seed)
        if puzzle is None:
            puzzle = self._deal(as_antonyms(antonyms), hard=hard)
        shared = (
            puzzle if isinstance(puzzle, Shared) else Shared(puzzle) if isinstance(puzzle, Puzzle) else None
        )
        shared = shared or decode(str(puzzle), antonyms)
        super().__init__()
        self._given, self._saves = shared.puzzle.antonyms, save
        self._open(shared.puzzle, shared.result)

    def _open(self, puzzle: Puzzle, sender: str | None = None) -> None:
        self._sender, self._is_practice = sender, False
        self._show(saved.resume(puzzle) if self._saves else Game(puzzle))

    def _move(self, game: Game) -> None:
        self._show(game)
        if self._saves:
            saved.save(game)

    def _show(self, game: Game) -> None:
        self.game, puzzle = game, game.puzzle
        self._state = {
            "title": puzzle.title,
            "relation": puzzle.antonyms.relation,
            "list": puzzle.antonyms.name,
            "lists": list(dict.fromkeys([*LISTS, self._given.name])),
            "hard": puzzle.hard,
            "date": str(puzzle.date or ""),
            "keyRows": puzzle.antonyms.language.keyboard,
            "start": puzzle.letters,
            "target": puzzle.target,
            "active": game.active,
            "playable": [] if game.over else list(game.playable),
            "steps": [step._asdict() for step in game.steps],
            "par": puzzle.par,
            "score": game.score,
            "costs": {kind: cost for kind, cost in HINT_COSTS.items() if kind},
            "hinted": game.hinted,
            "hints": list(game.hints.items()),
            "won": game.won,
            "over": game.over,
            "result": game.result,
            "solution": [step._asdict() for step in puzzle.solution] if game.over else None,
            "sender": self._sender,
            "practice": self._is_practice,
            "share": message(Game(puzzle) if self._is_practice else game),
        }

    def _on_play(self, word: str) -> None:
        self._move(self.game.play(word))

    def _on_undo(self) -> None:
        self._move(self.game.undo())

    def _on_hint(self, kind: Hint) -> None:
        self._move(self.game.hint(kind))

    def _on_give_up(self) -> None:
        self._move(self.game.end())

    def _on_practise(self) -> None:
        self._is_practice = True
        self._show(Game(self.game.puzzle))

    def _on_setting(self, name: str, hard: bool) -> None:
        self._make(self._deal, self._given if name == self._given.name else name, hard)

    def _on_daily(self, date: str | None = None) -> None:
        self._deal_by(partial(daily, date))

    def _on_random(self) -> None:
        self._deal_by(partial(generate, None))

    def _on_custom(self, letters: str, target: str) -> None:
        self._deal_by(lambda antonyms, hard, progress: Puzzle.custom(letters, target, antonyms, hard=hard))

    def _on_code(self, code: str) -> None:
        try:
            shared = decode(code, self._given)
        except InputError:
            shared = decode(code)
        self._open(shared.puzzle, shared.result)

    def _deal_by(self, deal: Deal) -> None:
        self._make(deal, self.game.puzzle.antonyms, self.game.puzzle.hard)

    def _make(self, deal: Deal, antonyms: AntonymsLike, hard: bool) -> None:
        """Open a new puzzle, and deal in the same way when the list or the mode changes."""

        def make(progress: Progress) -> None:
            puzzle = deal(as_antonyms(antonyms), hard=hard, progress=progress)
            progress(1, 1)
            self._open(puzzle)
            self._deal = deal

        self._in_background("Making a puzzle", make)

    def _still(self) -> Svg:
        return draw_game(self.game)
