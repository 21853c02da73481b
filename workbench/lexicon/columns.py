"""Which column of a table holds the words, for word lists and lists of opposites alike.

The rule: take the column that the user names, or else the one that the headings name, or else the only one
that holds single words. Anything less certain is said, with the choices and the name of `--column`.
"""

import re
from collections.abc import Iterable
from itertools import chain, islice, takewhile, zip_longest

from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.lexicon import headings
from workbench.lexicon.tables import SAMPLE_ROWS, SPACE, RawTable, Row, warn

Column = str | int | None
Pair = tuple[str, list[str]]

_NUMBER = re.compile(r"[-+(]?\d[\d.,:/ -]*(e[-+]?\d+)?[%):]?", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_][^\s\d]*")
_BETWEEN_WORDS = re.compile(r"\s*[,;|/\n]\s*")
_HEADING_ROWS = 10
_WIDEST = 100
_WAY_OUT = "Pick one with --column, or column= in Python."


def entries(table: RawTable, column: Column = None, phrases: bool = False) -> list[str]:
    """The cells of the words' column, as they are written."""
    columns = _Columns(table, column, wanted=1)
    is_one_line = len(columns.sample) == 1 and not columns.names
    if phrases and (is_one_line or columns.of_text[:1] != columns.of_words[:1]):
        columns.of_words = columns.of_text  # phrases that follow no column of words are no definitions
    named = columns.headed(headings.WORD)
    chosen = (
        [columns.find(column)] if column is not None else named or columns.of_words or columns.of_text[:1]
    )
    if len(chosen) > 1 and not named:
        if columns.names == ["keys", "values"]:
            # Topics with their words, or words with their meanings.
            chosen = [1] if any("\n" in row[1] for row in columns.sample) else [0]
        elif columns.names or (table.mark == "\t" and not is_one_line) or chosen != columns.of_text:
            chosen = chosen[:1]
        if not is_one_line:
            columns.warn(chosen, "which column holds the words")
        if len(chosen) > 1:
            return [cell for row in columns.rows() for cell in row if cell and not _NUMBER.fullmatch(cell)]
    cells = [row[index] if index < len(row) else "" for row in columns.rows() for index in chosen]
    return list(filter(None, "\n".join(cells).split("\n")))


def pairs(table: RawTable, column: Column = None) -> list[Pair]:
    """Each row's word, and its antonyms or else its synonyms. `column` picks the latter."""
    columns = _Columns(table, column, wanted=2)
    words, opposites = columns.headed(headings.WORD), columns.headed(headings.ANTONYM, headings.MODE)
    synonyms = columns.headed(headings.SYNONYM)
    others = [columns.find(column)] if column is not None else opposites or synonyms
    if len(words) > 1 and others and column is None:
        raise columns.refusal("which columns hold the pairs")
    before = [index for index in words if others and index < others[0]][-1:]
    unnamed = [index for index in columns.of_words or columns.of_text if index not in (*others, *synonyms)]
    word = next(iter(before or words or unnamed), _WIDEST)
    if not others:
        others = [index for index in unnamed if index != word]
        if len(others) > 1 and (columns.names or table.mark == SPACE):
            raise columns.refusal("which column holds the antonyms")
        if len(others) > 1:
            columns.warn(others, "which column holds the antonyms")

    def pair(row: Row) -> Pair:
        first, *cells = (row[index] if index < len(row) else "" for index in (word, *others))
        return first, [other for cell in cells for other in _BETWEEN_WORDS.split(cell) if other]

    return [found for found in map(pair, columns.rows()) if found[0] or found[1]]


class _Columns:
    """A table's headings, and what its first rows show of each column."""

    def __init__(self, table: RawTable, column: Column, wanted: int) -> None:
        self._table, self._wanted = table, wanted
        self._rest = filter(any, table.rows)
        self.sample = list(islice(self._rest, SAMPLE_ROWS))
        self._skipped: list[Row] = []
        self.names = table.names or self._take_heading(column)
        self.of_text, self.of_words = self._kinds(self.sample)

    def headed(self, *patterns: re.Pattern[str]) -> list[int]:
        return [n for n, name in enumerate(self.names) if any(each.fullmatch(name) for each in patterns)]

    def find(self, column: str | int) -> int:
        """The column with this heading, or with this number from 1."""
        wanted, names = str(column).strip().casefold(), [name.casefold() for name in self.names]
        if wanted in names and not isinstance(column, int):
            return names.index(wanted)
        if wanted.isdecimal() and 1 <= int(wanted) <= max(map(len, [names, *self.sample])):
            return int(wanted) - 1
        raise InputError(
            f"{self._table.source} has no column {column!r}.", f"Choose from {self._choices(self.of_text)}."
        )

    def rows(self) -> Iterable[Row]:
        """The rows of entries. The user is told of any others."""
        rows: Iterable[Row] = chain(self.sample, self._rest)
        if self.sample and any(map(_NUMBER.fullmatch, self.sample[0][:_WIDEST])):
            *rows, last = rows
            is_total = {"total", "totals"} & set(map(str.lower, last[:2]))
            (self._skipped if is_total and rows else rows).append(last)
        if self._skipped:
            count, example = counted(len(self._skipped), "row"), " ".join(self._skipped[0]).strip()[:40]
            warn(self._table.source, f"left out {count} as a title, heading or total, such as {example!r}.")
        return rows

    def warn(self, chosen: list[int], question: str) -> None:
        read = f"column {chosen[0] + 1}" if len(chosen) == 1 else "them all"
        choices = self._choices(self.of_words)
        warn(self._table.source, f"it is not certain {question}: {choices}. Read {read}. {_WAY_OUT}")

    def refusal(self, question: str) -> InputError:
        cause = f"In {self._table.source} it is not certain {question}: {self._choices(self.of_words)}."
        return InputError(cause, _WAY_OUT)

    def _choices(self, columns: list[int]) -> str:
        def choice(index: int) -> str:
            cells = [row[index].split("\n")[0][:20] for row in self.sample if index < len(row) and row[index]]
            name = f" {self.names[index]!r}" if index < len(self.names) else ""
            return f"{index + 1}{name} ({', '.join(cells[:2])})"

        return ", ".join(map(choice, columns[:6])) + (" and more" if len(columns) > 6 else "")

    def _kinds(self, rows: list[Row]) -> tuple[list[int], list[int]]:
        """The columns that hold text, and those of them that hold single words and are no mere labels."""
        of_text: list[int] = []
        of_words: list[int] = []
        for index, column in enumerate(islice(zip_longest(*rows, fillvalue=""), _WIDEST)):
            cells = list(filter(None, column))
            if not cells or _most(map(_NUMBER.fullmatch, cells)):
                continue
            of_text.append(index)
            repeats = len(of_words) >= self._wanted and len(cells) > 3 and len(set(cells)) <= len(cells) / 4
            if repeats or (len(rows) > 1 and _most(map(headings.PART_OF_SPEECH.fullmatch, cells))):
                continue
            if _most(all(map(_WORD.fullmatch, _BETWEEN_WORDS.split(cell[:1000])[:9])) for cell in cells):
                of_words.append(index)
        return of_text, of_words

    def _take_heading(self, column: Column) -> Row:
        """Take any titles off the sample, and then the row of headings, if there is one."""
        top = self.sample[:_HEADING_ROWS]
        plain = [number for number, row in enumerate(top) if self._is_plain_heading(row, column)]
        titles = sum(1 for _ in takewhile(self._is_title, top[:-1]))
        above = plain[0] if plain else titles
        self._skipped, self.sample = self.sample[:above], self.sample[above:]
        if not self.sample:
            return []
        row, *body = self.sample
        if not (plain or self._is_over_numbers(row, body)):
            if not self._may_be_heading(row, body):
                return []
            if not all(map(headings.SURELY_WORD.fullmatch, filter(None, row))):
                self._skipped.append(row)
        elif plain and column is None and not _most(map(_is_usual, filter(None, row))):
            self._skipped.append(row)  # it may be a line of words, two of which are usual headings
        return self.sample.pop(0)

    def _is_plain_heading(self, row: Row, column: Column) -> bool:
        """Whether a row has the heading that the user named, or one for words and another that is usual."""
        names = list(filter(None, row[:_WIDEST]))
        if any(map(_NUMBER.fullmatch, names)) or (self._table.mark == SPACE and len(names) > 3):
            return False
        if isinstance(column, str) and column.strip().casefold() in map(str.casefold, names):
            return True
        known = list(filter(_is_usual, names))
        is_table = len(self.sample) > 1 or len(known) == len(names)
        return is_table and len(known) > 1 and any(map(headings.is_for_words, known))

    def _is_over_numbers(self, row: Row, below: list[Row]) -> bool:
        if not below or self._table.mark == SPACE or any(map(_NUMBER.fullmatch, row)):
            return False
        return any(name and _NUMBER.fullmatch(cell) for name, cell in zip(row, below[0], strict=False))

    def _may_be_heading(self, row: Row, body: list[Row]) -> bool:
        """One usual name may be a heading or an entry. It is a heading where that settles no choice."""
        is_table = (len(row) > 1 or self._table.is_sheet) and body and not any(map(_NUMBER.fullmatch, row))
        is_named = headings.is_for_words(row[0]) or any(map(headings.is_known, row[1:_WIDEST]))
        return bool(is_table and is_named) and len(self._kinds(body)[1]) <= self._wanted

    def _is_title(self, row: Row) -> bool:
        """Whether a row is one phrase above rows of several cells, or several words above single ones."""
        below = self.sample[-1]
        if self._table.mark == SPACE:
            words = sum(not _NUMBER.fullmatch(cell) for cell in below)
            is_even = len(self.sample) > 2 and len(below) == len(self.sample[len(self.sample) // 2])
            return is_even and len(row) > len(below) and words <= self._wanted
        filled = list(filter(None, row))
        return " " in filled[0] and len(filled) < sum(map(bool, below))


def _is_usual(name: str) -> bool:
    return headings.is_known(name) or bool(headings.MODE.fullmatch(name))


def _most(answers: Iterable[object]) -> bool:
    truths = list(map(bool, answers))
    return sum(truths) > len(truths) / 2
