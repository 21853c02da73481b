"""What a tile can be labelled: any tile that a board can hold, and the marks of its game."""

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_uppercase

from workbench.core.errors import InputError
from workbench.grid import BONUSES, HOLE, Board, Cell, is_tile, parse_tile
from workbench.vision.appearances import shipped_games

LETTERS = tuple(ascii_uppercase)
MARKS = {"dl": "DL", "tl": "TL", "dw": "DW", "tw": "TW", "x2": "2X", "gem": "gem", "frozen": "frozen"}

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
    if game not in shipped_games():
        return tuple(BONUSES) if game else ()
    questions = shipped_games()[str(game)].marks
    return tuple(
        mark for mark in MARKS if mark in questions or (mark in ("dl", "tl") and "bonus" in questions)
    )


def marks_on(board: Board, cell: Cell, game: str) -> Marks | None:
    """A cell's marks, in a game that has any."""
    marks = marks_of_game(game)
    cells = {mark: getattr(board, mark, None) or getattr(board, f"{mark}s", ()) for mark in marks}
    return frozenset(mark for mark in marks if cell in cells[mark]) if marks else None


def parse_marks(marks: Iterable[str]) -> Marks:
    """Marks by their names in Python or in the game, such as `["dl", "gem"]` or "2X gem"."""
    names = {name.lower(): mark for mark, title in MARKS.items() for name in (mark, title)}
    given = [str(mark).lower() for mark in (marks.split() if isinstance(marks, str) else marks)]
    if unknown := [mark for mark in given if mark not in names]:
        raise InputError(f"{unknown[0]!r} is not a mark.", f"Choose from {', '.join(MARKS)}.")
    if len(bonuses := [MARKS[bonus] for bonus in BONUSES if bonus in given]) > 1:
        raise InputError(f"A tile can't be both {bonuses[0]} and {bonuses[1]}.", "Choose one.")
    return frozenset(names[mark] for mark in given)


def toggled(marks: Marks, mark: str) -> Marks:
    """With a mark turned on or off. A bonus takes the place of any other."""
    return (marks ^ {mark}) - (set(BONUSES) - {mark} if mark in BONUSES else set())


def label_text(letter: str, marks: Marks | None) -> str:
    """Such as "E DL gem"."""
    return " ".join([letter, *(title for mark, title in MARKS.items() if mark in (marks or ()))])
