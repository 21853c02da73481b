"""Which column of a table holds the words, for word lists, secrets and lists of opposites alike.

The rule: take the column that the user names, or else the one that the headings name, or else the first one
of text, if the others are numbers or phrases. Anything less certain is refused, with the choices.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, islice, zip_longest

from workbench.core.errors import InputError
from workbench.core.wording import warn
from workbench.lexicon.tables import KEYS_AND_VALUES, SAMPLE_ROWS, RawTable, Row

Column = str | int | None

_WORD = "word([ _]?[ab])?|headword|lemma|palabra|mot|wort|term|spelling|vocabulary|secret|phrase|answer|front"
_ANTONYM = r"(\w+[ _])?(antonym|opposite)|antónimo|antonyme|contraire|gegenteil|word[ _]?[2b]"
_HINT = "definition|meaning|description|gloss|question|topic|category|theme|back"
_CLUE = "hint|clue|pista|hinweis"
_OTHER = f"{_CLUE}|synonym|id|rank|week|count|frequency|example|sentence|translation|note|kind|type|level|pos"
_SURELY = "word|lemma|palabra|mot|wort|antonym|opposite|hint|clue|definition|meaning|category|count"
_NUMBER = re.compile(r"(?i)[-+(]?\d[\d.,:/ -]*(e[-+]?\d+)?[%):]?")
_PART_OF_SPEECH = re.compile(r"(?i)\(?([nv]|noun|verb|adj(ective)?|adv(erb)?|pron(oun)?|prep\w*|conj\w*)\W*")
_SEVERAL_WORDS = re.compile(r"(.*: )?[^\W\d]+( ?[,;|\n] ?[^\W\d]+)+")
_SENTENCE = re.compile(r"(^to|\w \w+) \w")
_WIDEST = 100


def words(table: RawTable, column: Column = None) -> list[str]:
    """The entries of the words' column, as they are written. The column "all" stands for every one."""
    columns = _Columns(table, column)
    if column is None and any(map(_has_word, columns.lists[:SAMPLE_ROWS])):
        listed, keys = "".join(columns.lists).splitlines(), columns.text.get(0)
        # In a thesaurus, unlike a file of topics, the keys are among the words.
        if not all(map(_has_word, columns.lists[:SAMPLE_ROWS])) or not set(keys or ()).isdisjoint(listed):
            raise columns.refusal("the words")
        if keys:
            warn(
                table.source, f"took its keys, such as {keys[0]!r}, for topics. For them, give --column keys."
            )
        return listed
    if column == "all" or (column is None and columns.is_one_line()):
        return list(filterfalse(_NUMBER.fullmatch, _entries(chain.from_iterable(columns.rows))))
    cells = chain.from_iterable(columns.cells(columns.main(column, ", or give 'all'")))
    entries = list(filter(None, cells) if column is None else _entries(cells))
    # A phrase or a title among words can be left out. A list on one line, or a file of sentences, can't.
    others = [entry[:1000] for entry in filterfalse(str.isalpha, entries) if re.search(r"[\s,;|/]", entry)]
    unclear = others if 2 * len(others) > len(entries) else list(filter(_SEVERAL_WORDS.fullmatch, others))
    if unclear:
        cause = f"{table.source} has several words where one should be, as in {unclear[0][:40]!r}."
        raise InputError(cause, "Put a tab before a definition. To read every word, give --column.")
    return entries


def secrets(table: RawTable, column: Column = None) -> Iterator[tuple[str, str]]:
    """Each secret, which may be a phrase, with its hint or an empty text."""
    columns = _Columns(table, column)
    if column is None and columns.lists:
        raise columns.refusal("the secrets")
    index = columns.main(column)
    is_unheaded_pair = columns.names in ((), KEYS_AND_VALUES) and len(columns.text) == 2
    hints = columns.text if is_unheaded_pair else columns.headed(_CLUE) + columns.headed(_HINT)
    for secret, *hint in columns.cells(index, *[other for other in hints if other != index][:1]):
        listed = secret.splitlines() if secret.endswith("\n") else filter(None, [secret])
        yield from ((each, " ".join("".join(hint).split())) for each in listed)


def pairs(table: RawTable, column: Column = None) -> list[list[str]]:
    """Each row's word, and then its antonyms or else its synonyms. `column` picks the latter."""
    columns = _Columns(table, column)
    named = columns.headed(f"{_ANTONYM}|easy|hard") or columns.headed("synonym")
    others = named if column is None else [columns.find(column)]
    headed = [index for index in columns.headed(_WORD) if index not in others]
    worded = [n for n in columns.free if not all(" " in cell.replace(", ", "") for cell in columns.text[n])]
    word, *rest = headed + [index for index in worded if index not in others] or [0]
    if headed[1:] and column is not None:
        word = max(headed, key=lambda index: (index < others[0], index))
    elif headed[1:] or (rest[1:] and not others and (columns.names or table.mark == " ")):
        raise columns.refusal("the antonyms")
    return [[first, *_entries(cells)] for first, *cells in filter(any, columns.cells(word, *others or rest))]


def is_heading(name: str, kinds: str = f"{_WORD}|{_ANTONYM}|{_HINT}|{_OTHER}") -> bool:
    return bool(re.fullmatch(rf"(?i)({kinds})s?([ _]?\d| \(.*\))?", name[:100]))


class _Columns:
    """A table's headings, and what its first rows show."""

    def __init__(self, table: RawTable, column: Column) -> None:
        self._table, self.rows = table, list(filter(any, table.rows))
        self.names = self._take_headings(column) if table.names is None else table.names
        sample = islice(zip_longest(*self.rows[:SAMPLE_ROWS]), _WIDEST)
        filled = [list(filter(None, cells)) for cells in sample]
        self.text = {index: cells for index, cells in enumerate(filled) if any(map(_is_text, cells))}
        self.free = [n for n in self.text if n not in self.headed()]  # no heading gives them a use
        self.lists = [row[1] for row in self.rows if "\n" in row[1]] if self.names == KEYS_AND_VALUES else []
        last = self.rows[-1] if self.rows else ()
        if "total" in map(str.lower, last[:2]) and any(map(_NUMBER.fullmatch, last)):
            warn(table.source, f"left out {' '.join(self.rows.pop())[:40]!r} as a total.")

    def headed(self, *kinds: str) -> list[int]:
        return [index for index, name in enumerate(self.names) if is_heading(name, *kinds)]

    def is_one_line(self) -> bool:
        """Whether it is words in a row, perhaps under a title, and no topic or definition."""
        *titles, row = self.rows[:3] or [()]
        if self.names or self.rows[2:] or any(title[1:] or " " not in title[0] for title in titles):
            return False
        is_defined = self._table.mark == " " and "".join(row[1:2]) in ("a", "an", "the", "to")
        return len(row) > 1 and not (is_defined or re.search("[ ,]", "".join(row)))

    def main(self, column: Column, more: str = "") -> int:
        choices = self.headed(_WORD)
        if self._table.mark not in ("", "\t"):  # what follows a colon may be a definition, or more words
            choices += self.free
        elif not choices and self.free:
            first, *later = self.free
            rivals = [index for index in later if any(map(_has_word, self.text[index]))]
            if self._table.mark or self.names == KEYS_AND_VALUES:  # some definitions may be one word
                rivals = [index for index in rivals if not _are_definitions(self.text[index])]
            choices = [first, *(rivals if any(map(_has_word, self.text[first])) else later)]
        if column is None and len(choices := choices or list(self.text) or [0]) > 1:
            raise self.refusal("the words", more)
        return choices[0] if column is None else self.find(column)

    def find(self, column: str | int) -> int:
        """The column with this heading, or with this number from 1."""
        wanted, names = str(column).strip().casefold(), [name.casefold() for name in self.names]
        if wanted in names and not isinstance(column, int):
            return names.index(wanted)
        if wanted.isdecimal() and 1 <= int(wanted) <= max(map(len, [names, *self.rows])):
            return int(wanted) - 1
        raise InputError(f"{self._table.source} has no column {column!r}.", f"Choose from {self._choices()}.")

    def cells(self, *columns: int) -> Iterator[list[str]]:
        return ([row[index] if index < len(row) else "" for index in columns] for row in self.rows)

    def refusal(self, what: str, more: str = "") -> InputError:
        cause = f"In {self._table.source} it is not certain which column holds {what}: {self._choices()}."
        return InputError(cause, f"Give its heading or number to --column (in Python, column=){more}.")

    def _choices(self) -> str:
        choices = []
        for index, cells in islice(self.text.items(), 6):
            name = "".join(f" {name!r}" for name in self.names[index : index + 1] if name)
            choices.append(
                f"{index + 1}{name} ({', '.join(cell[:20].splitlines()[0] for cell in cells[:2])})"
            )
        return ", ".join(choices) + " and more" * (len(self.text) > 6)

    def _take_headings(self, column: Column) -> Row:
        """Take the headings off the rows, if they have any, with the titles that may lie above them."""
        top = [list(filter(None, row[:_WIDEST])) for row in self.rows[:10]]
        wide = [number for number, names in enumerate(top) if names[1:]]
        plain = [number for number in wide if _are_plain_headings(top[number], column)]
        number = [*plain, *wide, 0][0]
        if top and (plain or _may_be_headings(*self.rows[number:SAMPLE_ROWS], column=column)):
            titles, headings = top[: number + (not plain)], self.rows[number]
        else:  # a lone word on top is an entry, unless it is such as "Opposites"
            titles, headings = top[:1] if number and is_heading(top[0][0]) else [], ()
        del self.rows[: number + 1 if headings else len(titles)]
        for title in titles:
            warn(self._table.source, f"left out {' '.join(title)[:40]!r} as a heading.")
        return headings


def _are_plain_headings(names: Row, column: Column) -> bool:
    if isinstance(column, str) and column != "all" and _is_text(column):
        return column.casefold() in map(str.casefold, names)
    return all(map(is_heading, names)) and any(is_heading(name, _SURELY) for name in names)


def _may_be_headings(row: Row, *below: Row, column: Column) -> bool:
    """Whether a row has the names that headings have, or a name above a column of numbers."""
    names = list(filter(None, row[:_WIDEST]))
    is_sure = (
        below and any(is_heading(name, _SURELY) for name in names) and (names[2:] or _is_text(names[-1]))
    )
    under = (list(filter(None, cells)) for cells in zip_longest(*below))
    is_counted = any(
        cells and re.fullmatch(r"(?!NA$)[^\d/]+", name) and all(map(_NUMBER.fullmatch, cells))
        for name, cells in zip(row, under, strict=False)
    )
    return bool(is_sure or is_counted) or all(map(is_heading, names)) or _are_plain_headings(names, column)


def _are_definitions(cells: list[str]) -> bool:
    """Some are sentences, and the first is not one word with a capital, as a heading would be."""
    return any(map(_SENTENCE.search, cells)) and not (cells[0].isalpha() and cells[0].istitle())


def _is_text(cell: str) -> bool:
    return not (_NUMBER.fullmatch(cell) or _PART_OF_SPEECH.fullmatch(cell))


def _has_word(cell: str) -> bool:
    return any(" " not in entry and _is_text(entry) for entry in _entries([cell[:1000]]))


def _entries(cells: Iterable[str]) -> Iterator[str]:
    return filter(None, (part.strip() for cell in cells for part in re.split(r"[,;|/\n]", cell)))
