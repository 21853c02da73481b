"""Random boards."""

import re
from string import ascii_uppercase

import numpy as np

from workbench.errors import InputError
from workbench.grid import HOLE, MAX_CELLS, parse_rows
from workbench.grid.board import SHAPES, Board
from workbench.grid.finder import Codes, Finder, decode, encode
from workbench.grid.scoring import MIN_LENGTH
from workbench.lexicon import Lexicon
from workbench.options import check_seed

# Each letter about as often as in the words of a dictionary. The real game's own odds aren't known.
_PER_HUNDRED = (8, 2, 4, 3, 11, 1, 3, 2, 9, 1, 1, 5, 3, 6, 6, 3, 1, 7, 8, 6, 3, 1, 1, 1, 2, 1)
_BAGS = {
    "english": "".join(letter * count for letter, count in zip(ascii_uppercase, _PER_HUNDRED, strict=True)),
    "uniform": ascii_uppercase,
}
_DEALS = 8


def parse_shape(shape: str) -> Board:
    """A board of As, from a name, a size such as "3x5", or rows of # with . for a hole."""
    text = shape.strip().lower().replace("×", "x") if isinstance(shape, str) else ""
    if text in SHAPES:
        text = " ".join(SHAPES[text])
    if size := re.fullmatch(r"([0-9]{1,9}) *x *([0-9]{1,9})", text):
        height, width = map(int, size.groups())
        if height * width > MAX_CELLS:
            raise InputError(f"A {text} board is too large: the limit is {MAX_CELLS} cells.")
        if height and width:
            return Board(("A" * width,) * height)
    if "#" in text and not re.search("[a-z0-9]", text):
        return Board(parse_rows(text.replace("#", "A")))
    raise InputError(
        f"{shape!r} is not a shape. Choose {', '.join(SHAPES)}, "
        "a size such as 3x5, or rows such as '.#. ### .#.'."
    )


def parse_bag(letters: str) -> Codes:
    """The tiles to draw from: "english", "uniform", or letters, each as often as it should come up."""
    text = "".join(letters.split()) if isinstance(letters, str) else ""
    bag = _BAGS.get(text.lower(), text)
    if not (bag.isascii() and bag.isalpha()):
        raise InputError(
            f"{letters!r} is not a bag of tiles. Choose english or uniform, or give letters A to Z."
        )
    return np.frombuffer(bag.upper().encode(), np.uint8)


def random_codes(shape: Board, bag: Codes, count: int, chance: np.random.Generator) -> Codes:
    codes = bag[chance.integers(len(bag), size=(count, shape.height, shape.width), dtype=np.uint32)]
    codes[:, encode(shape) == ord(HOLE)] = ord(HOLE)
    return codes


def deal(shape: str, lexicon: Lexicon, seed: int | None, qu: bool = False) -> Board:
    """A board worth playing: the richest of a few random ones."""
    boards = random_codes(
        parse_shape(shape), parse_bag("english"), _DEALS, np.random.default_rng(check_seed(seed))
    )
    return decode(boards[Finder(lexicon, qu, MIN_LENGTH).totals(boards).argmax()], qu)
