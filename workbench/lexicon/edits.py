"""The user's dictionary: words added to or removed from the shipped list, for one game or for all.

A game is "spellcast", "hangman", a preset such as "wordhunt" or "ruzzle", or a rules file. "grid" stands for
all rules but Word Hunt's. For each word and game the latest edit decides, from the next search on and in
every process. An added word is never obscure.

Each language has its own edits, in the user's folder: `words.json` for English, or such as `words-es.json`.

Examples:
    >>> from workbench.lexicon import edits
    >>> edits.add("yeet", game="wordhunt")
    [Edit(word='YEET', added=True, game='wordhunt')]
    >>> print(edits.undo())
    YEET added to Word Hunt
"""

import operator
from dataclasses import dataclass, field
from typing import Any

from workbench.core import games
from workbench.core.document import Document
from workbench.core.errors import InputError
from workbench.core.storage import user_folder
from workbench.lexicon import dictionaries
from workbench.lexicon.language import LanguageLike, as_language
from workbench.lexicon.shipped import has_list
from workbench.lexicon.typed import parse_word

__all__ = ["Edit", "add", "in_force", "remove", "undo"]


@dataclass(frozen=True)
class Edit:
    """One word added or removed.

    Attributes:
        word: The word, folded.
        added: True if it was added, and False if it was removed.
        game: The game that it holds for, or None for all.
    """

    word: str
    added: bool
    game: str | None = None
    _entry: dict[str, Any] | None = field(default=None, compare=False, repr=False)

    def _overrides(self, earlier: "Edit") -> bool:
        return self.word == earlier.word and self.game in dictionaries.reaching(earlier.game)

    @property
    def scope(self) -> str:
        """Where it holds, as people say it."""
        return dictionaries.title(self.game) if self.game else "all games"

    def __str__(self) -> str:
        return f"{self.word} {'added to' if self.added else 'removed from'} {self.scope}"


def add(*words: str, game: str | None = None, language: LanguageLike = None) -> list[Edit]:
    """Add words for one game, or by default for all, and give the edits. A repeated edit is kept once."""
    return _record(words, True, game, language)


def remove(*words: str, game: str | None = None, language: LanguageLike = None) -> list[Edit]:
    """Remove words from one game, or by default from all, and give the edits."""
    return _record(words, False, game, language)


def undo(word: str | None = None, game: str | None = None, language: LanguageLike = None) -> Edit:
    """Take back the latest edit, or the latest of this word or game, and give it.

    Raises:
        InputError: There is no such edit.
    """
    word, game = None if word is None else parse_word(word, language), parse_game(game, language)
    undone = []

    def without_latest(history: list[Edit]) -> list[Edit]:
        for index, edit in reversed(list(enumerate(history))):
            if word in (None, edit.word) and game in (None, edit.game):
                undone.append(history.pop(index))
                return history
        about = (f" of {word}" if word else "") + (f" for {game} alone" if game else "")
        raise InputError(f"There is no edit{about} to undo.")

    _history(language).update(without_latest)
    return undone[0]


def take_back(edit: Edit, language: LanguageLike = None) -> None:
    """Forget one edit, wherever it is in the history. It may be gone already, undone by another process."""
    _history(language).update(lambda history: [other for other in history if other != edit])


def put_back(word: str, game: str, language: LanguageLike = None) -> None:
    """Have a game know a removed word again, with as few edits left as can be."""
    word, name = parse_word(word, language), parse_game(game, language)
    take_back(Edit(word, False, name), language)
    if any(edit.word == word and not edit.added for edit in in_force(name, language)):
        add(word, game=name, language=language)


def in_force(game: str | None = None, language: LanguageLike = None) -> list[Edit]:
    """The edits that no later one overrides, oldest first: all of them, or those that decide for one game."""
    game, is_word = parse_game(game, language), as_language(language).is_word
    standing: dict[tuple[str, str | None], Edit] = {}
    for edit in reversed(_history(language).read()):
        reaching = dictionaries.reaching(game or edit.game)
        if (
            is_word(edit.word)
            and edit.game in reaching
            and not any((edit.word, name) in standing for name in reaching)
        ):
            standing[edit.word, edit.game] = edit
    return list(standing.values())[::-1]


def stamp() -> object:
    """A value that differs once any process has changed any edit. It costs one look at the user's folder."""
    files = {path.name: path.stat() for path in user_folder().glob("words*.json")}
    return {name: (file.st_mtime_ns, file.st_size, file.st_ino) for name, file in files.items()}


def parse_game(game: str | None, language: LanguageLike = None) -> str | None:
    """A game's name as the edits store it, from any spelling such as "Word Hunt"; None for all games."""
    if game is None or isinstance(game, dictionaries.DictionaryName):
        return game
    if games.plain_name(game) == "all":
        return None
    return dictionaries.named(game, lambda: [edit.game for edit in _history(language).read()])


def _record(words: tuple[str, ...], added: bool, game: str | None, language: LanguageLike) -> list[Edit]:
    folded = dict.fromkeys(parse_word(word, language, strict=True) for word in words)  # BÄR must not edit BAR
    game = parse_game(game, language)
    edits = [Edit(word, added, game) for word in folded]

    def extended(history: list[Edit]) -> list[Edit]:
        by_word: dict[str, list[Edit]] = {}
        for edit in history:
            by_word.setdefault(edit.word, []).append(edit)
        return history + [edit for edit in edits if not _is_repeat(edit, by_word.get(edit.word, []))]

    _history(language).update(extended)
    return edits


def _is_repeat(edit: Edit, earlier: list[Edit]) -> bool:
    related = [other for other in earlier if edit._overrides(other) or other._overrides(edit)]
    return related[-1:] == [edit]


def _history(language: LanguageLike) -> Document[list[Edit]]:
    """Each language's edits have a file of their own."""
    language = as_language(language)

    def parse(entry: dict[str, Any]) -> Edit:
        """The user's own alphabet may lack a letter just now. A word with it waits, and edits no other."""
        is_as_saved = entry["word"].isupper() and not has_list(language)
        if not (word := entry["word"] if is_as_saved else language.fold(entry["word"].strip())).isalpha():
            raise ValueError(word)
        game = None if entry["game"] in (None, "all") else dictionaries.stored(entry["game"])
        return Edit(word, bool(operator.index(entry["added"])), game, entry)

    def dump(edit: Edit) -> dict[str, Any]:
        return edit._entry or {"word": edit.word, "added": edit.added, "game": edit.game}

    return Document(
        "words.json" if language.code == "en" else f"words-{language.code}.json",
        list,
        lambda fields: list(map(parse, fields["edits"])),
        lambda history: {"edits": list(map(dump, history))},
    )
