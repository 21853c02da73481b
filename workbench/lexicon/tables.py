"""A list's file as rows of cells. Its suffix chooses the parser, and nothing here knows what a word is."""

import ast
import csv
import io
import json
import re
import statistics
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, starmap
from pathlib import Path
from typing import Any, NamedTuple

from workbench.core.errors import InputError
from workbench.core.storage import MAX_TEXT_BYTES, read_bytes, read_text

Row = Sequence[str]

SAMPLE_ROWS = 200
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl")
KEYS_AND_VALUES = ("keys", "values")

_COMMENT = re.compile(r"(?m)^[^\S\n]*(?://|```|sep=|#(?![,;\t\d])).*|^[-|:=,; ]+$")
_BULLET_OR_REMARK = re.compile(r"(?m)(?:^|(?<=\t)) *(?:\d+[.)] *(?=[^\W\d])|[-*•][ \t]+)|[^\S\n]#.*")
_PASTED_LIST = re.compile(r"\s*(?:\w+ *= *)?(?=[\[{(]\s*(?:[\"'\[\]{}(]|\d+\s*[:,]))")
_WRAPPER = re.compile(r"(?i)(data|word_?(list)?|list|item|entries|result|secret|[a-z]+onym|dictionary)s?")
_FIRST_MARK = re.compile(r'(?:"[^"]*"|[^\t,;|])*([\t,;|])')
_DELIMITED = re.compile(r'(?:"[^"]*"|[^\s,;|:=]*) *[,;|].*')
_MARKED = re.compile(r"([^,;|]+?) *(?:[:=/→↔]|<?->| (?:[-–—]|vs\.?) ) *(.+)")
_COUNTED = re.compile(r"(.+?) +\(?(\d[\d.,]*|(?<=\().*(?=\)))\)?")
_DEFINED = re.compile(r"([A-Z]{2,}) +(.*[a-z].*)")
_PROSE = re.compile(r" (an?|the|to|of|or|and|in|is|it|une?|de|eine?|el|la|le) \w")  # a list lacks these


class RawTable(NamedTuple):
    """A file's cells, before any heading or column is chosen.

    Attributes:
        rows: They can be read once.
        names: The headings, which may be none; or None if they may be among the rows.
        is_open: Whether only the user can say which cells are the words.
    """

    source: object
    rows: Iterable[Row]
    names: Row | None = None
    is_open: bool = False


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
        return RawTable(path, _delimited(lines, path, "\t" * (suffix == ".tsv")))
    if (opening := _PASTED_LIST.match(text := "\n".join(lines))) or suffix in TABLE_SUFFIXES:
        return table_of(_literal(text[opening.end() if opening else 0 :], path), path, sheet)
    return _text(_BULLET_OR_REMARK.sub("", text).split("\n"), path)


def table_of(value: Any, source: object, key: str = "") -> RawTable:
    """Texts, rows, records, a mapping or a DataFrame. A mapping may hold the list under one `key`."""
    if hasattr(value, "columns"):
        return RawTable(source, map(_cells, value.fillna("").to_numpy().tolist()), _cells(value.columns))
    if isinstance(value, Mapping):
        inner = {name: part for name, part in value.items() if isinstance(part, list | Mapping)}
        if key or (len(value) <= 10 and any(starmap(_is_whole_list, inner.items()))):
            return table_of(_part(inner, key, source), source)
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


def _text(lines: list[str], source: Path) -> RawTable:
    """Lines are cut up if all but the first, which may be a title, have the same form."""
    sample = [line.strip()[:1000] for line in lines[:SAMPLE_ROWS]]
    body = sample[1:] or sample
    if (has_tabs := any("\t" in line for line in sample)) or all(map(_DELIMITED.fullmatch, body)):
        return RawTable(source, _delimited(lines, source, "\t" * has_tabs))
    is_prose = 2 * sum(bool(_PROSE.search(line)) for line in body) > len(body)
    for form in (_MARKED, _COUNTED, _DEFINED):
        if all(map(form.fullmatch, body)):
            found = ((form.fullmatch(line), line) for line in map(str.strip, lines))
            rows = (match.groups() if match else (line,) for match, line in found)
            return RawTable(source, rows, is_open=form is _MARKED and not is_prose)
    if 2 * sum(bool(re.search("[ ,;].", line)) for line in sample) < len(sample):
        return RawTable(source, zip(line.strip(' ",') for line in lines), ())
    is_open = len(lines) > 1 or (is_prose and sample[0].count(" ") < 10) or "," in sample[0]
    between = "[,;:]| - " if re.search("[,;:]| - ", "\n".join(sample)) else " "
    return RawTable(
        source, (_cells(re.split(between, " ".join(line.split()))) for line in lines), (), is_open
    )


def _delimited(lines: list[str], source: Path, mark: str) -> Iterator[Row]:
    """Excel's CSV has commas in some countries and semicolons in others, so the mark may have to be found."""
    firsts = [found[1] for line in lines[:SAMPLE_ROWS] if (found := _FIRST_MARK.match(line[:1000]))]
    mark = mark or statistics.mode(firsts or ",")
    ended = (f"{line}\n" for line in lines)
    try:
        for row in csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True):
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


def _is_whole_list(key: object, part: Any) -> bool:
    """Whether a key's value is the list itself, and not what is said of one word or topic."""
    has_rows = isinstance(part, list) and any(isinstance(item, list | Mapping) for item in part[:1])
    return has_rows or bool(_WRAPPER.fullmatch(str(key)))


def _part(parts: dict[Any, Any], name: str, source: object) -> Any:
    """The sheet or the key of this name, or else the only one."""
    if name in parts or (len(parts) < 2 and not name):
        return parts[name] if name else next(iter(parts.values()), [])
    choices = " or ".join(repr(f"{each}!") for each in parts)
    raise InputError(
        f"It is not certain which part of {source} to read.", f"Give --column (column=) {choices}."
    )


def _cells(row: Any) -> Row:
    """Each value as text. A list has a line end after each item, which no other cell ends with."""

    def cell(value: Any) -> str:
        if isinstance(value, Iterable) and not isinstance(value, str):
            return "" if isinstance(value, Mapping) else "".join(f"{item}\n" for item in value)
        return "" if value is None else str(int(value) if isinstance(value, bool) else value).strip()

    return list(map(cell, [row] if isinstance(row, str | Mapping) or not isinstance(row, Iterable) else row))
