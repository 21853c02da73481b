"""Words as people type them, and as they keep them in files."""

import re
from collections.abc import Iterable
from itertools import compress, filterfalse, islice

from workbench.core.errors import InputError
from workbench.core.storage import StrPath
from workbench.core.wording import counted
from workbench.lexicon import columns, tables
from workbench.lexicon.columns import Column, Pair
from workbench.lexicon.language import (
    MAX_LETTERS,
    NAME_THE_LANGUAGE,
    Language,
    LanguageLike,
    as_language,
    languages,
    name_the_language,
)

MAX_WORDS = 5_000_000

_MOST_BORROWED = 0.01  # the share of an English list that may have accents, as CAFÉ does, with no note


def parse_word(text: str, language: LanguageLike = None, *, strict: bool = False) -> str:
    """One word that a person typed, folded. One of another language gets a note, or if `strict` an error."""
    language = as_language(language)
    word = language.fold(text.strip()) if isinstance(text, str) else ""
    if not language.is_word(word):
        foreign = language.foreign_letters(word)
        cause = f"{text!r} is not a word: use 1 to {MAX_LETTERS} letters from {language.described}."
        raise InputError(cause, name_the_language(foreign) if foreign else "")
    if strict and (foreign := language.foreign_letters(text)):
        raise InputError(
            f"{text!r} has {foreign[0]}, which {language.name} lacks.", name_the_language(foreign)
        )
    note_foreign_letters(text, word, language)
    return word


def note_foreign_letters(typed: str, folded: str, language: Language) -> None:
    """Tell a person whose text has lost a letter of another language, as AÑO does in English."""
    if not typed.isascii() and (foreign := language.foreign_letters(typed)):
        note = f"in {language.name} it is {folded}. Not {language.name}? {name_the_language(foreign)}"
        tables.warn(typed.strip(), note)


def split_words(*texts: str, may_be_empty: bool = False) -> list[str]:
    """The words that a person typed or pasted, with spaces, commas or semicolons between them."""
    words = [word for text in texts for word in re.findall(r"[^\s,;]+", text)]
    if not (words or may_be_empty):
        raise InputError("Give one word or more.")
    return words


def read_words(path: StrPath, language: Language, column: Column = None) -> list[str]:
    """The words of a file, folded."""
    table = tables.read_table(path, MAX_WORDS, language.code_page)
    words = keep_words(columns.entries(table, column), table.source, language)
    if not words:
        way_out = "A list has one word on each line, or is a table, a workbook or JSON."
        raise InputError(f"{table.source} holds no words.", way_out)
    return words


def read_entries(path: StrPath, column: Column = None, language: LanguageLike = None) -> list[str]:
    """The entries of a file as they are written, for a list that may hold phrases."""
    table = tables.read_table(path, MAX_WORDS, as_language(language).code_page, phrases=True)
    return columns.entries(table, column, phrases=True)


def read_pairs(
    path: StrPath, column: Column = None, language: LanguageLike = None, limit: int = MAX_WORDS
) -> list[Pair]:
    """Each word of a file with its antonyms, as they are written. `column` picks the antonyms."""
    return columns.pairs(tables.read_table(path, limit, as_language(language).code_page), column)


def keep_words(entries: Iterable[str], source: str, language: Language) -> list[str]:
    """The entries that are words, folded. The user is told of the rest."""
    try:
        written = list(filter(None, map(str.strip, islice(entries, MAX_WORDS + 1))))
    except TypeError:
        raise InputError("Each word must be text.", "Leave out numbers and missing values.") from None
    if len(written) > MAX_WORDS:
        raise tables.too_large(source, MAX_WORDS)
    folded = language.fold_all(written)
    words = list(filter(language.is_word, folded))
    if len(words) < len(written):
        others = [entry for entry, word in zip(written, folded, strict=True) if not language.is_word(word)]
        foreign = [entry for entry in others[:1000] if not entry.isascii() and language.fold(entry).isalpha()]
        way_out = _name_the_language(foreign) if foreign else ""
        if foreign and not words:
            cause = f"{source} has no word in {language.described}, only the likes of {foreign[0][:40]!r}."
            raise InputError(cause, way_out)
        count = counted(len(others), "entry that is", "entries that are")
        note = f"left out {count} not just letters from {language.described}, such as {others[0][:40]!r}."
        tables.warn(source, f"{note} {way_out}".strip())
    if language.code == "en":
        _note_accents(written, source, language)
    return words


def _note_accents(entries: list[str], source: str, english: Language) -> None:
    """English applies when no language is named, so many accents suggest that one should have been."""
    accented = list(filterfalse(str.isascii, entries))
    accented = list(compress(accented, map(english.is_word, english.fold_all(accented))))
    is_few = len(accented) < 3 and not english.foreign_letters("".join(accented))
    if not is_few and len(accented) > _MOST_BORROWED * len(entries):
        example = f"{accented[0]!r}, which is {english.fold(accented[0])} in English"
        note = f"dropped the accents of {counted(len(accented), 'word')}, such as {example}."
        tables.warn(source, f"{note} Not English? {NAME_THE_LANGUAGE}")


def _name_the_language(foreign: list[str]) -> str:
    def kept(language: Language) -> int:
        return sum(map(language.is_word, language.fold_all(foreign)))

    if not kept(likeliest := max(languages(), key=kept)):
        return "Give its alphabet in a file, with --language or language=."
    return f"To keep them, name the list's language, as in --language {likeliest.code} or language=."
