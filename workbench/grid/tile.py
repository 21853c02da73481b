"""A tile is text: `A`, `Ñ`, `QU`, `U/M` (either), `RE-` (only first), `-ING` (only last), or `.` (a hole)."""

import re
import unicodedata
from functools import lru_cache

from workbench.core.errors import InputError

HOLE = "."
MAX_TILE_LETTERS = 8

SPELLCAST_VALUES = {
    letter: value
    for value, letters in enumerate(["AEIO", "NRST", "DGL", "BHMPUY", "CFVW", "K", "JX", "QZ"], 1)
    for letter in letters
}
"""The number that is printed on each of SpellCast's tiles."""

_LETTERS = rf"[^\W\d_]{{1,{MAX_TILE_LETTERS}}}"
PATTERN = rf"{_LETTERS}/{_LETTERS}|-{_LETTERS}|{_LETTERS}-?"


def is_tile(text: object) -> bool:
    """Whether `parse_tile` takes this."""
    return isinstance(text, str) and _tidy(text) is not None


def parse_tile(text: object) -> str:
    """A tile in upper case, from any case, with or without its parentheses."""
    if not isinstance(text, str) or (tile := _tidy(text)) is None:
        raise InputError(
            f"{text!r} is not a tile.",
            "Give a letter, several as in QU, a choice as in U/M, RE- or -ING for one end, or . for a hole.",
        )
    return tile


def faces(tile: str) -> tuple[str, ...]:
    """What a tile can spell: two things for an either-or tile, and nothing for a hole."""
    return () if tile == HOLE else tuple(tile.strip("-").split("/"))


def only_first(tile: str) -> bool:
    return tile.endswith("-")


def only_last(tile: str) -> bool:
    return tile.startswith("-")


def typed(tile: str) -> str:
    """A tile as it is typed among others."""
    return tile if len(tile) == 1 else f"({tile})"


@lru_cache(maxsize=1024)
def _tidy(text: str) -> str | None:
    tile = unicodedata.normalize("NFKC", text).strip().upper().replace("ẞ", "SS")
    if tile.startswith("(") and tile.endswith(")"):
        tile = tile[1:-1]
    return tile if tile == HOLE or re.fullmatch(PATTERN, tile) else None
