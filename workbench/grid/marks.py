"""The one table of the marks that a tile can have, for boards, the reader, the viewer and the commands."""

from collections.abc import Iterable
from typing import NamedTuple

from workbench.core.errors import InputError


class Mark(NamedTuple):
    """One kind of mark.

    Attributes:
        name: What code, labels and command options call it.
        field: The name of a board's cells that have it, in Python and in JSON.
        label: What people are shown.
        meaning: What it is, in a few words.
        slot: A tile has at most one mark of each slot.
        games: The games whose boards have it.
        letter: By how much it multiplies its letter.
        word: By how much it multiplies the word.
    """

    name: str
    field: str
    label: str
    meaning: str
    slot: str
    games: tuple[str, ...]
    letter: int = 1
    word: int = 1


MARKS = {
    mark.name: mark
    for mark in (
        Mark("dl", "dl", "DL", "a double letter", "bonus", ("grid", "spellcast"), letter=2),
        Mark("tl", "tl", "TL", "a triple letter", "bonus", ("grid", "spellcast"), letter=3),
        Mark("dw", "dw", "DW", "a double word", "bonus", ("grid",), word=2),
        Mark("tw", "tw", "TW", "a triple word", "bonus", ("grid",), word=3),
        # Not the same as DW: it can share a tile with DL or TL, and two on a path double the word only once.
        Mark("x2", "x2", "2X", "the 2X tile", "x2", ("spellcast",), word=2),
        Mark("gem", "gems", "Gem", "a tile with a gem", "gem", ("spellcast",)),
        Mark("frozen", "frozen", "Frozen", "a tile that no word may use", "frozen", ("spellcast",)),
    )
}


def marks_of(game: str) -> tuple[Mark, ...]:
    """The marks that this game's boards can have."""
    return tuple(mark for mark in MARKS.values() if game in mark.games)


BONUSES = {mark.name: mark for mark in marks_of("grid")}
"""The marks that a rules file can count."""

_BY_ANY_NAME = {text.lower(): mark for mark in MARKS.values() for text in (mark.name, mark.field, mark.label)}


def parse_mark(name: object) -> Mark:
    """The mark with this name, field or label, in any case."""
    if (mark := _BY_ANY_NAME.get(str(name).lower())) is None:
        raise InputError(f"{name!r} is not a mark.", f"Choose from {', '.join(MARKS)}.")
    return mark


def with_mark(marks: Iterable[str], name: str) -> frozenset[str]:
    """A tile's marks with this one too, in place of any other of its slot."""
    return frozenset({other for other in marks if MARKS[other].slot != MARKS[name].slot} | {name})
