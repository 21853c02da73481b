"""Secrets: words and phrases, from a file or a list, or the shipped words that suit a classroom."""

import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from workbench.core.errors import InputError
from workbench.core.options import check_size
from workbench.core.storage import StrPath, as_path
from workbench.core.wording import counted, warn
from workbench.hangman.position import (
    LONGEST_PHRASE,
    as_pattern,
    check_length,
    check_pattern_size,
)
from workbench.lexicon import (
    EVERYDAY,
    Column,
    Language,
    LanguageLike,
    Lexicon,
    LexiconLike,
    as_language,
    as_lexicon,
    columns,
    edits,
    is_offensive,
    tables,
)
from workbench.lexicon.language import NAME_THE_LANGUAGE
from workbench.lexicon.shipped import MILDLY
from workbench.lexicon.typed import note_foreign_letters
from workbench.lexicon.wordlist import MAX_WORDS, note_accents, read_words

SHORTEST_SECRET = 4


@dataclass(frozen=True, repr=False)
class Phrases:
    """Secrets of which some hold more than letters, or have a clue, and so can't be a `Lexicon`.

    Attributes:
        words: The words and phrases, in alphabetical order.
        name: What tables and messages call them.
        language: Their language.
        clues: The hint that a table gives for each secret, which a game shows from the start.
    """

    words: tuple[str, ...]
    name: str
    language: Language
    clues: Mapping[str, str] = field(default_factory=dict, hash=False)

    def of_length(self, length: int) -> "Phrases":
        """Those with this many letters."""
        words = tuple(secret for secret in self.words if letter_count(secret) == length)
        return replace(self, words=words, name=f"{self.name}, {length} letters")

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<Secrets {self.name}: {len(self):,} words and phrases>"


Secrets = Lexicon | Phrases
SecretsLike = Phrases | LexiconLike


def parse_secret(text: str, language: Language) -> str:
    """A secret that a person typed, folded. They are told if it looks like another language's."""
    secret = _fold_secret(text, language)
    note_foreign_letters(text, secret, language)
    return secret


def _fold_secret(text: object, language: Language) -> str:
    """A word or a phrase, as the language folds it. Digits and punctuation stay, and spaces are single."""
    secret = " ".join(language.fold(text).split()) if isinstance(text, str) else ""
    if language.is_word(secret):
        return secret
    if not any(map(str.isalpha, secret)):
        raise InputError(f"{text!r} is not a word or a phrase.", "A secret needs a letter to guess.")
    for character in secret:
        shows = character == " " or character.isdecimal() or unicodedata.category(character)[0] in "PS"
        if character == "_" or not (shows or character in language.alphabet):
            way_out = f"Use letters from {language.described}, digits, spaces and punctuation."
            if character.isalpha():
                way_out += f" {NAME_THE_LANGUAGE}"
            raise InputError(f"{character!r} can't be in a secret.", way_out)
    check_pattern_size(as_pattern(secret))
    check_size("A phrase's length", len(secret), LONGEST_PHRASE)
    return secret


def letter_count(secret: str) -> int:
    return len(secret) if secret.isalpha() else sum(map(str.isalpha, secret))


def load_secrets(*paths: StrPath, language: LanguageLike = None, column: Column = None) -> Secrets:
    """The words and phrases in these files, to give as `secrets`.

    Each line of a text file is one secret, with its spaces, digits and punctuation. Start a title with `#`.
    A CSV file, a workbook or JSON has a column of secrets, and may have one of hints, which the game shows.

    Args:
        *paths: Text files or tables.
        language: A code such as "es". The default is English.
        column: The column of a table to read, by its heading or by its number from 1.

    Returns:
        A `Lexicon` if every secret is one word of letters with no hint, or else `Phrases`.

    Examples:
        >>> from pathlib import Path
        >>> _ = Path("food.txt").write_text("ice cream\\npie\\n")
        >>> wb.hangman.load_secrets("food.txt").words
        ('ICE CREAM', 'PIE')
    """
    name, language = " + ".join(as_path(path).name for path in paths), as_language(language)
    entries = [entry for path in paths for entry in _read_secrets(as_path(path), column, language)]
    return _words_or_phrases(entries, name, language)


def as_secrets(secrets: SecretsLike, language: LanguageLike) -> Secrets:
    """What a `secrets` argument means: a file, some words and phrases, or a lexicon."""
    if isinstance(secrets, Phrases):
        if language is not None and as_language(language) != secrets.language:
            raise InputError(f"The secrets are in {secrets.language.name}.", "Load them with language=.")
        return secrets
    if isinstance(secrets, str | os.PathLike):
        return load_secrets(secrets, language=language)
    if isinstance(secrets, Iterable) and not isinstance(secrets, Lexicon):
        return _words_or_phrases(((each, "") for each in secrets), "your words", as_language(language))
    return as_lexicon(secrets, "hangman", language=language)


def everyday(lexicon: Lexicon, shortest: int) -> Lexicon:
    """A lexicon's common words and those that the user added, less the offensive ones."""
    language = lexicon.language
    added = {edit.word for edit in edits.in_force("hangman", language) if edit.added}
    words = [*lexicon.common(EVERYDAY), *(word for word in added if word in lexicon)]
    secrets = [word for word in words if len(word) >= shortest and not is_offensive(word, language, MILDLY)]
    return Lexicon(secrets, f"common {language.name} words", language)


def only_length(secrets: Secrets, length: int | None) -> Secrets:
    """The secrets with this many letters, or all of them for None. There must be one."""
    if length is not None and not secrets.of_length(check_length(length)):
        raise InputError(f"{secrets.name} has no word of {length} letters.", "Choose another length or list.")
    if not secrets:
        raise InputError("The list has no words to play on.", "Give one with a word or more.")
    return secrets if length is None else secrets.of_length(length)


def _read_secrets(path: Path, column: Column, language: Language) -> list[tuple[str, str]]:
    """Each secret as it is written, with its hint or an empty text."""
    if tables.suffix_of(path) == ".dic":
        found = [(word, "") for word in read_words(path, language)]
    elif tables.suffix_of(path) in tables.TABLE_SUFFIXES or column is not None:
        table = tables.read_table(path, MAX_WORDS, language.code_page, has_columns=True)
        found = list(columns.secrets(table, column))
    else:
        found = [(line, "") for line in tables.read_lines(path, MAX_WORDS, language.code_page)]
    if not found:
        raise InputError(f"{path} holds no secret.", "Write one word or phrase on each line.")
    return found


def _words_or_phrases(entries: Iterable[tuple[str, str]], name: str, language: Language) -> Secrets:
    """From secrets and their hints. The user is told of those that can't be played."""
    written, refused = [], []
    clues: dict[str, str] = {}
    for entry, hint in entries:
        try:
            secret = _fold_secret(entry, language)
        except InputError as error:
            refused.append(f"{str(entry)[:40]!r}: {error}")
        else:
            written.append(entry)
            clues[secret] = clues.get(secret) or hint
    if refused and not written:
        raise InputError(f"{name} holds no secret that can be played, only the likes of {refused[0]}")
    if refused:
        warn(name, f"left out {counted(len(refused), 'secret')}, such as {refused[0]}")
    if all(map(str.isalpha, clues)) and not any(clues.values()):
        return Lexicon(written, name, language)
    note_accents(written, name, language)
    return Phrases(
        tuple(sorted(clues)), name, language, {secret: clue for secret, clue in clues.items() if clue}
    )
