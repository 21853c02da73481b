"""Reading antonym lists: the original game's one-line format here, and any table as word lists read it."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from workbench.core.storage import decode, read_bytes
from workbench.lexicon import Column, Language, columns, headings, read_pairs, tables

MAX_ENTRIES = 200_000

Row = list[str]
"""A word, and then its antonyms."""


def read_rows(path: Path, language: Language, column: Column = None) -> tuple[list[Row], bool]:
    """The rows of a file, and whether they are ranked already, as those of the one-line format are."""
    content = read_bytes(path)
    is_workbook = content.startswith(b"PK\x03\x04")
    line = "" if is_workbook or column is not None else _one_line(decode(content, path, language.code_page))
    if max(line.count(";"), line.count(",") // 2) > MAX_ENTRIES:
        raise tables.too_large(path, MAX_ENTRIES)
    if (rows := one_line_rows(line)) and all(len(row) <= 3 for row in rows):
        return rows, True
    return _rows(read_pairs(path, column, language, MAX_ENTRIES)), False


def as_rows(pairs: Any, source: str, column: Column = None) -> list[Row]:
    """The rows of pairs, records, a mapping of words to antonyms, or a DataFrame."""
    rows = _rows(columns.pairs(tables.table_of(pairs, source), column))
    if len(rows) > MAX_ENTRIES:
        raise tables.too_large(source, MAX_ENTRIES)
    return rows


def one_line_rows(line: str) -> list[Row]:
    """The entries of `word;word,antonym;word,easy,hard`."""
    rows = ([word.strip(' \t"') for word in entry.split(",")] for entry in line.split(";"))
    return [[word, *filter(None, others)] for word, *others in rows if word]


def _one_line(text: str) -> str:
    """The text as one line, if it is in the one-line format, even under a title or wrapped."""
    lines = [line.strip() for line in re.sub(r"(?m)#.*|^(//|```).*", "", text).split("\n") if line.strip()]
    body = lines[1:] if len(lines) > 1 and ";" not in lines[0] and ";" in lines[1] else lines
    # A table can have both marks too, but each of its lines has one word: hot,cold;cool.
    is_wrapped = all(
        line.endswith(";") or "," in line.partition(",")[2].partition(";")[2] for line in body[:-1]
    )
    if not (body and is_wrapped and re.match(r"[^\t:=|\[{(,]*,", body[0])):
        return ""
    first, *others = (word.strip() for word in body[0].partition(";")[0].split(","))
    is_heading = headings.WORD.fullmatch(first) and any(map(headings.is_known, others))
    return "" if is_heading else ";".join(body)


def _rows(pairs: Iterable[columns.Pair]) -> list[Row]:
    return [[word, *antonyms] for word, antonyms in pairs]
