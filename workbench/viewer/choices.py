"""Which rules, language, words and options a viewer uses.

Its arguments come first, then what a picture shows, then what was last chosen in its menus.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from workbench.core import games
from workbench.core.errors import InputError
from workbench.grid import Board, Rules, RulesLike, rules_names
from workbench.lexicon import Language, LanguageLike, Lexicon, LexiconLike, as_language, as_lexicon
from workbench.viewer.draft import Draft
from workbench.viewer.remembered import remember, remembered
from workbench.viewer.viewing import RulesViewing, Viewing, squares_of, viewing_of

if TYPE_CHECKING:
    from workbench.vision import Reading


class Choices:
    """One viewer's choices. `first` has the rules that it starts with."""

    def __init__(
        self, game: str | None, rules: RulesLike, language: LanguageLike, lexicon: LexiconLike, **options: Any
    ) -> None:
        self.options: Mapping[str, Any] = {}
        self.set(**options)
        self.given_rules = None if rules is None else viewing_of(rules)
        self.first = self.given_rules or (_of_game(game) if game else _having(self.options))
        self._is_language_given = bool(language or (self.given_rules and _own_language(self.given_rules)))
        language = language or _own_language(self.first)
        self.own_words = None if lexicon is None else as_lexicon(lexicon, self.first.game, language=language)
        if self.own_words is not None:
            language = self.own_words.language
        self.language = as_language(language or _last_language())
        self._seen = {self.first.name: self.first}

    def set(self, **options: Any) -> None:
        """Change options, of whichever game."""
        for viewing in _games():
            for option in viewing.options:
                option.check(options.get(option.name))
        self.options = {**self.options, **options}

    def applied_to(self, viewing: Viewing) -> Viewing:
        return viewing.using(self.language, self.options)

    def words(self, viewing: Viewing) -> Lexicon:
        return Lexicon.default(viewing.game, viewing.language) if self.own_words is None else self.own_words

    def draft_of_reading(self, reading: "Reading", others: tuple["Reading", ...] = ()) -> Draft:
        """The user's word on the rules counts for more than the reader's guess."""
        chosen = None
        if reading.rules_are_guessed:
            chosen = self.given_rules or _if_any(remembered().instead.get(str(reading.rules), ""))
        own = _if_any(reading.rules or reading.game)  # a user's game may name a file that has gone
        viewing = self._take(chosen or own or viewing_of(reading.game))
        is_guess = (reading.rules_are_guessed or not own) and not self.given_rules
        return replace(Draft.of_reading(viewing, reading, others), is_guess=is_guess)

    def draft_of_board(self, board: Board, now: Viewing) -> Draft:
        """A dealt board brings its rules and language.

        Any other gets the rules of its game that count most of its marks: those of `now`, if they do.
        """
        squares = squares_of(board)
        marks = frozenset().union(*(square.marks for square in squares.values()))
        others = map(_if_any, [remembered().rules, board.game, *rules_names()])
        of_game = [each for each in (now, *others) if each and each.game == board.game] or [now]
        best = min(of_game, key=lambda each: len(marks - {mark.name for mark in each.marks}))
        own = getattr(board, "rules", None)
        viewing = self._take(self.given_rules or (_untranslated(own) if own else best))
        if own:
            self._bring(own.language)
        self.set(**viewing.options_of(board))
        return Draft(viewing, squares)

    def choose_rules(self, name: str) -> Viewing:
        """Rules from the menu. A file is read again, in case it has been edited."""
        viewing = self._seen[name] if name in self._seen and not name.endswith(".toml") else viewing_of(name)
        self.given_rules, self._is_language_given = None, False
        self.set(min_length=None)
        return self._take(viewing)

    def keep_rules(self, draft: Draft) -> None:
        """Remember a draft's rules: for the user's own game, or for new viewers and like pictures."""
        from workbench.vision.profiles import set_rules

        name, reading = draft.viewing.name, draft.reading
        if not isinstance(draft.viewing, RulesViewing):  # a game with its own solver can't take every board
            remember(rules=name)
        elif draft.own_game:
            set_rules(draft.own_game, name)
        elif reading and reading.rules_are_guessed:
            remember(rules=name, instead={**remembered().instead, reading.rules: name})
        else:
            remember(rules=name)

    def choose_language(self, code: str) -> None:
        self.language, self._is_language_given = _language(code), False

    def rules_on_offer(self) -> dict[str, str]:
        """Names and titles of the games, the presets, the user's files (faulty ones too) and others used."""
        names = [viewing.name for viewing in _games() if viewing.name == viewing.game] + rules_names()
        found = {name: _if_any(name) for name in names}
        titles = {each.name if each else name: each.title if each else name for name, each in found.items()}
        return titles | {name: each.title for name, each in self._seen.items()}

    def _take(self, viewing: Viewing) -> Viewing:
        """Rules that name a language bring it with them, when they are first used."""
        if self._seen.get(viewing.name) != viewing and (language := _own_language(viewing)):
            self._bring(language)
        self._seen[viewing.name] = viewing
        return viewing

    def _bring(self, language: Language) -> None:
        if self.own_words is None and not self._is_language_given:
            self.language = _language("en") if language.code == "en" else language


def _games() -> list[Viewing]:
    return list(map(viewing_of, games.BOARD_GAMES))


def _of_game(name: str) -> Viewing:
    known = games.BOARD_GAMES
    if games.plain_name(name) not in (*known, *rules_names()):
        way_out = f"Choose from {', '.join(known)}, or give `rules`."
        raise InputError(f"{name!r} is not a game with a board.", way_out)
    return viewing_of(name)


def _having(options: Mapping[str, Any]) -> Viewing:
    """The rules last chosen; or, if they lack an option that is set, the first game that has it."""
    telling = {option.name for viewing in _games() for option in viewing.options if not option.default}
    wanted = {name for name in telling if options.get(name)}
    candidates = filter(None, [_if_any(remembered().rules), *_games()])
    return min(candidates, key=lambda each: len(wanted - {option.name for option in each.options}))


def _if_any(name: str) -> Viewing | None:
    """None for no name, or for a file that has gone or has a slip in it."""
    with suppress(InputError):
        return viewing_of(name) if name else None
    return None


def _untranslated(rules: Rules) -> Viewing:
    """Rules as their file has them, if they differ only in language: Spanish Boggle has lost its QU tile."""
    written = _if_any(rules.source)
    if isinstance(written, RulesViewing) and written.rules.in_language(rules.language) == rules:
        return written
    return viewing_of(rules)


def _own_language(viewing: Viewing) -> Language | None:
    return None if viewing.language.code == "en" else viewing.language


def _language(code: str) -> Language:
    """English is left unnamed, so that it drops no accent and a board in another language is noticed."""
    return as_language(None if code in ("", "en") else code)


def _last_language() -> Language | None:
    with suppress(InputError):
        return _language(remembered().language)
    return None
