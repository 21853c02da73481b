"""A list's file as rows of cells. Its suffix chooses the parser, and nothing here knows what a word is."""

import ast
import csv
import io
import json
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, starmap
from pathlib import Path
from typing import Any, NamedTuple

from workbench.core.errors import InputError
from workbench.core.storage import MAX_TEXT_BYTES, read_bytes, read_text
from workbench.core.wording import warn

Row = Sequence[str]

SAMPLE_ROWS = 200
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl")
KEYS_AND_VALUES = ("keys", "values")

_COMMENT = re.compile(r"(?m)^[^\S\n]*(?://|```|sep=|#(?![,;\t\d])).*|^[-|:=,; ]+$")
_BULLET_OR_REMARK = re.compile(
    r"(?m)(?:^|(?<=\t)) *(?:\d+[.)][ \t]*(?=[^\W\d])|[-*•][ \t]+)|[^\S\n]#.*| \(\w+\.?\)$"
)
_PASTED_LIST = re.compile(r"\s*(?:\w+ *= *)?(?=[\[{(]\s*(?:[\"'\[\]{}(]|\d+\s*[:,]))")
_WRAPPER = re.compile(r"(?i)(data|word_?(list)?|list|item|entries|result|secret|[a-z]+onym|dictionary)s?")
_CSV_MARK = re.compile(r"[\t,;|]")
_TEXT_MARK = re.compile(r"(?<!\d),|,(?!\d)|[;|:=/→↔]|<?->| (?:-|vs\.?) ")


class RawTable(NamedTuple):
    """A file's cells, before any heading or column is chosen."""

    source: object
    rows: Iterable[Row]  # they can be read once
    names: Row | None = None  # the headings, which may be none; or None if they may be among the rows
    mark: str = ""  # what plain text was cut at


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_lines(path: Path, limit: int, code_page: str) -> list[str]:
    """The lines of a text file, but for blank ones and comments."""
    text = read_text(path, code_page)
    # Splitting takes twenty times a text's size in memory, so what is plainly too large is refused first.
    lines, marks = text.count("\n") - 2 * text.count("\n\n"), max(map(text.count, ",;\t| [{"))
    if lines > limit + SAMPLE_ROWS or marks > limit * min(20, 3 + text.count("\n")):
        raise too_large(path, limit)
    if title := re.match(r"(\w+)\n[-=]{3,}\n", text):
        warn(path, f"left out {title[1][:40]!r} as a title.")
        text = text[title.end() :]
    return list(filter(None, map(str.rstrip, _COMMENT.sub("", text).replace("\xa0", " ").split("\n"))))


def read_table(path: Path, limit: int, code_page: str, *, has_columns: bool = False) -> RawTable:
    if suffix_of(path) == ".xlsx":
        return RawTable(path, _sheet(path))
    return parse(read_lines(path, limit, code_page), path, has_columns=has_columns)


def parse(lines: list[str], path: Path, *, has_columns: bool = False) -> RawTable:
    """Plain text is one column, unless it has tabs, every line has the same mark, or it `has_columns`."""
    if (suffix := suffix_of(path)) in (".csv", ".tsv") or not lines:
        mark = "\t" if suffix == ".tsv" else _first_mark(lines, _CSV_MARK)
        return RawTable(path, _delimited(lines, mark or ",", path))
    if (opening := _PASTED_LIST.match(text := "\n".join(lines))) or suffix in TABLE_SUFFIXES:
        return table_of(_literal(text[opening.end() if opening else 0 :], path), path)
    text = re.sub(" [–—] ", " - ", _BULLET_OR_REMARK.sub("", text))
    lines = [line.rstrip(", ") for line in text.split("\n")]
    if "\t" in "".join(lines[:SAMPLE_ROWS]):
        return RawTable(path, _delimited(lines, "\t", path), mark="\t")
    body, found = lines[1:SAMPLE_ROWS] or lines, _first_mark(lines, _TEXT_MARK) or " "
    for mark in (found, " "):
        if has_columns or all(mark in line.strip() for line in body):
            return RawTable(path, _delimited(lines, mark, path), mark=mark)
    return RawTable(path, zip(line.strip(' "') for line in lines), ())


def table_of(value: Any, source: object) -> RawTable:
    """Texts, rows, records, a mapping or a DataFrame. A mapping may hold the list under one key."""
    if hasattr(value, "columns"):
        return RawTable(source, map(_cells, value.fillna("").to_numpy().tolist()), _cells(value.columns))
    if isinstance(value, Mapping):
        inner = {name: part for name, part in value.items() if isinstance(part, list | Mapping)}
        if len(value) <= 10 and any(starmap(_is_whole_list, inner.items())):
            return table_of(_only(inner, source), source)
        if value and all(isinstance(part, Mapping) for part in value.values()):
            return table_of([{"keys": name, **record} for name, record in value.items()], source)
        return RawTable(source, map(_cells, value.items()), KEYS_AND_VALUES)
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise InputError(f"{source} must be a list or a table, not {type(value).__name__}.")
    if (items := list(value)) and all(isinstance(item, Mapping) for item in items):
        names = list(dict.fromkeys(chain.from_iterable(items[:SAMPLE_ROWS])))
        return RawTable(source, (_cells(map(item.get, names)) for item in items), _cells(names))
    return RawTable(source, map(_cells, items), None if items and len(_cells(items[0])) > 1 else ())


def too_large(source: object, limit: int) -> InputError:
    return InputError(f"{source} is too large: the limit is {limit:,} entries.")


def _first_mark(lines: list[str], marks: re.Pattern[str]) -> str:
    """Excel's CSV has commas in some countries and semicolons in others. The first line may be a title."""
    found = marks.search(re.sub('"[^"]*"', "", "\n".join(lines[1:SAMPLE_ROWS] + lines[:1])))
    return found[0] if found else ""


def _delimited(lines: list[str], mark: str, source: Path) -> Iterator[Row]:
    delimiter = mark if len(mark) == 1 else "\t"
    ended = (
        (line.replace('"', "") if mark == " " else line.replace(mark, delimiter)) + "\n" for line in lines
    )
    try:
        for row in csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True):
            yield list(map(str.strip, row))
    except csv.Error as error:
        raise InputError(f"{source} is damaged CSV: {error}.", "Look for a stray quotation mark.") from None


def _literal(text: str, source: Path) -> Any:
    """JSON, JSON on each line, or a list as Python prints it."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        try:
            is_lines = getattr(error, "msg", "") == "Extra data"
            return list(map(json.loads, text.split("\n"))) if is_lines else ast.literal_eval(text.strip())
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            raise InputError(f"{source} is damaged JSON: {error}.") from None


def _sheet(path: Path) -> list[Row]:
    import pandas as pd

    content = io.BytesIO(read_bytes(path))
    try:
        is_large = sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > MAX_TEXT_BYTES
        sheets = {} if is_large else pd.read_excel(content, None, header=None, dtype=str, na_filter=False)
    except Exception:  # openpyxl passes on whatever zipfile and the XML parser raise
        raise InputError(f"{path} is not a sound Excel workbook.", "Save it again, or as CSV.") from None
    if is_large:
        raise InputError(f"{path} is too large: the limit is {MAX_TEXT_BYTES // 2**20} MB, unpacked.")
    filled = {title: sheet.to_numpy().tolist() for title, sheet in sheets.items() if sheet.size}
    return list(map(_cells, _only(filled, path)))


def _is_whole_list(key: object, part: Any) -> bool:
    """Whether a key's value is the list itself, and not what is said of one word or topic."""
    has_rows = isinstance(part, list) and any(isinstance(item, list | Mapping) for item in part[:1])
    return has_rows or bool(_WRAPPER.fullmatch(str(key)))


def _only(parts: dict[Any, Any], source: object) -> Any:
    """The one sheet of a workbook, or the one list in JSON."""
    if len(parts) > 1:
        cause = f"It is not certain which part of {source} to read: {' or '.join(map(repr, parts))}."
        raise InputError(cause, "Save that part in a file of its own.")
    return next(iter(parts.values()), [])


def _cells(row: Any) -> Row:
    """Each value as text. A list has a line end after each item, which no other cell ends with."""

    def cell(value: Any) -> str:
        if isinstance(value, Iterable) and not isinstance(value, str):
            return "" if isinstance(value, Mapping) else "".join(f"{item}\n" for item in value)
        return "" if value is None else str(int(value) if isinstance(value, bool) else value).strip()

    return list(map(cell, [row] if isinstance(row, str | Mapping) or not isinstance(row, Iterable) else row))
