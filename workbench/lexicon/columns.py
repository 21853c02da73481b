"""Which column of a table holds the words, for word lists, secrets and lists of opposites alike.

The rule: take the column that the user names, or else the one that the headings name, or else the only one
that is mostly single words. Anything less certain is refused, with the choices.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, islice, zip_longest

from workbench.core.errors import InputError
from workbench.core.wording import warn
from workbench.lexicon.tables import KEYS_AND_VALUES, MARK, SAMPLE_ROWS, RawTable, Row, most

Column = str | int | None

_WORD = "word([ _]?[ab])?|headword|lemma|palabra|mot|wort|term|spelling|vocabulary|secret|phrase|answer|front"
_ANTONYM = r"(\w+[ _])?(antonym|opposite)|antónimo|antonyme|contraire|gegenteil|word[ _]?[2b]"
_HINT = "definition|meaning|description|gloss|question|topic|category|theme|back"
_OTHER = "hint|clue|synonym|id|count|frequency|example|sentence|translation|note|kind|type|level|pos"
_SURELY = "word|lemma|palabra|mot|wort|antonym|opposite|hint|clue|definition|meaning"  # even in lower case
_TITLED = f"{_WORD}|{_ANTONYM}|{_HINT}|hint|clue"  # sure only with a capital
_PART_OF_SPEECH = re.compile(
    r"(?i)\(?([nv]|noun|verb|adj(ective)?|adv(erb)?|pron(oun)?|prep\w*|conj\w*)\b\W*"
)
_NUMBER = re.compile(r"(?i)[-+(]?\d[\d.,:/ -]*(e[-+]?\d+)?[%):]?")
_PROSE = re.compile(r"(?i)(^| )(an?|the|to|of|or|and|in|is|it|une?|de|eine?|el|la|le) \w")
_WIDEST = 100


def words(table: RawTable, column: Column = None) -> Iterable[str]:
    """The entries of the words' column, as they are written. The column "all" stands for every one."""
    columns = _Columns(table, column)
    if column is None and columns.has_lists and 1 in columns.of_words:
        if 0 in columns.of_text:
            topic = columns.sample[0][0]
            warn(table.source, f"took its keys, such as {topic!r}, for topics. For them, give --column keys.")
        return (word for _, value in columns.rows if "\n" in value for word in value.split("\n"))
    if column == "all" or (column is None and columns.is_one_line()):
        return filterfalse(_NUMBER.fullmatch, _entries(chain.from_iterable(columns.rows)))
    cells = chain.from_iterable(columns.cells(columns.main(column, columns.likely, ", or give 'all'")))
    return cells if table.names == () else _entries(cells)


def secrets(table: RawTable, column: Column = None) -> Iterator[tuple[str, str]]:
    """Each secret, which may be a phrase, with its hint or an empty text."""
    columns = _Columns(table, column)
    # Phrases that follow the only column of single words are no secrets.
    is_first = columns.of_words == columns.free[:1] and not columns.has_lists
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
    word, *rest = [*headed, *(index for index in columns.likely if index not in others)] or [0]
    if headed[1:] and column is not None:
        word = max(headed, key=lambda index: (index < others[0], index))
    elif headed[1:] or ((columns.names or table.is_loose) and not others and rest[1:]):
        raise columns.refusal("the antonyms")
    rows = filter(any, columns.cells(word, *others or rest))
    return [[first, *_entries(MARK.sub(",", cell) for cell in cells)] for first, *cells in rows]


def is_heading(name: str, kinds: str = f"{_WORD}|{_ANTONYM}|{_HINT}|{_OTHER}") -> bool:
    return bool(re.fullmatch(rf"(?i)({kinds})s?([ _]?\d| \(.*\))?", name[:100]))


class _Columns:
    """A table's headings, and what its first rows show."""

    def __init__(self, table: RawTable, column: Column) -> None:
        self._table, rest = table, filter(any, table.rows)
        self.sample = list(islice(rest, SAMPLE_ROWS))
        self.names = self._take_headings(column) if table.names is None else table.names
        self.rows: Iterable[Row] = chain(self.sample, rest)
        self.has_lists = self.names == KEYS_AND_VALUES and any("\n" in row[1][-1:] for row in self.sample)
        filled = [list(filter(None, cells)) for cells in islice(zip_longest(*self.sample), _WIDEST)]
        self.of_text = [n for n, cells in enumerate(filled) if most(not _NUMBER.fullmatch(c) for c in cells)]
        self.of_words = [n for n in self.of_text if most(map(self._may_be_words, filled[n]))]
        if table.is_loose:  # a line starts with its entry, even if that is a phrase
            self.of_words = sorted({*self.of_text[:1], *self.of_words})
        self.free = [n for n in self.of_text if n not in self.headed()]  # no heading gives them a use
        self.likely = [n for n in self.free if n in self.of_words] or self.free[:1]
        if len(self.of_text) < len(list(filter(None, filled))):  # it has numbers, and so perhaps a total
            self.rows = list(self.rows)
            if self.rows[1:] and any(is_heading(cell, "total") for cell in self.rows[-1][:2]):
                warn(table.source, f"left out {' '.join(self.rows.pop())[:40]!r} as a total.")

    def headed(self, *kinds: str) -> list[int]:
        return [index for index, name in enumerate(self.names) if is_heading(name, *kinds)]

    def is_one_line(self) -> bool:
        rows = [row for row in self.sample if len(row) > 1 or " " not in row[0]]  # without any title
        if len(rows) != 1 or self.names or re.search("[ ,]", "".join(rows[0])):
            return False
        return not (self._table.is_loose and len(rows[0]) < 10 and _PROSE.search(" ".join(rows[0])))

    def main(self, column: Column, likely: list[int], more: str = "") -> int:
        choices = self.headed(_WORD) or likely or self.of_text or [0]
        if column is None and len(choices) > 1:
            raise self.refusal("the words", more)
        return choices[0] if column is None else self.find(column)

    def find(self, column: str | int) -> int:
        """The column with this heading, or with this number from 1."""
        wanted, names = str(column).strip().casefold(), [name.casefold() for name in self.names]
        if wanted in names and not isinstance(column, int):
            return names.index(wanted)
        if wanted.isdecimal() and 1 <= int(wanted) <= max(map(len, [names, *self.sample])):
            return int(wanted) - 1
        raise InputError(f"{self._table.source} has no column {column!r}.", f"Choose from {self._choices()}.")

    def cells(self, *columns: int) -> Iterator[list[str]]:
        return ([row[index] if index < len(row) else "" for index in columns] for row in self.rows)

    def refusal(self, what: str, more: str = "") -> InputError:
        cause = f"In {self._table.source} it is not certain which column holds {what}: {self._choices()}."
        return InputError(cause, f"Pick one with --column (in Python, column=){more}.")

    def _choices(self) -> str:
        def choice(index: int) -> str:
            cells = [row[index].split("\n")[0][:20] for row in self.sample if index < len(row) and row[index]]
            name = "".join(f" {name!r}" for name in self.names[index : index + 1] if name)
            return f"{index + 1}{name} ({', '.join(cells[:2])})"

        return ", ".join(map(choice, self.of_text[:6])) + " and more" * (len(self.of_text) > 6)

    def _may_be_words(self, cell: str) -> bool:
        parts = list(_entries([cell[:1000]]))
        if not parts or _PART_OF_SPEECH.fullmatch(parts[0]):
            return False
        return any(" " not in p for p in parts) or (self._table.is_loose and not _PROSE.search(cell[:1000]))

    def _take_headings(self, column: Column) -> Row:
        """Take the headings off the sample, if it has any, with the titles that may lie above them."""
        for number, (row, below) in enumerate(zip(self.sample[:10], [*self.sample[1:], ()], strict=False)):
            names, known = list(filter(None, row[:_WIDEST])), list(filter(is_heading, row[:_WIDEST]))
            if (not below and known != names) or (len(names) < 3 and _NUMBER.fullmatch(names[-1])):
                break
            is_title = len(names) == 1 < sum(map(bool, below)) or _sure_count(below) > max(len(known), 1)
            is_named = str(column).casefold() in map(str.casefold, names)
            is_counted = (names[1:] or known) and _is_over_numbers(row, self.sample[number + 1 : number + 6])
            is_plain = is_named or is_counted or (known == names and known[1:])
            if is_plain or (_sure_count(row) if names[1:] or is_title else is_heading(names[0], _WORD)):
                for title in self.sample[: number + (not is_plain)]:
                    warn(self._table.source, f"left out {' '.join(title).strip()[:40]!r} as a heading.")
                del self.sample[: number + 1]
                return self._take_headings(column) if is_title else row
            if " " not in names[0] and not is_title:
                break
        return ()


def _sure_count(row: Row) -> int:
    """How many known headings a row has, if one of them is unlikely to be an entry."""
    is_sure = any(is_heading(name, _SURELY if name.islower() else _TITLED) for name in row[:_WIDEST])
    return sum(map(is_heading, row[:_WIDEST])) * is_sure


def _is_over_numbers(row: Row, below: list[Row]) -> bool:
    under = (list(filter(None, cells)) for cells in zip_longest(*below))
    numbered = (name for name, cells in zip(row, under, strict=False) if most(map(_NUMBER.fullmatch, cells)))
    return any(numbered) and not any(map(_NUMBER.fullmatch, row))


def _entries(cells: Iterable[str]) -> Iterator[str]:
    return filter(None, (part.strip() for cell in cells for part in re.split(r"[,;|/\n]", cell)))
