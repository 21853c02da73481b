"""The words of a file or a list, folded, with a note on all that is left out or changed."""

from collections.abc import Iterable
from itertools import compress, filterfalse, islice

from workbench.core.errors import InputError
from workbench.core.storage import StrPath, as_path
from workbench.core.wording import counted, warn
from workbench.lexicon import columns, tables
from workbench.lexicon.columns import Column
from workbench.lexicon.hunspell import read_hunspell
from workbench.lexicon.language import NAME_THE_LANGUAGE, Language, name_the_language

MAX_WORDS = 5_000_000

_MOST_BORROWED = 0.01  # the share of an English list that may have accents, as CAFÉ does, with no note


def read_words(path: StrPath, language: Language, column: Column = None) -> list[str]:
    """The words of a file, folded."""
    if tables.suffix_of(path := as_path(path)) == ".dic":
        entries: Iterable[str] = read_hunspell(path, MAX_WORDS, language.code_page)
    else:
        entries = columns.words(tables.read_table(path, MAX_WORDS, language.code_page), column)
    if not (words := keep_words(entries, str(path), language)):
        way_out = "A list has one word on each line, or is a table, a workbook or JSON."
        raise InputError(f"{path} holds no words.", way_out)
    return words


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
        way_out = name_the_language(language.foreign_letters("".join(foreign))) if foreign else ""
        if foreign and not words:
            cause = f"{source} has no word in {language.described}, only the likes of {foreign[0][:40]!r}."
            raise InputError(cause, way_out)
        count = counted(len(others), "entry that is", "entries that are")
        note = f"left out {count} not just letters from {language.described}, such as {others[0][:40]!r}."
        warn(source, f"{note} {way_out}".strip())
    note_accents(written, source, language)
    return words


def note_accents(entries: list[str], source: str, language: Language) -> None:
    """English applies when no language is named, so many accents suggest that one should have been."""
    accented = list(filterfalse(str.isascii, entries)) if language.code == "en" else []
    accented = list(compress(accented, map(str.isascii, language.fold_all(accented))))
    is_few = len(accented) < 3 and not language.foreign_letters("".join(accented))
    if not is_few and len(accented) > _MOST_BORROWED * len(entries):
        example = f"{accented[0]!r}, which is {language.fold(accented[0])} in English"
        note = f"dropped the accents of {counted(len(accented), 'word')}, such as {example}."
        warn(source, f"{note} Not English? {NAME_THE_LANGUAGE}")
