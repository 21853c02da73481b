"""Antonemo, to play."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypedDict

from workbench.antonemo import Game, Puzzle, daily, decode, generate, saved
from workbench.antonemo.codes import Hint
from workbench.antonemo.draw.game import draw_game
from workbench.antonemo.game import HINT_COSTS
from workbench.antonemo.generator import DateLike
from workbench.antonemo.lists import LISTS, AntonymList, AntonymsLike, as_antonyms
from workbench.antonemo.sharing import Shared, message
from workbench.antonemo.solver import Steps
from workbench.core.chunks import Progress
from workbench.core.errors import InputError
from workbench.lexicon import LanguageLike, define, parse_word
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import Svg
from workbench.ui.widget import Synced, Widget

Deal = Callable[..., Puzzle]
"""Makes a puzzle from a list, `hard=` and `progress=`."""

_MAKING = "Making a puzzle"


def list_menu(given: AntonymList) -> dict[str, AntonymList | str]:
    """The shipped lists, and the one that a widget was given, by name."""
    return {**{name: name for name in LISTS}, given.name: given}


def _remake(puzzle: Puzzle, antonyms: AntonymsLike, hard: bool, progress: Progress) -> Puzzle:
    """A puzzle that was given, in either mode. Another list may not solve it, and so gives a daily."""
    if puzzle.date or as_antonyms(antonyms).name != puzzle.antonyms.name:
        return daily(puzzle.date, antonyms, hard=hard, progress=progress)
    return Puzzle.custom(puzzle.letters, puzzle.target, antonyms, hard=hard)


class _State(TypedDict):
    """What the page shows. It holds no hint or solution that has not been paid for."""

    title: str
    relation: str
    list: str
    lists: Sequence[str]
    hard: bool
    date: str
    keyRows: Sequence[str]
    start: str
    target: str
    active: str
    playable: Sequence[str]
    unpaired: Sequence[str]
    steps: Steps
    par: int
    score: float | None
    costs: dict[Hint, float]
    hinted: Hint | None
    hints: Sequence[tuple[str, str | None]]
    won: bool
    over: bool
    result: str
    solution: Steps | None
    sender: str | None
    practice: bool
    share: str


class AntonemoGame(Widget):
    """Play Antonemo: today's puzzle, unless `puzzle`, `date` or `seed` chooses another.

    Type letters; Enter plays, Esc clears and Ctrl+Z undoes. Pointing at a word defines it. A word with no
    antonym costs no step here. The first result on a puzzle stands, and playing it again is practice.

    Args:
        puzzle: A `Puzzle`, a share code, or what `decode` gives.
        antonyms: A shipped list's name, a file, an `AntonymList` or some pairs. The default is "everyday".
        hard: Whether each word gives the antonym that is most like it, and not least.
        date: The day whose puzzle to play.
        seed: The seed of a random puzzle.
        save: Whether to save each move, and to open a begun puzzle where it was left. Games
            are kept by their puzzle's code, in `antonemo.json` in the user's folder.
        language: The language of a file or of pairs, if it is not English.

    Attributes:
        game: How the game stands, as an `antonemo.Game`.

    Examples:
        >>> wb.AntonemoGame(date="2027-03-14").game.puzzle.target
        'UNPOPULAR'
    """

    _esm = script("antonemo/widgets/game.js")
    _css = stylesheet("antonemo/widgets/game.css")

    _state = Synced[_State]()

    def __init__(
        self,
        puzzle: Puzzle | Shared | str | None = None,
        antonyms: AntonymsLike = None,
        *,
        hard: bool = False,
        date: DateLike = None,
        seed: int | str | None = None,
        save: bool = True,
        language: LanguageLike = None,
    ) -> None:
        if sum(choice is not None for choice in (puzzle, date, seed)) > 1:
            raise InputError("Choose the puzzle in one way: by `puzzle`, by `date` or by `seed`.")
        deal: Deal | None = None
        if puzzle is None:
            deal = partial(daily, date) if seed is None else partial(generate, seed)
            puzzle = deal(antonyms, hard=hard, language=language)
        if isinstance(puzzle, Puzzle):
            puzzle = Shared(puzzle)
        shared = puzzle if isinstance(puzzle, Shared) else decode(str(puzzle), antonyms, language=language)
        super().__init__()
        self._given, self._saves = shared.puzzle.antonyms, save
        if antonyms is not None and self._given.name in LISTS:  # the code was of another list
            self._given = as_antonyms(antonyms, language)
        self._open(shared, deal)

    def _open(self, shared: Shared, deal: Deal | None = None) -> None:
        """`deal` made the puzzle, and makes it again when the list or the mode changes."""
        self._deal = deal or partial(_remake, shared.puzzle)
        self._sender, self._is_practice = shared.result, False
        self._stored = saved.resume(shared.puzzle) if self._saves else Game(shared.puzzle)
        self._show(self._stored)

    def _move(self, move: Callable[[Game], Game]) -> None:
        """Make a move and save it, unless another copy of this puzzle has moved meanwhile."""
        is_saved = self._saves and not self._is_practice
        if is_saved and (latest := saved.resume(self.game.puzzle)) != self._stored:
            self._stored = latest
            self._show(latest)
            self._say("Your move was not made: the game has moved on in another copy, and is now up to date.")
            return
        self._show(move(self.game))
        if is_saved:
            saved.save(self.game)
            self._stored = self.game

    def _show(self, game: Game) -> None:
        self.game, puzzle = game, game.puzzle
        self._state = {
            "title": puzzle.title,
            "relation": puzzle.antonyms.relation,
            "list": puzzle.antonyms.name,
            "lists": list(list_menu(self._given)),
            "hard": puzzle.hard,
            "date": str(puzzle.date or ""),
            "keyRows": puzzle.antonyms.language.keyboard,
            "start": puzzle.letters,
            "target": puzzle.target,
            "active": game.active,
            "playable": [word for word, antonym in game.playable.items() if antonym],
            "unpaired": [word for word, antonym in game.playable.items() if not antonym],
            "steps": game.steps,
            "par": puzzle.par,
            "score": game.score,
            "costs": {kind: cost for kind, cost in HINT_COSTS.items() if kind},
            "hinted": game.hinted,
            "hints": list(game.hints.items()),
            "won": game.won,
            "over": game.over,
            "result": game.result,
            "solution": puzzle.solution if game.over else None,
            "sender": self._sender,
            "practice": self._is_practice,
            "share": message(Game(puzzle) if self._is_practice else game),
        }

    def _on_play(self, word: str) -> None:
        puzzle = self.game.puzzle
        word = parse_word(word, puzzle.antonyms.language)
        if word != puzzle.target and self.game.playable.get(word, "") is None:
            self._say(
                f"{word} has no {puzzle.antonyms.relation} in this list, so it costs no step. Try another."
            )
        else:
            self._move(lambda game: game.play(word))

    def _on_undo(self) -> None:
        self._move(Game.undo)

    def _on_hint(self, kind: Hint) -> None:
        self._move(lambda game: game.hint(kind))

    def _on_give_up(self) -> None:
        self._confirm(
            "Seeing the solution loses this puzzle.", "Lose, and see it", lambda: self._move(Game.end)
        )

    def _on_practise(self) -> None:
        self._is_practice = True
        self._show(Game(self.game.puzzle))

    def _on_setting(self, name: str, hard: bool) -> None:
        antonyms = list_menu(self._given)[name]
        self._confirm_leaving(lambda: self._deal_in_background(self._deal, antonyms, hard))

    def _on_daily(self, date: str | None = None) -> None:
        self._new_puzzle(partial(daily, date))

    def _on_random(self) -> None:
        # With a seed, going to another list or mode and back finds the same puzzle, and its saved game.
        self._new_puzzle(partial(generate, secrets.token_hex()))

    def _on_custom(self, letters: str, target: str) -> None:
        self._new_puzzle(lambda antonyms, hard, progress: Puzzle.custom(letters, target, antonyms, hard=hard))

    def _on_code(self, code: str) -> None:
        shared = decode(code, self._given)
        self._drop(_MAKING)
        self._confirm_leaving(lambda: self._open(shared))

    def _new_puzzle(self, deal: Deal) -> None:
        self._confirm_leaving(
            lambda: self._deal_in_background(deal, self.game.puzzle.antonyms, self.game.puzzle.hard)
        )

    def _confirm_leaving(self, then: Callable[[], None]) -> None:
        """Ask before leaving a game that has been begun, unless its date will bring it back."""
        game, is_saved = self.game, self._saves and not self._is_practice
        if game.over or not (game.steps or game.hinted) or (is_saved and game.puzzle.date):
            then()
            return
        consequence = (
            f"To come back to it, open the code {game.puzzle.code}." if is_saved else "It will be lost."
        )
        self._confirm(f"Leave this game for another puzzle? {consequence}", "Leave it", then)

    def _deal_in_background(self, deal: Deal, antonyms: AntonymsLike, hard: bool) -> None:
        self._in_background(
            _MAKING,
            lambda progress: deal(antonyms, hard=hard, progress=progress),
            lambda puzzle: self._open(Shared(puzzle), deal),
        )

    def _define(self, word: str) -> str:
        return define(word, self.game.puzzle.antonyms.language) or ""

    def _still(self) -> Svg:
        return draw_game(self.game.puzzle, self.game.result, self.game.steps)
