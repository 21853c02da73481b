"""The one reader of word lists: plain text, CSV, a dictionary with definitions, or JSON."""

import csv
import json
import logging
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from workbench.errors import InputError
from workbench.lexicon.language import MAX_LETTERS, Language, LanguageLike, as_language
from workbench.storage import StrPath, read_text

MAX_WORDS = 5_000_000

Column = str | int | None

_HEADINGS = {"word", "words", "lemma", "term", "entry", "headword", "spelling"}
_NUMBER = re.compile(r"[-+]?\d[\d.,]*(e[-+]?\d+)?[%):]?", re.IGNORECASE)
_PREAMBLE = re.compile(r"(?:\s*+(?:#|//|```).*+)*+")  # comments, or the fence of a block copied from a page
_SAMPLE_LINES = 200
_FIELDS_A_WORD = 3

_log = logging.getLogger(__name__)


def parse_word(text: str, language: LanguageLike = None) -> str:
    """One word that a person typed, folded into the language's letters."""
    language = as_language(language)
    word = language.fold(text.strip()) if isinstance(text, str) else ""
    if not language.is_word(word):
        raise InputError(f"{text!r} is not a word: use 1 to {MAX_LETTERS} letters from {language.described}.")
    return word


def parse_words(*texts: str, language: LanguageLike = None) -> list[str]:
    """The words that a person typed or pasted, with spaces, commas or semicolons between them."""
    language = as_language(language)
    words = [parse_word(word, language) for text in texts for word in re.findall(r"[^\s,;]+", text)]
    if not words:
        raise InputError("Give one word or more.")
    return words


def read_words(path: StrPath, language: Language, column: Column = None) -> list[str]:
    """The words of a file, in upper case."""
    text = read_text(path)
    bare = text[_PREAMBLE.match(text).end() :]  # type: ignore[union-attr]
    # Reading this many words one by one, only to refuse them, would take seconds.
    if re.match(rf"\s*+(?:[A-Za-z]++(?:\n|\Z)){{{MAX_WORDS + 1}}}+", bare):
        raise too_large(path)
    entries = _json_entries(_json(bare, path)) if _is_json(bare) else _text_entries(text, Path(path))
    try:
        words = keep_words(entries, str(path), language)
    except RecursionError:
        raise InputError(f"{path} is nested too deeply to be a word list.") from None
    if not words:
        raise InputError(f"{path} holds no words. A list has one word on each line, or is CSV or JSON.")
    return words


def keep_words(entries: Iterable[str], source: str, language: Language) -> list[str]:
    """The entries that are words, in upper case. The user is told of the rest."""
    words, left_out, example = [], 0, ""
    for entry in _stripped(entries):
        if language.is_word(word := language.fold(entry)):
            words.append(word)
        elif entry:
            left_out, example = left_out + 1, example or entry
        if len(words) + left_out > MAX_WORDS:
            raise too_large(source)
    if left_out and words:
        count = "1 entry that is" if left_out == 1 else f"{left_out:,} entries that are"
        _log.warning(
            "%s: left out %s not just letters from %s, such as %r.",
            source,
            count,
            language.described,
            example[:40],
        )
    return words


def too_large(source: object) -> InputError:
    return InputError(f"{source} is too large: the limit is {MAX_WORDS:,} words.")


def _check_fields(text: str, path: StrPath) -> None:
    """Refuse text before it is split at once, which takes twenty times its size in memory."""
    if len(text) > MAX_WORDS and max(map(text.count, "\t,;| ")) > MAX_WORDS:
        raise too_large(path)


def _stripped(entries: Iterable[str]) -> Iterator[str]:
    try:
        yield from map(str.strip, entries)
    except TypeError:
        raise InputError("Each word must be text. Leave out numbers and missing values.") from None


def _is_json(text: str) -> bool:
    return bool(re.match(r'\s*(\[\s*["\[\]{]|\{\s*["}])', text))


def _json(text: str, path: StrPath) -> Any:
    # JSON is parsed whole, so its size is judged first.
    if text.count(",") > _FIELDS_A_WORD * MAX_WORDS or text.count("[") + text.count("{") > 2 * MAX_WORDS:
        raise too_large(path)
    try:
        return json.loads(text.rstrip("` \t\n"))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is damaged JSON: {error}.") from None


def _json_entries(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _json_entries(item)
    elif isinstance(value, dict):
        yield from _object_entries(value)


def _object_entries(fields: dict[str, Any]) -> Iterator[str]:
    """From lengths as keys, from a record such as {"word": "cat", "count": 9}, or from words as keys."""
    if all(key.isdigit() for key in fields):
        return _json_entries(list(fields.values()))
    if len(fields) <= 10:
        for key, value in fields.items():
            if key.lower() in _HEADINGS and isinstance(value, str | list | dict):
                return _json_entries(value)
    return iter(fields)


def _text_entries(text: str, path: Path) -> Iterator[str]:
    lines = _lines(text, path)
    sample = [line for line in islice(lines, _SAMPLE_LINES) if not line.startswith(("```", "sep="))]
    if not sample:
        return
    _check_fields("".join(sample), path)
    body = sample[1:] or sample
    delimiter = next((mark for mark in "\t,;|" if _most(body, _is_split_by(mark))), None)
    if delimiter:
        while len(sample) > 2 and delimiter not in sample[0] and " " in sample[0]:
            del sample[0]  # a title
        yield from _table_entries(sample, lines, delimiter)
    elif _most(body, lambda line: " " in line):
        yield from _spaced_entries(sample, lines)
    else:
        first = sample[0].partition("\t")[0].strip('" ')
        titled = " " in first or (".csv" in path.suffixes and first.lower() in _HEADINGS)
        yield from (line.partition("\t")[0].strip('",') for line in chain(sample[titled:], lines))


def _lines(text: str, path: Path) -> Iterator[str]:
    for match in re.finditer(r"^[^#\n]+", text, re.MULTILINE):
        if len(line := match[0].strip()) > MAX_WORDS:
            _check_fields(line, path)
        if line:
            yield line


def _most(lines: list[str], holds: Callable[[str], bool]) -> bool:
    return sum(map(holds, lines)) > len(lines) / 2


def _is_split_by(mark: str) -> Callable[[str], bool]:
    """A comma inside a definition doesn't make a table, nor does a decimal comma between semicolons."""

    def is_split(line: str) -> bool:
        if ";" in line:
            line = re.sub(r"(?<=\d),(?=\d)", ".", line)
        return mark in line and (mark == "\t" or " " not in line.partition(mark)[0].strip())

    return is_split


def _table_entries(sample: list[str], rest: Iterator[str], delimiter: str) -> Iterator[str]:
    def split(line: str) -> list[str]:
        if '"' not in line or delimiter == "\t" or len(line) > csv.field_size_limit():
            return [field.strip('" ') for field in line.split(delimiter)]
        return [
            field.strip() for field in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        ]

    first, *body = _from_header(list(map(split, sample)))
    rows = chain(body, map(split, rest))
    headings = [column for column, name in enumerate(first) if name.lower() in _HEADINGS]
    only_words = not any(" " in field or _NUMBER.fullmatch(field) for row in body for field in row)
    if not body or (only_words and not headings and delimiter != "\t"):
        for row in chain([first], rows):
            yield from (field for field in row if not _NUMBER.fullmatch(field))
        return

    counted_header = any(map(_NUMBER.fullmatch, body[0])) and not any(map(_NUMBER.fullmatch, first))
    named_header = bool(headings) and not any(map(_NUMBER.fullmatch, first)) and all(map(_is_heading, first))
    column = headings[0] if named_header else _word_column(body)
    for row in rows if named_header or counted_header else chain([first], rows):
        yield from row[column : column + 1]


def _word_column(rows: list[list[str]]) -> int:
    """The first column of text that isn't phrases, as definitions are."""
    texts = [column for column, field in enumerate(rows[0]) if field and not _NUMBER.fullmatch(field)] or [0]
    fields = {column: [row[column] for row in rows if column < len(row)] for column in texts}
    return next(
        (column for column in texts if not _most(fields[column], lambda field: " " in field)), texts[0]
    )


def _from_header(rows: list[list[str]]) -> list[list[str]]:
    """A table of counts without the titles that a spreadsheet has above its headings."""
    counted = next((n for n, row in enumerate(rows) if any(map(_NUMBER.fullmatch, row))), 0)
    named = counted > 1 and any(field.lower() in _HEADINGS for field in rows[counted - 1])
    return rows[counted - 1 :] if named else rows


def _is_heading(field: str) -> bool:
    return len(field.split()) <= 3


def _spaced_entries(sample: list[str], rest: Iterator[str]) -> Iterator[str]:
    """From `cat 90`, `1. cat` or `CAT a small animal`, the word; from `cat cats act`, all three."""

    def is_annotated(line: str) -> bool:
        first, *others = line.split()
        defined = first.isupper() and not " ".join(others).isupper()
        return (
            defined or first.endswith(":") or others[:1] == ["-"] or any(map(_NUMBER.fullmatch, line.split()))
        )

    annotated = len(sample) > 1 and _most(sample, is_annotated)
    for line in chain(sample, rest):
        tokens = (token.rstrip(":,") for token in line.split() if not _NUMBER.fullmatch(token))
        yield from islice(tokens, 1 if annotated else None)
