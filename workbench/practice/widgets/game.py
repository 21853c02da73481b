"""A letter grid against the clock."""

import math
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from numbers import Real
from typing import Any, TypedDict

from numpy.random import default_rng

from workbench import wordhunt
from workbench.core.errors import InputError
from workbench.core.options import check_seed
from workbench.grid import Board, BoardLike, Path, RulesLike, as_rules, as_shape, rules_for, rules_titles
from workbench.grid.deals import Richness
from workbench.grid.draw.board import draw_board
from workbench.grid.draw.skin import skin_of
from workbench.grid.game import Game
from workbench.grid.nearby import rules_nearby
from workbench.grid.search import all_paths
from workbench.lexicon import LanguageLike, LexiconLike, define, is_offensive, listed_languages
from workbench.practice import database
from workbench.practice.rounds import Round
from workbench.practice.widgets.review import Reviewer
from workbench.ui.scripts import script
from workbench.ui.settings import Control, Setting
from workbench.ui.svg import Svg
from workbench.ui.widget import Synced

_LATEST = 30
_LABELS = {
    "rules": "Rules",
    "language": "Language",
    "shape": "Board",
    "richness": "Richness",
    "clock": "Clock",
}
_RICHNESS = {"as dealt": None, "poor": (0, 0.25), "middling": (0.25, 0.75), "rich": (0.75, 1)}

Menu = dict[str, tuple[str, Any]]
"""For the key of each choice, its text and what it stands for."""


class ShownRound(TypedDict):
    """What stays the same through a round. The page starts afresh when `number` changes."""

    number: int
    title: str
    picture: str
    felt: str
    alphabet: str
    seconds: float | None  # None with no clock
    minLength: int
    moves: str
    targets: tuple[str, ...]
    obscureTargets: list[str]
    menus: list[Control]


class Tally(TypedDict):
    """What changes with each swipe."""

    startedAt: float | None
    score: int
    count: int
    swipes: int
    last: dict[str, Any] | None
    latest: list[tuple[str, int]]
    targetsFound: list[str]
    hints: list[tuple[int, int, int]] | None


class PracticeGame(Reviewer):
    """Drag, click or type words against the clock, then see what you missed.

    A swipe scores by its own path, and a typed word by its best. Each finished round in which you tried a
    word goes into your history. With a shipped list, the review suggests no offensive or risky word.

    Args:
        board: As for `wb.solve`. With none, one is dealt.
        lexicon: As for `wb.solve`.
        rules: As for `wb.solve`.
        language: As for `wb.solve`.
        shape: As for `wb.deal`.
        seed: Gives everyone the same boards.
        seconds: How long a round lasts, in place of the rules' own time. With `math.inf` there is no clock.
        min_length: As for `wb.solve`.
        richness: As for `wb.deal`.
        hints: Whether each tile shows how many common words that you still lack can start there.
        keep: False leaves the rounds out of your history.

    Attributes:
        game (Game): The round so far.

    Examples:
        >>> wb.PracticeGame(rules="bigboggle", seed=1).game.board.width
        5
    """

    _esm = script("practice/widgets/game.js")

    _round = Synced[ShownRound]()
    _tally = Synced[Tally]()

    _offered: tuple[str, ...] = tuple(_LABELS)
    _kind = "practice"
    _targets: tuple[str, ...] = ()
    _traced: tuple[Board, dict[str, list[Path]]] | None = None

    def __init__(
        self,
        board: BoardLike | None = None,
        lexicon: LexiconLike = None,
        *,
        rules: RulesLike = None,
        language: LanguageLike = None,
        shape: str | None = None,
        seed: int | None = None,
        seconds: float | None = None,
        min_length: int | None = None,
        richness: Richness = None,
        hints: bool = False,
        keep: bool = True,
    ) -> None:
        self._seconds = self._given_seconds = None if seconds is None else _checked(seconds)
        played = rules_for(board, rules)
        as_shape(shape, played)  # later boards use it, even where the first is given
        self._rng = default_rng(check_seed(seed))
        self._hints, self._keep = bool(hints), keep
        self._unsaved: Round | None = None
        self._shown: set[str] = set()
        self._options: dict[str, Any] = {
            "lexicon": lexicon,
            "rules": played,
            "language": language,
            "shape": next(iter(played.shapes)) if shape is None else shape,
            "min_length": min_length,
            "richness": richness,
        }
        super().__init__()
        game = self._new_game(board, seed, **self._options)
        self._options |= {
            "lexicon": None if lexicon is None else game.lexicon,
            "language": game.lexicon.language,
        }
        self._given = dict(self._options)
        self._given_board = board
        self._prepare(game)

    def start(self, seconds: float | None = None) -> None:
        """Begin a round on this board at once, as Start does, and perhaps change how long rounds last."""
        if seconds is not None:
            self._seconds = self._given_seconds = _checked(seconds)
        with self._changing():
            self._on_again()
            self._on_start(at=1000 * time.time())

    def _new_game(self, board: BoardLike | None, seed: int | None, **options: Any) -> Game:
        return Game.new(board, seed=seed, **options)

    def _prepare(self, game: Game) -> None:
        """Wait for Start."""
        self.game, self._was_hinted = game, self._hints
        self._is_repeat = self._was_reviewed()  # so a history that can't be read is refused before a round
        self._round = {
            "number": self._round.get("number", 0) + 1,
            "title": game.rules.title,
            "picture": self._still(),
            "felt": skin_of(game.board.game).felt,
            "alphabet": game.lexicon.language.alphabet,
            "seconds": None if self._seconds == math.inf else self._seconds or game.rules.seconds,
            "minLength": game.min_length,
            "moves": game.rules.moves,
            "targets": self._targets,
            "obscureTargets": [word for word in self._targets if game.answers[word].obscure],
            "menus": [self._control(name, menu) for name, menu in self._menus().items()],
        }
        self._clear_review()
        self._show_tally(started_at=None)

    def _was_reviewed(self) -> bool:
        """Whether this board's words have been shown, here or after any kept round."""
        board = self.game.board, self.game.lexicon.language.code
        return database.board_key(*board) in self._shown or (self._keep and database.was_reviewed(*board))

    def _menus(self) -> dict[str, Menu]:
        """What the start card offers. Each also has what the constructor was given."""
        given, now = self._given, self._options
        timed = None if self._given_seconds == math.inf else self._given_seconds
        languages = (*listed_languages(), given["language"]) if given["lexicon"] is None else ()
        menus: dict[str, Menu] = {
            "rules": {name: (title, name) for name, title in (rules_titles() | rules_nearby()).items()},
            "language": {each.code: (each.name, each) for each in languages},
            "shape": {
                shape: ("your shape" if "#" in shape else shape, shape)
                for shape in (*now["rules"].shapes, *[given["shape"]] * (now["rules"] == given["rules"]))
            },
            "richness": {name: (name, shares) for name, shares in _RICHNESS.items()},
            "clock": {"on": ("timed", timed), "off": ("no clock", math.inf)},
        }
        menus["rules"][given["rules"].source] = given["rules"].title, given["rules"]
        if given["richness"] is not None:
            menus["richness"]["given"] = "{:.0%} to {:.0%}".format(*given["richness"]), given["richness"]
        return {name: menus[name] for name in self._offered if len(menus[name]) > 1 or name == "shape"}

    def _control(self, name: str, menu: Menu) -> Control:
        value = self._seconds if name == "clock" else self._options[name]
        texts = {key: text for key, (text, _) in menu.items()}
        names = {getattr(value, "source", None), getattr(value, "name", None)}
        chosen = next((key for key, (_, meant) in menu.items() if meant == value or key in names), "")
        if name == "shape" and self._given_board is not None:
            chosen, texts = "", {"": "your own", **texts}
        return Setting(name, _LABELS[name], "", choices=texts).control(chosen)

    def _show_tally(self, started_at: float | None) -> None:
        accepted = self.game.accepted
        self._tally = {
            "startedAt": started_at,
            "score": self.game.score,
            "count": len(accepted),
            "swipes": len(self.game.swipes),
            "last": self.game.swipes[-1]._asdict() if self.game.swipes else None,
            "latest": [(swipe.word, swipe.score) for swipe in reversed(accepted[-_LATEST:])],
            "targetsFound": [swipe.word for swipe in accepted if swipe.word in self._targets],
            "hints": self._words_starting() if self._hints else None,
        }

    def _words_starting(self) -> list[tuple[int, int, int]]:
        """For each tile's row and column, how many common words that are still to be found start there."""
        language = self.game.lexicon.language
        wanted = [
            play.word for play in self.game.missed if not (play.obscure or is_offensive(play.word, language))
        ]
        paths = self._paths(wanted, self.game.board)
        counts = Counter(cell for word in wanted for cell in {path[0] for path in paths[word]})
        return [(*cell, counts[cell]) for cell in self.game.board.cells]

    def _paths(self, words: Iterable[str], board: Board) -> dict[str, list[Path]]:
        """Of these words, and of those that were traced on this board before."""
        if not self._traced or self._traced[0] is not board:
            self._traced = board, {}
        known = self._traced[1]
        known |= all_paths((word for word in words if word not in known), board)
        return known

    def _on_start(self, at: float) -> None:
        """`at` is by the page's clock, so that a page that is reloaded carries on with the round."""
        self._was_hinted, self._is_repeat = self._hints, self._was_reviewed()
        self._show_tally(self._tally["startedAt"] or at)

    def _on_hints(self, shown: bool) -> None:
        self._hints = shown
        self._was_hinted |= shown
        self._show_tally(self._tally["startedAt"])

    def _on_play(self, move: str | list[list[int]], seconds: float | None = None) -> None:
        """The page keeps the clock and sends each swipe without waiting, so a busy kernel loses no word."""
        if not self.game.over:
            self.game = self.game.play(move, seconds)
            self._show_tally(self._tally["startedAt"])

    def _on_finish(self, seconds: float | None = None) -> None:
        if self.game.over:  # each open view of the widget says so
            return
        self.game = self.game.end()
        limit = self._round["seconds"]
        kind = "untimed" if limit is None and self._kind == "practice" else self._kind
        played = replace(
            Round.of(self.game, seconds or limit),
            kind="again" if self._is_repeat else kind,
            early=bool(seconds and limit and seconds < limit),
            hinted=self._was_hinted,
            targets=self._targets,
        )
        self._show_review(played, self.game.answers, show_offensive=self._options["lexicon"] is not None)
        self._shown.add(database.board_key(self.game.board, played.language))
        self._record(played)

    def _record(self, played: Round) -> None:
        if self._keep:
            self._unsaved = played
            self._save()

    def _save(self) -> None:
        """Called again before the next round, so that one that could not be written is not lost."""
        if (played := self._unsaved) is None:
            return
        if played.swipes or played.targets:
            database.keep([played])
        else:
            database.mark_reviewed(self.game.board, played.language)
        self._unsaved = None

    def _on_again(self) -> None:
        self._save()
        self._prepare(self.game.restart())

    def _on_set(self, name: str, value: str) -> None:
        """Deal by another choice from a menu. A board that the user gave stays, if the choice allows."""
        if not value or self._tally["startedAt"]:  # another view of the widget may have started
            return
        change = {name: self._menus()[name][value][1]}
        if name == "clock":
            self._seconds = change[name]
            self._prepare(self.game)
            return
        if name == "rules":
            rules = as_rules(change[name])
            change = {"rules": rules, "shape": next(iter(rules.shapes)), "min_length": None}
        self._deal(self._given_board if name in ("rules", "language") else None, change)

    def _on_deal(self) -> None:
        self._deal(None, {})

    def _deal(self, board: BoardLike | None, changes: dict[str, Any]) -> None:
        self._save()
        options = self._options | changes
        try:
            game = self._new_game(board, int(self._rng.integers(2**63)), **options)
        except InputError:
            self._round = self._round | {"number": self._round["number"] + 1}  # so the menus go back
            raise
        self._options, self._given_board = options, board
        self._prepare(game)

    def _define(self, word: str) -> str:
        return define(word, self.game.lexicon.language) or ""

    def _still(self) -> Svg:
        return draw_board(self.game.board, own_mark=False, rules=self.game.rules)


def _checked(seconds: Any) -> float:
    if not (isinstance(seconds, Real) and float(seconds) > 0):
        raise InputError(f"A round can't last {seconds!r} seconds.", "Give a number above 0.")
    return float(seconds)


class WordHuntGame(PracticeGame):
    """`PracticeGame` with Word Hunt's rules. With `qu`, each Q is a QU tile.

    Examples:
        >>> wb.WordHuntGame("ca ts").game.answers.words[0]
        'ACTS'
    """

    _offered = ("language", "shape", "richness", "clock")

    def __init__(
        self, board: BoardLike | None = None, lexicon: LexiconLike = None, *, qu: bool = False, **options: Any
    ) -> None:
        self._qu = qu
        super().__init__(board, lexicon, rules="wordhunt", **options)

    def _new_game(self, board: BoardLike | None, seed: int | None, **options: Any) -> Game:
        del options["rules"]
        return wordhunt.Game.new(board, seed=seed, qu=self._qu, **options)
