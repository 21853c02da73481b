"""Which rules and language a board gets. They are decided here, once, as it comes in.

The user's arguments come first, then what the picture or the board says, then what was in use before.
A new viewer starts with what was last chosen in the menus, which viewer.json keeps.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from workbench.core import games
from workbench.core.document import Document
from workbench.core.errors import InputError
from workbench.grid import Board, Rules, as_rules, rules_for, rules_names
from workbench.lexicon import Language, Lexicon, as_language
from workbench.ui.settings import values_of
from workbench.viewer.draft import Draft
from workbench.viewer.solvers import (
    OWN_SOLVERS,
    GameRules,
    Solver,
    as_game_rules,
    default_solvers,
    solver_for,
)
from workbench.vision import Reading


@dataclass(frozen=True)
class Choices:
    """What the user has asked for, in a viewer's arguments or the phone command's options.

    Attributes:
        words: The user's own list, whose language comes before any other.
        settings: The values that are set, for the settings of any game.
    """

    rules: GameRules | None = None
    language: Language | None = None
    words: Lexicon | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for solver in default_solvers():  # a bad value is refused now, not when its game comes up
            values_of(solver.settings, self.settings)

    def solver(self, draft: Draft) -> Solver:
        return solver_for(draft.rules, draft.language, self.words, self.settings)

    def blank_draft(self, rules: GameRules) -> Draft:
        """What a viewer starts with."""
        language = self._language(language_of(rules) or _remembered_language())
        return Draft(_usual_shape(rules), rules, language).cleared()

    def draft_of_reading(
        self, reading: Reading, rules: GameRules | None = None, before: Draft | None = None
    ) -> Draft:
        """A picture's board, by these rules or else by its own."""
        own = try_rules(reading.rules or reading.game)  # a user's game may name a file that has gone
        rules = rules or own or as_game_rules(reading.game)
        return Draft(
            reading.board,
            rules,
            self._language_under(rules, before),
            reading=reading,
            candidates=(reading, *reading.others),
            own_game=reading.profile.name if reading.profile else "",
            is_guess=(reading.rules_are_guessed or not own) and not self.rules,
        )

    def draft_of_board(self, board: Board, before: Draft) -> Draft:
        """A board that was dealt or solved brings its rules and language."""
        if board.rules:
            rules, language = self.rules or _as_written(board.rules), self._language(board.rules.language)
            return Draft(replace(board, rules=None), rules, language)  # the user may choose others
        rules = self.rules or _fitting_rules(board, before.rules)
        return Draft(board, rules, self._language_under(rules, before))

    def with_rules(self, draft: Draft, rules: GameRules) -> Draft:
        """A draft by other rules. One with no letters yet takes their shape."""
        shaped = draft if draft.has_letters else draft.with_board(_usual_shape(rules)).cleared()
        return replace(shaped, rules=rules, language=self._language_under(rules, draft), is_guess=False)

    def _language_under(self, rules: GameRules, before: Draft | None) -> Language:
        """Rules that name a language bring it with them, unless they were in use already."""
        brought = None if before and before.rules == rules else language_of(rules)
        return self._language(brought or (before.language if before else None))

    def _language(self, otherwise: Language | None) -> Language:
        return as_language(self.language or otherwise) if self.words is None else self.words.language


def starting_rules(game: str | None, settings: Mapping[str, Any]) -> GameRules:
    """Those of a game. With none, those last chosen, unless a setting belongs to another game."""
    if game:
        if games.plain_name(game) not in (*games.BOARD_GAMES, *rules_names()):
            way_out = f"Choose from {', '.join(games.BOARD_GAMES)}, or give `rules`."
            raise InputError(f"{game!r} is not a game with a board.", way_out)
        return as_game_rules(game)
    if settings.get("swaps") or settings.get("round"):
        return "spellcast"
    return as_rules("wordhunt") if settings.get("qu") else try_rules(remembered().rules) or as_rules()


def try_rules(name: str) -> GameRules | None:
    """The rules of this name. None for no name, or for a file that has gone or has a mistake in it."""
    with suppress(InputError):
        return as_game_rules(name) if name else None
    return None


def name_of(rules: GameRules) -> str:
    """What finds these rules again: their name, or the path of a file outside the user's folder."""
    if isinstance(rules, str):
        return rules
    named = try_rules(rules.name)
    return rules.name if isinstance(named, Rules) and named.source == rules.source else rules.source


def language_of(rules: GameRules | None) -> Language | None:
    """The language that a rules file names. English is only the default, so it doesn't count."""
    return rules.language if isinstance(rules, Rules) and rules.language.code != "en" else None


def _usual_shape(rules: GameRules) -> Board:
    return next(iter(solver_for(rules).shapes.values()))


def _as_written(rules: Rules) -> Rules:
    """Rules as their file has them, if they differ only in language: Spanish Boggle has lost its QU tile."""
    written = try_rules(rules.source)
    return written if isinstance(written, Rules) and written.in_language(rules.language) == rules else rules


def _fitting_rules(board: Board, in_use: GameRules) -> GameRules:
    """The rules that count most of a board's marks, and those in use if they do as well as any."""

    def uncounted(rules: GameRules) -> tuple[bool, int]:
        solver = solver_for(rules)
        try:
            played = solver.board(board)
        except InputError:
            return True, len(board.marks)
        return board.game not in ("grid", solver.game), len(board.marks) - len(played.marks)

    last_chosen = try_rules(remembered().rules) or in_use
    return min([in_use, last_chosen, rules_for(board), *OWN_SOLVERS], key=uncounted)


@dataclass(frozen=True)
class Remembered:
    """What was last chosen in a viewer's menus.

    Attributes:
        instead: For each guess of the reader's, the rules that the user chose in its place.
    """

    rules: str = ""
    language: str = ""
    instead: Mapping[str, str] = field(default_factory=dict)


def remembered() -> Remembered:
    return _REMEMBERED.read()


def remember(**changes: Any) -> None:
    _REMEMBERED.update(lambda old: replace(old, **changes))


def _remembered_language() -> Language | None:
    with suppress(InputError):  # its file may have gone
        return as_language(remembered().language or None)
    return None


def _parse(fields: dict[str, Any]) -> Remembered:
    instead = {guess: str(rules) for guess, rules in fields["instead"].items()}
    return Remembered(str(fields["rules"]), str(fields["language"]), instead)


_REMEMBERED = Document("viewer.json", Remembered, _parse, asdict)
