"""Antonym lists' files: the original game's one-line format here, and any table as word lists read it."""

import re
from pathlib import Path
from typing import Any

from workbench.core.errors import InputError
from workbench.core.storage import read_bytes
from workbench.lexicon import Column, Language, LanguageLike, as_language, columns, tables
from workbench.lexicon.language import remembered_language

MAX_ENTRIES = 200_000

Row = list[str]
"""A word, and then its antonyms."""

_LANGUAGE_LINE = re.compile(r"\ufeff?# language: (\S+) (\w+)")


def language_line(language: Language) -> str:
    """What `language_of` reads. English has none, so that the original game can read the file."""
    return "" if language.code == "en" else f"# language: {language.code} {language.alphabet}\n"


def language_of(path: Path, named: LanguageLike) -> Language:
    """The language that a list was saved in, which one that is named must agree with."""
    if not (saved := _LANGUAGE_LINE.match(read_bytes(path)[:1000].decode(errors="replace"))):
        return as_language(named)
    language = remembered_language(saved[1], saved[2])
    if named is not None and as_language(named).alphabet != language.alphabet:
        raise InputError(f"{path} was saved in {language.name}.", "Leave out the language.")
    return language if named is None else as_language(named)


def read_rows(path: Path, language: Language, column: Column = None) -> tuple[list[Row], bool]:
    """The rows of a file, and whether they are ranked already, as those of the one-line format are."""
    if tables.suffix_of(path) == ".xlsx":
        table = tables.read_table(path, MAX_ENTRIES, language.code_page)
    else:
        lines = tables.read_lines(path, MAX_ENTRIES, language.code_page)
        rows = one_line_rows(_one_line(lines)) if column is None else []
        if rows and all(len(row) <= 3 for row in rows):
            return _within_limit(rows, path), True
        table = tables.parse(lines, path, has_columns=True)
    return _within_limit(columns.pairs(table, column), path), False


def as_rows(pairs: Any, source: str, column: Column = None) -> list[Row]:
    """The rows of pairs, records, a mapping of words to antonyms, or a DataFrame."""
    return _within_limit(columns.pairs(tables.table_of(pairs, source), column), source)


def one_line_rows(line: str) -> list[Row]:
    """The entries of `word;word,antonym;word,easy,hard`."""
    rows = ([word.strip(' \t"') for word in entry.split(",")] for entry in line.split(";"))
    return [[word, *filter(None, others)] for word, *others in rows if word]


def _one_line(lines: list[str]) -> str:
    """The lines as one, if they are in the one-line format, even under a title or wrapped."""
    has_title = len(lines) > 1 and ";" not in lines[0] and ";" in lines[1]
    body = lines[1:] if has_title else lines
    # A table can have both marks too, but each of its lines has one word: hot,cold;cool.
    is_wrapped = all(re.search(r";\s*$|,.*;.*,", line[-1000:]) for line in body[:-1])
    first = re.match(r"([^\t:=|\[{(,]*),([^,;]*)", "".join(body[:1]))
    is_pair = first and (";" in body[0] or not all(map(columns.is_heading, map(str.strip, first.groups()))))
    return ";".join(body) if is_wrapped and is_pair else ""


def _within_limit(rows: list[Row], source: object) -> list[Row]:
    if len(rows) > MAX_ENTRIES:
        raise tables.too_large(source, MAX_ENTRIES)
    return rows
