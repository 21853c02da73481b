"""The editor of the user's dictionary."""

from typing import TypedDict

from workbench.lexicon import (
    LanguageLike,
    Lexicon,
    as_language,
    define,
    dictionaries,
    edits,
    listed_languages,
    split_words,
)
from workbench.ui.following import FollowingWidget
from workbench.ui.scripts import script, stylesheet
from workbench.ui.svg import FAINT, GREEN, RED, Svg, picture, text
from workbench.ui.widget import Synced

_STILL_EDITS = 6


class _Options(TypedDict):
    game: str
    games: list[tuple[str, str]]
    language: str
    languages: list[tuple[str, str]]


class _EditRow(TypedDict):
    word: str
    added: bool
    game: str | None
    scope: str


class _LookUp(TypedDict, total=False):
    word: str
    games: list[tuple[str, bool]]  # each game's title, and whether it knows the word
    meaning: str


class DictionaryEditor(FollowingWidget):
    """Look a word up, add or remove words for one game or for all, and undo any edit.

    Typing a word shows its meaning and which games know it. Enter adds it, and Ctrl+Enter removes it.

    Args:
        game: The game, preset or rules file that edits are for at first. By default they are for all.
        language: The language whose dictionary it opens on. The default is English.

    Examples:
        >>> editor = wb.DictionaryEditor("hangman", language="es")
    """

    _esm = script("lexicon/editor.js")
    _css = stylesheet("lexicon/editor.css")

    _options = Synced[_Options]()
    _edits = Synced[list[_EditRow]](list)
    _known = Synced[_LookUp]()

    def __init__(self, game: str | None = None, language: LanguageLike = None) -> None:
        self._language, self._typed = as_language(language), ""
        self._languages = {each.code: each for each in (*listed_languages(), self._language)}
        game = edits.parse_game(game, language)
        self._games: dict[str, str] = {name: name for name in (*dictionaries.on_offer(), game) if name}
        options: _Options = {
            "game": game or "all",
            "games": [("all", "All games"), *((name, dictionaries.title(name)) for name in self._games)],
            "language": self._language.code,
            "languages": [(code, each.name) for code, each in self._languages.items()],
        }
        super().__init__(_options=options)
        self._on_refresh()

    def _stamp(self) -> object:
        return edits.stamp()

    def _on_refresh(self) -> None:
        self._seen = self._stamp()
        standing = edits.in_force(language=self._language)
        self._edits = [
            {"word": edit.word, "added": edit.added, "game": edit.game, "scope": edit.scope}
            for edit in reversed(standing)
        ]
        self._on_look_up(self._typed)

    def _on_game(self, game: str) -> None:
        self._options = self._options | {"game": game}
        self._on_look_up(self._typed)

    def _on_language(self, code: str) -> None:
        self._language, self._options = self._languages[code], self._options | {"language": code}
        self._on_refresh()

    def _on_look_up(self, typed: str) -> None:
        self._typed, self._known, language = typed, {}, self._language
        if language.is_word(word := language.fold(typed.strip())):
            self._known = {
                "word": word,
                "games": self._knowing(word),
                "meaning": define(word, language) or "",
            }

    def _knowing(self, word: str) -> list[tuple[str, bool]]:
        """Rules are too many to list, so only the chosen ones and those with an edit of this word are."""
        made = [edit for edit in edits.in_force(language=self._language) if edit.word == word]
        names = [*dictionaries.GAMES, self._games.get(self._options["game"]), *(edit.game for edit in made)]
        is_listed = word in Lexicon.default(None, self._language)

        def knows(name: str) -> bool:
            deciding = (edit.added for edit in reversed(made) if edit.game in dictionaries.reaching(name))
            return next(deciding, is_listed)

        return [(dictionaries.title(name), knows(name)) for name in dict.fromkeys(names) if name]

    def _on_edit(self, typed: str, added: bool, game: str) -> None:
        words, game = split_words(typed), self._games.get(game, game)
        made = (edits.add if added else edits.remove)(*words, game=game, language=self._language)
        self._on_refresh()
        others = f", and {len(made) - 1:,} more" if len(made) > 1 else ""
        self._say(f"{made[0]}{others}.", "good")

    def _on_take_back(self, word: str, added: bool, game: str | None) -> None:
        edit = edits.Edit(word, added, game)
        edits.take_back(edit, self._language)
        self._on_refresh()
        self._say(f"Undone: {edit}.", "good")

    def _still(self) -> Svg:
        latest = edits.in_force(language=self._language)[::-1][:_STILL_EDITS]
        lines = [
            text(f"{'+' if edit.added else '−'} {edit}", 12, 48 + 22 * n, fill=GREEN if edit.added else RED)
            for n, edit in enumerate(latest)
        ] or [text("No edits yet: the games use the shipped list.", 12, 48, fill=FAINT)]
        title = text("Your dictionary", 12, 20, 16, font_weight=700)
        return picture(420, 44 + 22 * len(lines), "Your dictionary", title, lines)
