"""Which rules and language a board gets. They are decided here, once, as it comes in.

The user's arguments come first. After them a picture gets its own, whatever was in use before. Typed letters
get the rules on show and the language that the user last chose; viewer.json keeps both for the next viewer.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from workbench.core import games
from workbench.core.document import Document
from workbench.core.errors import InputError
from workbench.grid import Board, Rules, as_rules, presets_counting, rules_for, rules_names, rules_titles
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
        rules = (
            replace(draft.rules, qu=False)
            if draft.keeps_q and isinstance(draft.rules, Rules)
            else draft.rules
        )
        return solver_for(
            rules, draft.language, self.words, {**self.settings, **draft.settings, **draft.puzzle}
        )

    def blank_draft(self, rules: GameRules) -> Draft:
        """What a viewer starts with."""
        language = self._language(language_of(rules) or _remembered_language())
        return Draft(_usual_shape(rules), rules, language, chosen_language=language).cleared()

    def draft_of_reading(self, reading: Reading, rules: GameRules | None = None) -> Draft:
        """A picture's board, by these rules or else by its own. The user's argument comes before a guess."""
        own = try_rules(reading.rules or reading.game)  # a user's game may name a file that has gone
        is_unsure = reading.rules_are_guessed or not own
        named = rules or (self.rules if is_unsure else None)
        rules, is_guess = named or own or as_game_rules(reading.game), is_unsure and not named
        return Draft(
            replace(reading.board, rules=None),
            rules,
            self._language(language_of(reading.board.rules or rules)),
            reading=reading,
            candidates=(reading, *reading.others),
            own_game=reading.profile.name if reading.profile else "",
            is_guess=is_guess,
            likely_rules=(reading.likely_rules if own else (name_of(rules),)) if is_guess else (),
            keeps_q=not named and (is_guess or not reading.profile),
            puzzle={"count": reading.count, "clue": reading.clue},
        )

    def draft_of_board(self, board: Board, before: Draft) -> Draft:
        """A board that was dealt or solved brings its rules and language."""
        if board.rules:
            rules, language = self.rules or _as_written(board.rules), self._language(board.rules.language)
            keeps_q = not (self.rules or board.rules.qu)
            return Draft(replace(board, rules=None), rules, language, before.chosen_language, keeps_q=keeps_q)
        known = list(filter(None, [None if before.is_guess else before.rules, try_rules(remembered().rules)]))
        rules = self.rules or _fitting_rules(board, [*known, rules_for(board), *OWN_SOLVERS])
        draft = replace(before.with_board(board), own_game="", likely_rules=())
        if draft.is_guess or rules != draft.rules:
            draft = self.with_rules(draft, rules)
        if (board.bonuses or board.values) and isinstance(rules, Rules) and rules not in (self.rules, *known):
            counting = presets_counting(board)
            draft = replace(draft, is_guess=True, likely_rules=tuple(dict.fromkeys([rules.name, *counting])))
        return replace(draft, language=self._language(draft.language))

    def with_rules(self, draft: Draft, rules: GameRules) -> Draft:
        """A draft by other rules, in their language if they name one. A blank draft takes their shape."""
        if not draft.has_letters:
            draft = draft.with_board(_usual_shape(rules)).cleared()
        if (language := language_of(rules)) and self.words is None:
            draft = draft.with_language(language)
        return replace(
            draft, rules=rules, is_guess=False, keeps_q=False, settings={}, hints=draft.hints or None
        )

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


def games_on_offer() -> dict[str, str]:
    """Titles by name: the games, the presets and the user's files."""
    default, *others = rules_titles().items()
    return dict([default, *((name, games.named(name).title) for name in OWN_SOLVERS), *others])


def likely_games(draft: Draft) -> list[tuple[str, str]]:
    """The name and title of each game that is offered in place of a guess."""
    return [(name, solver_for(rules).title) for name in draft.likely_rules if (rules := try_rules(name))]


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
    """Rules as their file has them, if they differ only in language or have lost their QU tile."""
    written = try_rules(rules.source)
    alike = rules, replace(rules, qu=True)
    return written if isinstance(written, Rules) and written.in_language(rules.language) in alike else rules


def _fitting_rules(board: Board, candidates: list[GameRules]) -> GameRules:
    """The first of these rules that count most of a board's marks, and its own values."""

    def uncounted(rules: GameRules) -> tuple[bool, int]:
        solver = solver_for(rules)
        try:
            played = solver.board(board)
        except InputError:
            return True, len(board.marks)
        loses_values = bool(board.values) and not solver.tile_values(board)
        return board.game not in ("grid", solver.game), len(board.marks) - len(played.marks) + loses_values

    return min(candidates, key=uncounted)


@dataclass(frozen=True)
class Remembered:
    """What was last chosen in a viewer's menus, for a board from no picture."""

    rules: str = ""
    language: str = ""


def remembered() -> Remembered:
    return _REMEMBERED.read()


def remember(**changes: Any) -> None:
    _REMEMBERED.update(lambda old: replace(old, **changes))


def _remembered_language() -> Language | None:
    with suppress(InputError):  # its file may have gone
        return as_language(remembered().language or None)
    return None


def _parse(fields: dict[str, Any]) -> Remembered:
    return Remembered(str(fields["rules"]), str(fields["language"]))


_REMEMBERED = Document("viewer.json", Remembered, _parse, asdict)
