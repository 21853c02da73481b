"""What a tile can be labelled: any tile that a board can hold, and the marks of its game."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from string import ascii_uppercase

from workbench.core.errors import InputError
from workbench.grid import HOLE, is_tile, parse_tile
from workbench.grid.marks import BONUSES, MARKS, marks_of, parse_mark, with_mark
from workbench.vision.appearances import shipped_games

LETTERS = tuple(ascii_uppercase)

Marks = frozenset[str]


def parse_letter(letter: str) -> str:
    """A label in upper case: a letter of any alphabet, or a tile such as QU, U/M or RE-."""
    if not is_tile(letter) or parse_tile(letter) == HOLE:
        raise InputError(f"{letter!r} is not a label.", "Give a letter, or a tile such as QU, U/M or RE-.")
    return parse_tile(letter)


def folder_for(letter: str) -> str:
    """The folder of a label's tiles: `A`, `Ñ`, `(QU)` or `(U_M)`."""
    return letter if len(letter) == 1 else f"({letter.replace('/', '_')})"


@lru_cache(maxsize=1024)
def letter_in(folder: str) -> str | None:
    """The label that a folder stands for. Without the parentheses, `misc` would be a tile."""
    text = folder.replace("_", "/")
    if not is_tile(text) or (tile := parse_tile(text)) == HOLE:
        return None
    return tile if len(tile) == 1 or tile == "QU" or folder.startswith("(") else None


def in_order(letters: Iterable[str | None]) -> tuple[str, ...]:
    """A to Z, and then any other labels among these."""
    return (*LETTERS, *sorted(set(filter(None, letters)).difference(LETTERS)))


def marks_of_game(game: str | None) -> tuple[str, ...]:
    """The marks that a game's tiles can have. A game of the user's own has the bonuses of any grid."""
    if game is None:
        return ()
    return tuple(mark.name for mark in marks_of(game)) if game in shipped_games() else tuple(BONUSES)


def parse_marks(marks: Iterable[str]) -> Marks:
    """Marks by their names in Python or in the game, such as `["dl", "gem"]` or "2X gem"."""
    given = set(map(parse_mark, marks.split() if isinstance(marks, str) else marks))
    for one, other in combinations((mark for mark in MARKS.values() if mark in given), 2):
        if one.slot == other.slot:
            raise InputError(f"A tile can't be both {one.label} and {other.label}.", "Choose one.")
    return frozenset(mark.name for mark in given)


def toggled(marks: Marks | None, mark: str) -> Marks:
    """With a mark turned on or off. It takes the place of any other of its slot."""
    return marks - {mark} if marks and mark in marks else with_mark(marks or (), mark)


def label_text(letter: str, marks: Marks | None) -> str:
    """Such as "E DL gem"."""
    labels = (mark.label for mark in MARKS.values() if mark.name in (marks or ()))
    return " ".join([letter, *(label if label.isupper() else label.lower() for label in labels)])
