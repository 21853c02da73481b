"""A list's file as rows of cells. Its suffix chooses the parser, and nothing here knows what a word is."""

import ast
import csv
import io
import json
import re
import statistics
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from workbench.core.errors import InputError
from workbench.core.storage import MAX_TEXT_BYTES, read_bytes, read_text

Row = Sequence[str]

SAMPLE_ROWS = 200
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl")
KEYS_AND_VALUES = ("keys", "values")

_COMMENT = re.compile(r"(?m)^[^\S\n]*(?://|```|sep=|#(?![,;\t\d])).*|^[-|:=,; ]+$")
_BULLET_OR_REMARK = re.compile(r"(?m)^ *(?:\d+[.)] *(?=[^\W\d])|[-*•] +)|[^\S\n]#.*")
_PASTED_LIST = re.compile(r"\s*(?:\w+ *= *)?(?=[\[{(]\s*(?:[\"'\[\]{}(]|\d+\s*[:,]))")
_WRAPPER = re.compile(r"(?i)(?:data|word|word_?list|list|item|entries|result|pair|[a-z]+onym|dictionary)s?")
_FIRST_MARK = re.compile(r'(?:"[^"]*"|[^\t,;|])*([\t,;|])')
# The forms of a line of text: cells between marks; a word and its meaning, count or opposite; spaced words.
_DELIMITED = r'(?:"[^"]*"|[^\s,;|:=]*) *[,;|].*|.*\t.*'
_NOTED = (r"([^,;|]+?) *(?:[:=/→↔]|<?->| (?:[-–—]|vs\.?) ) *(.+)", r"(.+?) +(\d[\d.,]*)")
_DEFINED, _PAIRED, _SPACED = r"([A-Z]{2,}) +(.*[a-z].*)", r"(\S+) +(\S+)", r"[^,;]* [^,;]*"


class RawTable(NamedTuple):
    """A file's cells, to be read once. `names` are the headings, or None if they may be among the rows."""

    source: object
    rows: Iterable[Row]
    names: Row | None = None


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_lines(path: Path, limit: int, code_page: str) -> list[str]:
    """The lines of a text file, but for blank ones and comments."""
    text = read_text(path, code_page)
    # Splitting takes twenty times a text's size in memory, so what is plainly too large is refused first.
    lines, marks = text.count("\n") - 2 * text.count("\n\n"), max(map(text.count, ",;\t| [{"))
    if lines > limit + SAMPLE_ROWS or marks > limit * min(20, 3 + text.count("\n")):
        raise too_large(path, limit)
    return list(filter(None, map(str.rstrip, _COMMENT.sub("", text).replace("\xa0", " ").split("\n"))))


def read_table(path: Path, limit: int, code_page: str, sheet: str = "") -> RawTable:
    if (suffix := suffix_of(path)) == ".xlsx":
        return RawTable(path, _sheet(path, sheet))
    lines = read_lines(path, limit, code_page)
    if suffix in (".csv", ".tsv") or not lines:
        return RawTable(path, _delimited(lines, path))
    if (opening := _PASTED_LIST.match(text := "\n".join(lines))) or suffix in TABLE_SUFFIXES:
        return table_of(_literal(text[opening.end() if opening else 0 :], path), path, sheet)
    return _text(_BULLET_OR_REMARK.sub("", text).split("\n"), path)


def table_of(value: Any, source: object, key: str = "") -> RawTable:
    """Texts, rows, records, a mapping or a DataFrame. A mapping may hold the list under one `key`."""
    if hasattr(value, "columns"):
        return RawTable(source, map(_cells, value.fillna("").to_numpy().tolist()), _cells(value.columns))
    if isinstance(value, Mapping):
        inner = [name for name, part in value.items() if isinstance(part, list | Mapping)]
        if key or (len(value) <= 10 and any(_WRAPPER.fullmatch(str(name)) for name in inner)):
            return table_of(_part({name: value[name] for name in inner}, key, source), source)
        return RawTable(source, map(_cells, value.items()), KEYS_AND_VALUES)
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise InputError(f"{source} must be a list or a table, not {type(value).__name__}.")
    if (items := list(value)) and all(isinstance(item, Mapping) for item in items):
        names = list(dict.fromkeys(chain.from_iterable(items[:SAMPLE_ROWS])))
        return RawTable(source, (_cells(map(item.get, names)) for item in items), _cells(names))
    return RawTable(source, map(_cells, items), None if items and len(_cells(items[0])) > 1 else ())


def too_large(source: object, limit: int) -> InputError:
    return InputError(f"{source} is too large: the limit is {limit:,} entries.")


def _text(lines: list[str], source: Path) -> RawTable:
    """Lines in the first form that half of them have. One in another form, such as a title, stays whole."""
    sample = [line.strip()[:1000] for line in lines[:SAMPLE_ROWS]]
    forms = map(re.compile, (_DELIMITED, *_NOTED, _DEFINED, _PAIRED, _SPACED))
    form = next(
        (each for each in forms if 2 * sum(map(bool, map(each.fullmatch, sample))) >= len(sample)), None
    )
    if any("\t" in line for line in sample) or (form and form.pattern == _DELIMITED):
        return RawTable(source, _delimited(lines, source))
    if form and form.groups:
        found = ((form.fullmatch(line), line) for line in map(str.strip, lines))
        return RawTable(source, (match.groups() if match else (line,) for match, line in found))
    return RawTable(source, map(str.split, lines), ("",)) if form else RawTable(source, zip(lines), ())


def _delimited(lines: list[str], source: Path) -> Iterator[Row]:
    """The cells are parted by the mark that is usually the first on a line."""
    marks = [found[1] for line in lines[:SAMPLE_ROWS] if (found := _FIRST_MARK.match(line[:1000]))] or [","]
    ended = (f"{line}\n" for line in lines)
    try:
        for row in csv.reader(ended, delimiter=statistics.mode(marks), skipinitialspace=True, strict=True):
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


def _sheet(path: Path, name: str) -> list[Row]:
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
    return list(map(_cells, _part(filled, name, path)))


def _part(parts: dict[Any, Any], name: str, source: object) -> Any:
    """The sheet or the key of this name, or else the only one."""
    if name in parts or (len(parts) < 2 and not name):
        return parts[name] if name else next(iter(parts.values()), [])
    choices = " or ".join(repr(f"{each}!") for each in parts)
    raise InputError(
        f"It is not certain which part of {source} to read.", f"Give --column (column=) {choices}."
    )


def _cells(row: Any) -> Row:
    """Each value as text. Each item of a list ends a line."""

    def cell(value: Any) -> str:
        if isinstance(value, Iterable) and not isinstance(value, str):
            return "" if isinstance(value, Mapping) else "".join(f"{item}\n" for item in value)
        return "" if value is None else str(int(value) if isinstance(value, bool) else value).strip()

    return list(map(cell, [row] if isinstance(row, str | Mapping) or not isinstance(row, Iterable) else row))
