"""A list's file as rows of cells, by the standard parser for its kind. Nothing here knows what a word is."""

import ast
import csv
import io
import json
import logging
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

from workbench.core.errors import InputError
from workbench.core.storage import MAX_TEXT_BYTES, StrPath, as_path, decode, read_bytes
from workbench.core.wording import printable
from workbench.lexicon import headings

Row = Sequence[str]

SAMPLE_ROWS = 200
SPACE = " "

_MARKS = re.compile(r"(?<!\d),|,(?!\d)|[;|=:/→↔]|<?->| (?:[-–—]|vs\.?)(?= )|(?<=\w) +(?!vs\.? )(?=[\w(\[])")
_BULLET = re.compile(r"(?m)^[^\S\n]*(?:\d+[.)][^\S\n]*(?=[^\W\d])|[-*•] +)")
_NOT_CONTENT = re.compile(r"(?m)^[^\S\n]*(?://|```|sep=|#(?![,;\t])).*|^[-|:=,; ]+$")
_REMARK = re.compile(r"(?m)[^\S\n]#(?: .*|[^,;\t\n]*$)")
_BRACKETS = re.compile(r"\s*(?:\w+ *= *)?(?=[\[{]\s*(?:[\"'\[\]{}(]|\d+\s*[:,])|\(\s*[\"'])")
_CELLS_AN_ENTRY = 20
_SPARE_LINES = 100

_log = logging.getLogger(__name__)


@dataclass
class RawTable:
    """A file's cells, before any heading or column is chosen.

    `rows` can be read once. `names` are the columns' headings, where the format itself gives them.
    """

    source: str
    rows: Iterable[Row]
    names: Row | None = None
    mark: str = ""  # what parts the cells of a text file
    is_sheet: bool = False  # a CSV file or a workbook, where even one column may have a heading


def read_table(path: StrPath, limit: int, code_page: str = "cp1252", phrases: bool = False) -> RawTable:
    """A text, CSV, JSON, hunspell or Excel file. With `phrases`, a space never parts two cells."""
    path = as_path(path)
    source, content = str(path), read_bytes(path)
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content, source)
    text = decode(content, source, code_page)
    # Splitting takes twenty times a text's size in memory, so what is plainly too large is refused first.
    lines_at_least, marks = text.count("\n") - 2 * text.count("\n\n"), max(map(text.count, ",;\t| [{"))
    if lines_at_least > limit + _SPARE_LINES or marks > limit * min(_CELLS_AN_ENTRY, 3 + text.count("\n")):
        raise too_large(source, limit)
    if any(mark in text for mark in ("#", "//", "```", "=", "--", ",\n", ";\n")):
        text = _NOT_CONTENT.sub("", text)
    if opening := _BRACKETS.match(text):
        if text.count(",") > 3 * limit:  # it is parsed whole
            raise too_large(source, limit)
        return table_of(_literal(text[opening.end() :], source), source)
    if ".dic" in path.suffixes:
        text = re.sub(r"(?m)\A\s*\d+$|[/\t].*", "", text)  # hunspell's count, and each word's flags
    if _BULLET.search(text, 0, 10_000):
        text = _BULLET.sub("", text)
    text = _REMARK.sub("", text) if "#" in text else text
    lines = list(filter(str.strip, text.replace("\xa0", " ").split("\n")))
    is_sheet = bool({".csv", ".tsv"} & {suffix.lower() for suffix in path.suffixes})
    mark = _mark(lines[:SAMPLE_ROWS], spaces=not (phrases or is_sheet))
    if phrases and not mark and _has_title(lines[:SAMPLE_ROWS]):
        warn(source, f"left out {lines.pop(0).strip()[:40]!r} as a title. To keep it, move it down a line.")
    return RawTable(source, _split(lines, mark), mark=mark, is_sheet=is_sheet)


def table_of(value: Any, source: str) -> RawTable:
    """Texts, rows, records, a mapping or a DataFrame, from JSON or from a program."""
    try:
        if hasattr(value, "columns"):
            rows = value.fillna("").to_numpy().tolist()
            return RawTable(source, map(_cells, rows), list(map(str, value.columns)))
        if isinstance(value, Mapping):
            return _mapping(value, source)
        if isinstance(value, str) or not isinstance(value, Iterable):
            raise InputError(f"{source} must be a list or a table, not {type(value).__name__}.")
        items = list(value)
        if not (items and all(isinstance(item, Mapping) for item in items)):
            return RawTable(source, [_cells(item) for item in items])
        names = list(dict.fromkeys(chain.from_iterable(items[:SAMPLE_ROWS])))
        if len(items[0]) == 1 and len(names) > 1 and not headings.is_known(str(names[0])):
            return RawTable(
                source, [_cells(pair) for item in items for pair in item.items()], ["keys", "values"]
            )
        return RawTable(source, [_cells([item.get(name) for name in names]) for item in items], _cells(names))
    except RecursionError:
        raise InputError(f"{source} is nested too deeply to be a list.") from None


def too_large(source: object, limit: int) -> InputError:
    return InputError(f"{source} is too large: the limit is {limit:,} entries.")


def warn(source: str, message: str) -> None:
    _log.warning("%s", printable(f"{source}: {message}"))


def _warn_of_others(source: str, read: str, others: list[Any]) -> None:
    if others:
        warn(source, f"read {read} alone, and left out {', '.join(map(repr, others))}.")


def _literal(text: str, source: str) -> Any:
    """JSON, JSON on each line, or a list as Python prints it."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        try:
            if getattr(error, "msg", "") == "Extra data":
                return [json.loads(line) for line in text.split("\n") if line.strip()]
            return ast.literal_eval(text.strip())
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            raise InputError(f"{source} is damaged JSON: {error}.") from None


def _mapping(fields: Mapping[Any, Any], source: str) -> RawTable:
    """Columns by name, the whole list under one key, records by key, or else keys beside their values."""
    if len(fields) <= 10:
        lists = {key: value for key, value in fields.items() if isinstance(value, list) and value}
        named = [value for key, value in lists.items() if headings.WORD.fullmatch(str(key))]
        if named and isinstance(named[0][0], str) and " " not in named[0][0]:
            columns = {key: value for key, value in lists.items() if len(value) == len(named[0])}
            _warn_of_others(source, "its words", [key for key in lists if key not in columns])
            return RawTable(source, map(_cells, zip(*columns.values(), strict=True)), _cells(list(columns)))
        inner = [key for key, value in fields.items() if value and _holds_the_list(key, value, len(fields))]
        if len(inner) == 1:
            _warn_of_others(source, repr(inner[0]), [key for key in lists if key != inner[0]])
            return table_of(fields[inner[0]], source)
    if fields and all(isinstance(value, Mapping) and headings.any_known(value) for value in fields.values()):
        return table_of([{"keys": key, **record} for key, record in fields.items()], source)
    return RawTable(source, [_cells(pair) for pair in fields.items()], ["keys", "values"])


def _holds_the_list(key: Any, value: Any, keys: int) -> bool:
    if isinstance(value, list):
        return bool(headings.WRAPPER.fullmatch(str(key))) or not isinstance(value[0], str)
    is_wrapped = headings.WRAPPER.fullmatch(str(key)) or (keys == 1 and not headings.any_known(value))
    return isinstance(value, Mapping) and bool(is_wrapped)


def _cells(row: Any) -> Row:
    is_row = isinstance(row, Iterable) and not isinstance(row, str | Mapping)
    return [_cell(value) for value in row] if is_row else [_cell(row)]


def _cell(value: Any) -> str:
    """A value as text. The items of a list go on lines of their own."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, Iterable):
        return "\n".join(map(_cell, value))
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def _workbook(content: bytes, source: str) -> RawTable:
    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > MAX_TEXT_BYTES:
            raise InputError(f"{source} is too large: the limit is {MAX_TEXT_BYTES // 2**20} MB, unpacked.")
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheets = []
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs save a wrong size
            # Excel turns a typed TRUE or FALSE into a truth value, but here they are words.
            rows = [["" if cell is None else str(cell).strip() for cell in row] for row in sheet.values]
            sheets += [(sheet.title, rows)] if any(map(any, rows)) else []
    except InputError:
        raise
    except Exception:  # openpyxl passes on whatever zipfile and the XML parser raise
        raise InputError(
            f"{source} is not a text file or a sound Excel workbook.", "Save it as .xlsx, CSV or plain text."
        ) from None
    sheets.sort(key=lambda sheet: -len(sheet[1]))
    _warn_of_others(source, "its longest sheet", [title for title, _ in sheets[1:]])
    return RawTable(source, sheets[0][1] if sheets else [], is_sheet=True)


def _mark(lines: list[str], spaces: bool) -> str:
    """What parts the cells: the mark that comes first on most lines, though tabs beat those of prose."""
    tabbed = sum("\t" in line.strip() for line in lines)

    def first(line: str) -> str:
        line = re.sub(r'"[^"]*"', "x", line[:1000].strip())
        found = (match[0] if match[0].strip() else SPACE for match in _MARKS.finditer(line))
        return next((mark for mark in found if spaces or mark != SPACE), "")

    votes = Counter(map(first, lines[1:] or lines))
    mark = max(votes, key=lambda mark: (votes[mark], mark not in ("", SPACE), mark == ""), default="")
    return "\t" if tabbed > (0 if mark in ("", SPACE) else len(lines) / 2) else mark


def _has_title(lines: list[str]) -> bool:
    """Whether the first line is the one phrase in a list of words."""
    phrases = [number for number, line in enumerate(lines) if " " in line.strip()]
    return phrases == [0] and sum(line.strip(' \t",').isalpha() for line in lines) > len(lines) / 2


def _split(lines: list[str], mark: str) -> Iterator[Row]:
    rows: Iterable[Row]
    if not mark:
        return zip(map(str.strip, lines, repeat(' \t",')))
    if mark == SPACE:
        # In "CAT a small animal", the capitals show where the word ends.
        tokens = [line.split(None, 1) for line in lines[:SAMPLE_ROWS]]
        defined = sum(first.isupper() and not "".join(rest).isupper() for first, *rest in tokens)
        rows = (line.split(None, 1 if defined > len(tokens) / 2 > 0.5 else -1) for line in lines)
    elif len(mark) == 1 and any('"' in line for line in lines) and _is_sound_csv(lines, mark):
        rows = csv.reader((f"{line}\n" for line in lines), delimiter=mark, skipinitialspace=True)
    else:
        rows = (line.split(mark + " " * (len(mark) > 1 and mark[0] == " ")) for line in lines)
    return ([cell.strip(' \t",') for cell in row] for row in rows)


def _is_sound_csv(lines: list[str], mark: str) -> bool:
    """Whether the quotes pair up. A stray one would swallow the lines after it."""
    try:
        for _ in csv.reader(map(str.strip, lines), delimiter=mark, skipinitialspace=True, strict=True):
            pass
    except csv.Error:
        return False
    return True
