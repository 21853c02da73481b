"""The outlines of boards."""

import re
from collections.abc import Mapping

from workbench.core.errors import InputError
from workbench.grid.board import Board
from workbench.grid.typed import MAX_CELLS, parse_tiles


def parse_shape(shape: str, named: Mapping[str, str]) -> Board:
    """A board of As, from one of these names, a size such as "3x5", or rows of # with . for a hole."""
    text = shape.strip().lower() if isinstance(shape, str) else ""
    text = named.get(text, text).lower()
    if size := re.fullmatch(r"([0-9]{1,9}) *[x×] *([0-9]{1,9})", text):
        height, width = map(int, size.groups())
        if height * width > MAX_CELLS:
            raise InputError(f"A {text} board is too large.", f"The limit is {MAX_CELLS} cells.")
        if height and width:
            return Board((("A",) * width,) * height)
    if "#" in text and not re.search(r"\w", text):
        return Board(parse_tiles(text.replace("#", "A")))
    choices = "".join(f"{name}, " for name in named)
    raise InputError(
        f"{shape!r} is not a shape.", f"Choose {choices}a size such as 3x5, or rows such as '.#. ### .#.'."
    )
