"""Secrets: words and phrases, and which of the shipped words are fit for a classroom."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from workbench.core.errors import InputError
from workbench.core.options import check_size
from workbench.core.storage import StrPath, as_path, bundled, read_text
from workbench.hangman.position import (
    LONGEST_PHRASE,
    as_pattern,
    check_length,
    check_pattern_size,
    stray_error,
)
from workbench.lexicon import (
    EVERYDAY,
    Language,
    LanguageLike,
    Lexicon,
    LexiconLike,
    as_language,
    as_lexicon,
    edits,
    is_offensive,
    read_entries,
)

SHORTEST_SECRET = 4

_WITH_NOTE = re.compile(r"\S+ +[\d.,]+|[A-Z]{2,} +.*[a-z].*")
"""A word and then its count or its meaning: "cat 120", or "CAT a small animal"."""


@dataclass(frozen=True, repr=False)
class Phrases:
    """Secrets of which some hold more than letters, and so can't be a `Lexicon`. They are in order."""

    words: tuple[str, ...]
    name: str
    language: Language

    def of_length(self, length: int) -> "Phrases":
        words = tuple(secret for secret in self.words if letter_count(secret) == length)
        return Phrases(words, f"{self.name}, {length} letters", self.language)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<Secrets {self.name}: {len(self):,} words and phrases>"


Secrets = Lexicon | Phrases
SecretsLike = Phrases | LexiconLike


def parse_secret(text: object, language: Language) -> str:
    """A word or a phrase, as the language folds it. Digits and punctuation stay, and spaces are single."""
    secret = " ".join(language.fold(text).split()) if isinstance(text, str) else ""
    if language.is_word(secret):
        return secret
    if not any(map(str.isalpha, secret)):
        raise InputError(f"{text!r} is not a word or a phrase.", "A secret needs a letter to guess.")
    for character in secret:
        shows = character == " " or character.isdecimal() or unicodedata.category(character)[0] == "P"
        if character == "_" or not (shows or character in language.alphabet):
            way_out = "Use letters from {}, digits, spaces and punctuation."
            raise stray_error(character, "be in a secret", language, way_out)
    check_pattern_size(as_pattern(secret))
    check_size("A phrase's length", len(secret), LONGEST_PHRASE)
    return secret


def letter_count(secret: str) -> int:
    return len(secret) if secret.isalpha() else sum(map(str.isalpha, secret))


def load_secrets(*paths: StrPath, language: LanguageLike = None, column: str | int | None = None) -> Secrets:
    """The words and phrases in these files, one to a line or a cell, to give as `secrets`.

    Parameters
    ----------
    language : a code such as "es". The default is English.
    column : the column of a table to read, by its heading or by its number from 1.

    >>> _ = open("food.txt", "w").write("ice cream\\npie\\n")
    >>> wb.hangman.load_secrets("food.txt").words
    ('ICE CREAM', 'PIE')
    """
    name = " + ".join(as_path(path).name for path in paths)
    entries = [entry for path in paths for entry in _entries(path, column, language)]
    return _gathered(entries, name, as_language(language))


def as_secrets(secrets: SecretsLike, language: LanguageLike) -> Secrets:
    """What a `secrets` argument means: a file, some words and phrases, or a lexicon."""
    if isinstance(secrets, Phrases):
        if language is not None and as_language(language) != secrets.language:
            raise InputError(f"The secrets are in {secrets.language.name}.", "Load them with language=.")
        return secrets
    if isinstance(secrets, str | os.PathLike):
        return load_secrets(secrets, language=language)
    if isinstance(secrets, Iterable) and not isinstance(secrets, Lexicon):
        return _gathered(secrets, "your words", as_language(language))
    return as_lexicon(secrets, "hangman", language=language)


def polite(lexicon: LexiconLike, language: LanguageLike = None) -> Lexicon:
    """The lexicon as it is given, or for None the shipped one without its offensive words."""
    words = as_lexicon(lexicon, "hangman", language=language)
    return words.inoffensive() if lexicon is None else words


def everyday_secrets(language: LanguageLike, shortest: int = SHORTEST_SECRET) -> Lexicon:
    """The shipped list's common words, and those that the user added.

    The `is_unfit` ones are still among them, to be passed over when drawn: taking them out would change the
    word that every seed gives.
    """
    return polite(None, language).derived(_everyday, shortest)


def only_length(secrets: Secrets, length: int | None) -> Secrets:
    """The secrets with this many letters, or all of them for None. There must be one."""
    if length is not None and not secrets.of_length(check_length(length)):
        raise InputError(f"{secrets.name} has no word of {length} letters.", "Choose another length or list.")
    if not secrets:
        raise InputError("The list has no words to play on.", "Give one with a word or more.")
    return secrets if length is None else secrets.of_length(length)


def is_unfit(word: str, language: Language) -> bool:
    """Whether a word should not be put before a class, as a secret or as an example."""
    return word in _unfit(language.code) or is_offensive(word, language)


@cache
def _unfit(code: str) -> frozenset[str]:
    file = bundled("data", "hangman") / f"unfit-{code}.txt"
    return frozenset(re.sub("#.*", "", read_text(file)).upper().split() if file.exists() else ())


def _entries(path: StrPath, column: str | int | None, language: LanguageLike) -> Iterable[str]:
    """Spaces part the words of a phrase, unless the file is one long line, or has a note after each word."""
    if not (entries := read_entries(path, column, language)):
        raise InputError(f"{as_path(path)} holds no secret.", "Write one word or phrase on each line.")
    is_one_line = len(entries) == 1 and len(entries[0]) > LONGEST_PHRASE
    has_notes = len(entries) > 1 and all(map(_WITH_NOTE.fullmatch, entries))
    return Lexicon.load(path, language=language, column=column) if is_one_line or has_notes else entries


def _gathered(entries: Iterable[str], name: str, language: Language) -> Secrets:
    """The lexicon takes all that is no phrase, and so reports whatever is no secret at all."""
    phrases, rest = set(), []
    for entry in entries:
        try:
            secret = parse_secret(entry, language)
        except InputError:
            secret = ""
        if secret and not secret.isalpha():
            phrases.add(secret)
        else:
            rest.append(entry)
    words = Lexicon(rest, name, language)
    return Phrases(tuple(sorted({*words, *phrases})), name, language) if phrases else words


def _everyday(lexicon: Lexicon, shortest: int) -> Lexicon:
    language = lexicon.language
    added = {edit.word for edit in edits.in_force("hangman", language) if edit.added}
    words = [*lexicon.common(EVERYDAY), *(word for word in added if word in lexicon)]
    return Lexicon(
        [word for word in words if len(word) >= shortest], f"common {language.name} words", language
    )
