"""Which column of a table holds the words, for word lists, secrets and lists of opposites alike.

The rule: take the column that the user names, or else the one that the headings name, or else the only one
that holds single words. Anything less certain is refused, with the choices.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, islice, zip_longest

from workbench.core.errors import InputError
from workbench.core.wording import warn
from workbench.lexicon.tables import KEYS_AND_VALUES, SAMPLE_ROWS, RawTable, Row

Column = str | int | None

_WORD = (
    "word|word[ _]?[ab]|headword|lemma|palabra|mot|wort|term|spelling|vocabulary|secret|phrase|answer|front"
)
_ANTONYM = r"(\w+[ _])?(antonym|opposite)|antónimo|antonyme|contraire|gegenteil|word[ _]?[2b]"
_HINT = "definition|meaning|description|gloss|question|topic|category|theme|back"
_OTHER = "hint|clue|synonym|id|count|frequency|example|sentence|translation|note|kind|type|level|pos"
_SURELY = "word|lemma|palabra|mot|wort|antonym|opposite|hint|clue|definition|meaning"  # even in lower case
_TITLED = f"{_WORD}|{_ANTONYM}|{_HINT}|hint|clue"  # sure only with a capital
_PART_OF_SPEECH = r"([nv]|noun|verb|adj|adv|adjective|adverb|pron|pronoun|prep\w*|conj\w*)\.?"
_NUMBER = re.compile(r"(?i)[-+(]?\d[\d.,:/ -]*(e[-+]?\d+)?[%):]?")
_WIDEST = 100


def words(table: RawTable, column: Column = None) -> Iterable[str]:
    """The entries of the words' column, as they are written. The column "all" stands for every one."""
    columns = _Columns(table, column)
    rows = [row for row in columns.sample if len(row) > 1 or " " not in row[0]]  # without any title
    is_one_line = len(rows) == 1 and not (columns.names or table.is_open or " " in "".join(rows[0]))
    if column == "all" or (column is None and is_one_line):
        return filterfalse(
            _NUMBER.fullmatch, chain.from_iterable(map(_split, chain.from_iterable(columns.rows)))
        )
    if column is None and columns.lists and _hold_words(columns.lists):
        if 0 in columns.of_text:
            warn(
                table.source,
                f"took its keys, such as {rows[0][0]!r}, for topics. For them, give --column keys.",
            )
        return (word for _, value in columns.rows if "\n" in value for word in value.split("\n"))
    single = [index for index in columns.free if index in columns.of_words]
    cells = chain.from_iterable(
        columns.cells(columns.main(column, single or columns.free[:1], ", or give 'all'"))
    )
    return cells if table.names == () else chain.from_iterable(map(_split, cells))


def secrets(table: RawTable, column: Column = None) -> Iterator[tuple[str, str]]:
    """Each secret, which may be a phrase, with its hint or an empty text."""
    columns = _Columns(table, column)
    # Phrases that follow the only column of single words are no secrets.
    is_first = columns.of_words == columns.free[:1] and not columns.lists
    index = columns.main(column, columns.of_words if is_first else columns.free)
    is_unheaded_pair = columns.names in ((), KEYS_AND_VALUES) and len(columns.of_text) == 2
    hints = columns.of_text if is_unheaded_pair else columns.headed("hint|clue") + columns.headed(_HINT)
    for secret, *hint in columns.cells(index, *[other for other in hints if other != index][:1]):
        listed = secret.splitlines() if secret.endswith("\n") else filter(None, [secret])
        yield from ((each, " ".join("".join(hint).split())) for each in listed)


def pairs(table: RawTable, column: Column = None) -> list[list[str]]:
    """Each row's word, and then its antonyms or else its synonyms. `column` picks the latter."""
    columns = _Columns(table, column)
    named = columns.headed(f"{_ANTONYM}|easy|hard") or columns.headed("synonym")
    others = named if column is None else [columns.find(column)]
    headed = [index for index in columns.headed(_WORD) if index not in others]
    free = [
        index for index in columns.free if index in (columns.of_words or columns.free) and index not in others
    ]
    just_before = [index for index in headed if others and index < others[0]][-1:]
    word = (just_before or headed or free)[:1]
    rest = [index for index in free if index not in word]
    if column is None and (len(headed) > 1 or ((columns.names or table.is_open) and not others and rest[1:])):
        raise columns.refusal("the antonyms")
    rows = columns.cells(*word, *others or rest) if word else ()
    return list(filter(any, ([first, *chain.from_iterable(map(_split, cells))] for first, *cells in rows)))


def is_heading(name: str, kinds: str = f"{_WORD}|{_ANTONYM}|{_HINT}|{_OTHER}") -> bool:
    return bool(re.fullmatch(rf"(?i)({kinds})s?([ _]?\d| \(.*\))?", name[:100]))


class _Columns:
    """A table's headings, and what its first rows show.

    Attributes:
        of_text: The columns that hold more than numbers.
        of_words: Those of them that hold single words.
        free: Those of them that no heading has given a use.
        lists: Those of a mapping's values that are lists.
    """

    def __init__(self, table: RawTable, column: Column) -> None:
        self._source, self._is_open, rest = table.source, table.is_open, filter(any, table.rows)
        self.sample = list(islice(rest, SAMPLE_ROWS))
        self.names = self._take_headings(column) if table.names is None else table.names
        self.lists = [row[1] for row in self.sample if self.names == KEYS_AND_VALUES and "\n" in row[1][-1:]]
        self.rows: Iterable[Row] = chain(self.sample, rest)
        filled = [list(filter(None, cells)) for cells in islice(zip_longest(*self.sample), _WIDEST)]
        self.of_text = [n for n, cells in enumerate(filled) if _most(not _NUMBER.fullmatch(c) for c in cells)]
        self.of_words = [n for n in self.of_text if _hold_words(filled[n])]
        self.free = [n for n in self.of_text if n >= len(self.names) or not is_heading(self.names[n])]
        if len(self.of_text) < len(list(filter(None, filled))):  # it has numbers, and so perhaps a total
            *self.rows, last = self.rows
            if self.rows and any(is_heading(cell, "total") for cell in last[:2]):
                warn(self._source, f"left out {' '.join(last)[:40]!r} as a total.")
            else:
                self.rows.append(last)

    def headed(self, kinds: str) -> list[int]:
        return [index for index, name in enumerate(self.names) if is_heading(name, kinds)]

    def main(self, column: Column, likely: list[int], more: str = "") -> int:
        choices = self.headed(_WORD) or likely or self.of_text or [0]
        if column is None and (len(choices) > 1 or (self._is_open and not self.names)):
            raise self.refusal("the words", more)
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
            names, known = list(filter(None, row[:_WIDEST])), list(filter(is_heading, row[:_WIDEST]))
            if any(map(_NUMBER.fullmatch, names)) or (not below and known != names):
                break
            if len(known) < sum(map(is_heading, below[:_WIDEST])) > 1:
                continue  # the headings are on the next row
            is_narrow = len(row) < len(below) or len(names) == 1 < sum(map(bool, below))
            is_plain = str(column).casefold() in map(str.casefold, names) or (known == names and names[1:])
            is_plain = is_plain or (
                (names[1:] or known) and _is_over_numbers(row, self.sample[number + 1 : number + 6])
            )
            is_sure = known[1:] or any(
                is_heading(name, _SURELY if name.islower() else _TITLED) for name in known
            )
            if is_plain or (is_sure if names[1:] or is_narrow else is_heading(names[0], _WORD)):
                for title in self.sample[: number + (not is_plain)]:
                    warn(self._source, f"left out {' '.join(title).strip()[:40]!r} as a title or heading.")
                del self.sample[: number + 1]
                return self._take_headings(column) if is_narrow and not is_heading(names[0], _WORD) else row
            if " " not in names[0] and not is_narrow:
                break  # it is no title
        return ()


def _is_over_numbers(row: Row, below: list[Row]) -> bool:
    under = (list(filter(None, cells)) for cells in zip_longest(*below))
    return any(
        name and cells and all(map(_NUMBER.fullmatch, cells)) for name, cells in zip(row, under, strict=False)
    )


def _hold_words(cells: list[str]) -> bool:
    parts = [_split(cell[:1000]) or [" "] for cell in cells]
    is_label = len(cells) > 1 and _most(is_heading(each[0], _PART_OF_SPEECH) for each in parts)
    return not is_label and _most(any(" " not in part for part in each) for each in parts)


def _split(cell: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split(r"[,;|/\n]", cell))))


def _most(answers: Iterable[object]) -> bool:
    return sum(1 if answer else -1 for answer in answers) > 0
