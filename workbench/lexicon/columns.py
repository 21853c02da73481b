"""Which column of a table holds the words, for word lists, secrets and lists of opposites alike.

The rule: take the column that the user names, or else the one that the headings name, or else the only one
that holds single words. Anything less certain is refused, with the choices.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

from workbench.core.errors import InputError
from workbench.core.wording import warn
from workbench.lexicon.tables import KEYS_AND_VALUES, SAMPLE_ROWS, RawTable, Row

Column = str | int | None

_WORD = "word|word[ _]?[1a]|headword|lemma|palabra|mot|wort|wörter|term|entry|spelling|secret|phrase|answer"
_ANTONYM = r"(\w+[ _])?(antonym|opposite)s?([ _]?\d)?|antónimo|antonyme|contraire|gegenteil|word[ _]?[2b]"
_HINT = "hint|clue|definition|meaning|description|gloss|topic|category|theme"
_OTHER = "synonym|id|count|frequency|example|translation|note|comment|kind|type|level|pos|part of speech"
_SURELY = "word|lemma|palabra|mot|wort|antonym|opposite|hint|clue|definition|meaning|description"
_PART_OF_SPEECH = r"([nv]|noun|verb|adj|adv|adjective|adverb|pron|pronoun|prep\w*|conj\w*)\.?"
_NUMBER = re.compile(r"(?i)[-+(]?\d[\d.,:/ -]*(e[-+]?\d+)?[%):]?")
_WORDS = re.compile(r"\S+|\w{3,}( \w{3,}){2,}")  # with no short word among them, they are no definition
_WIDEST = 100


def words(table: RawTable, column: Column = None) -> Iterable[str]:
    """The entries of the words' column, as they are written. The column "all" stands for every one."""
    columns = _Columns(table, column)
    rows = [row for row in columns.sample if len(row) > 1 or " " not in row[0]]  # without any title
    is_one_line = len(rows) == 1 and not any(columns.names) and " " not in "".join(rows[0])
    if column == "all" or (column is None and is_one_line):
        return (cell for row in columns.rows for cell in row if not _NUMBER.fullmatch(cell))
    if column is None and columns.has_lists and 1 in columns.of_words:  # by topic or by length
        return (word for _, value in columns.rows if "\n" in value for word in value.split("\n"))
    cells = chain.from_iterable(columns.cells(columns.main(column, columns.of_words or columns.of_text[:1])))
    return cells if table.names == () else chain.from_iterable(map(_split, cells))


def secrets(table: RawTable, column: Column = None) -> Iterator[tuple[str, str]]:
    """Each secret, which may be a phrase, with its hint or an empty text."""
    columns = _Columns(table, column)
    is_first_alone = columns.of_words == columns.of_text[:1]  # phrases after a column of words are no secrets
    index = columns.main(
        column, columns.of_words if is_first_alone and not columns.has_lists else columns.of_text
    )
    is_unheaded_pair = columns.names in ((), KEYS_AND_VALUES) and len(columns.of_text) == 2
    hints = columns.of_text if is_unheaded_pair else columns.headed(_HINT)
    for secret, *hint in columns.cells(index, *[other for other in hints if other != index][:1]):
        listed = secret.splitlines() if secret.endswith("\n") else filter(None, [secret])
        yield from ((each, " ".join("".join(hint).split())) for each in listed)


def pairs(table: RawTable, column: Column = None) -> list[list[str]]:
    """Each row's word, and then its antonyms or else its synonyms. `column` picks the latter."""
    columns = _Columns(table, column)
    named = columns.headed(f"{_ANTONYM}|easy|hard") or columns.headed("synonym")
    others, headed = named if column is None else [columns.find(column)], columns.headed(_WORD)
    free = [index for index in columns.unheaded(columns.of_words or columns.of_text) if index not in others]
    [word, *_] = [index for index in headed[::-1] if others and index < others[0]] + headed + free + [_WIDEST]
    rest = [index for index in free if index != word]
    if column is None and (len(headed) > 1 or (columns.names and not others and len(rest) > 1)):
        raise columns.refusal("the antonyms")
    rows = columns.cells(word, *others or rest)
    return list(filter(any, ([first, *chain.from_iterable(map(_split, cells))] for first, *cells in rows)))


def is_heading(name: str, kinds: str = f"{_WORD}|{_ANTONYM}|{_HINT}|{_OTHER}") -> bool:
    return bool(re.fullmatch(f"(?i)({kinds})s?", name[:100]))


class _Columns:
    """A table's headings, and which of its columns hold text, and single words, in its first rows."""

    def __init__(self, table: RawTable, column: Column) -> None:
        self._source, rest = table.source, filter(any, table.rows)
        self.sample = list(islice(rest, SAMPLE_ROWS))
        self.names = self._take_headings(column) if table.names is None else table.names
        self.has_lists = self.names == KEYS_AND_VALUES and any(row[1].endswith("\n") for row in self.sample)
        self.rows: Iterable[Row] = chain(self.sample, rest)
        filled = [list(filter(None, cells)) for cells in islice(zip_longest(*self.sample), _WIDEST)]
        self.of_text = [n for n, cells in enumerate(filled) if _most(not _NUMBER.fullmatch(c) for c in cells)]
        self.of_words = [n for n in self.of_text if _hold_words(filled[n])]
        if len(self.of_text) < len(list(filter(None, filled))):  # it has numbers, and so perhaps a total
            *self.rows, last = self.rows
            if self.rows and any(is_heading(cell, "total") for cell in last[:2]):
                warn(self._source, f"left out {' '.join(last)[:40]!r} as a total.")
            else:
                self.rows.append(last)

    def headed(self, kinds: str) -> list[int]:
        return [index for index, name in enumerate(self.names) if is_heading(name, kinds)]

    def unheaded(self, columns: list[int]) -> list[int]:
        return [index for index in columns if index >= len(self.names) or not is_heading(self.names[index])]

    def main(self, column: Column, likely: list[int]) -> int:
        choices = self.headed(_WORD) or self.unheaded(likely) or likely or [0]
        if column is None and len(choices) > 1:
            raise self.refusal("the words", ", or give 'all'")
        return choices[0] if column is None else self.find(column)

    def find(self, column: str | int) -> int:
        """The column with this heading, or with this number from 1."""
        wanted, names = str(column).strip().casefold(), [name.casefold() for name in self.names]
        if wanted in names and not isinstance(column, int):
            return names.index(wanted)
        if wanted.isdecimal() and 1 <= int(wanted) <= max(map(len, [names, *self.sample])):
            return int(wanted) - 1
        raise InputError(f"{self._source} has no column {column!r}.", f"Choose from {self._choices()}.")

    def cells(self, *columns: int) -> Iterator[list[str]]:
        return ([row[index] if index < len(row) else "" for index in columns] for row in self.rows)

    def refusal(self, what: str, more: str = "") -> InputError:
        cause = f"In {self._source} it is not certain which column holds {what}: {self._choices()}."
        return InputError(cause, f"Pick one with --column (in Python, column=){more}.")

    def _choices(self) -> str:
        def choice(index: int) -> str:
            cells = [row[index].split("\n")[0][:20] for row in self.sample if index < len(row) and row[index]]
            name = "".join(f" {name!r}" for name in self.names[index : index + 1] if name)
            return f"{index + 1}{name} ({', '.join(cells[:2])})"

        return ", ".join(map(choice, self.of_text[:6])) + " and more" * (len(self.of_text) > 6)

    def _take_headings(self, column: Column) -> Row:
        """Take the headings off the sample, if it has any, with the titles that may lie above them."""
        for number, (row, below) in enumerate(zip(self.sample[:10], [*self.sample[1:], ()], strict=False)):
            names, known = list(filter(None, row[:_WIDEST])), sum(map(is_heading, row[:_WIDEST]))
            if any(map(_NUMBER.fullmatch, names)) or (not below and known < len(names)):
                break
            if known < sum(map(is_heading, below[:_WIDEST])) > 1:
                continue  # the headings are on the next row
            is_over_numbers = any(
                all(pair) and _NUMBER.fullmatch(pair[1]) for pair in zip(row, below, strict=False)
            )
            is_plain = (
                is_over_numbers
                or known == len(names) > 1
                or str(column).casefold() in map(str.casefold, names)
            )
            if (
                is_plain
                or known > 1
                or any(is_heading(name, _SURELY if names[1:] else _WORD) for name in names)
            ):
                for title in self.sample[: number + (not is_plain)]:
                    warn(self._source, f"left out {' '.join(title).strip()[:40]!r} as a title or heading.")
                del self.sample[: number + 1]
                return row
            if " " not in names[0] and len(names) >= sum(map(bool, below)):
                break  # it is no title
        return ()


def _hold_words(cells: list[str]) -> bool:
    is_label = len(cells) > 1 and _most(is_heading(cell, _PART_OF_SPEECH) for cell in cells)
    return not is_label and _most(any(map(_WORDS.fullmatch, _split(cell[:1000]))) for cell in cells)


def _split(cell: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split(r"[,;|/\n]", cell))))


def _most(answers: Iterable[object]) -> bool:
    return sum(1 if answer else -1 for answer in answers) > 0
