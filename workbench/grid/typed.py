"""The one reader of the boards and shapes that people type or paste."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from workbench.core.errors import InputError
from workbench.core.wording import counted
from workbench.grid.cell import CellLike
from workbench.grid.tile import HOLE, PATTERN, is_tile, parse_tile, typed
from workbench.lexicon import Language

MAX_CELLS = 256

Tiles = tuple[tuple[str, ...], ...]

_MAX_TEXT = 20_000
_EXAMPLE = "Type rows of letters, such as 'dtio fors npat lfin', with . for a hole."
_LETTER = r"[^\W\d_]"
_IN_PARENTHESES = re.compile(rf"\(({PATTERN})\)")
# Tiles that need no parentheses: 'U/M' in a pasted list, and RE- or -ING with a gap on each side.
_SET_APART = re.compile(
    rf"""(?<=['"])({_LETTER}/{_LETTER})(?=['"])|(?<![^\s,'"])(-{_LETTER}+|{_LETTER}+-)(?![^\s,'"])"""
)
_DECORATION = re.compile(r"""^[ \t|:+-]*-[ \t|:+-]*$|[\[("'`‘’“”\u200b-\u200f\u2060\ufeff]""", re.MULTILINE)  # noqa: RUF001
_FENCE = re.compile(r"\A\s*```[a-z]*[ \t]*[\r\n](?=.*```)", re.DOTALL)  # Markdown's, with its language
_ROW_BREAK = re.compile(r"[\r\n/;\])]")
_GAP = re.compile(r"[\s,|]+")
_SIZE = re.compile(r"""[\s\ufeff"]*([0-9]{1,9})(?:[ \t,;x×"]+([0-9]{1,9}))?[\s,;"]+""", re.IGNORECASE)
_STAND_INS = 0xF0000  # while rows are found, one private-use character stands for each marked tile


def parse_tiles(board: str | Iterable[Any], qu: bool = False, one_row: bool = False) -> Tiles:
    """Rows of tiles, from a list of rows, or from text, which may start with its size, as in `4 4` or `1x6`.

    With `qu`, an unmarked QU may be one tile. Tiles that are not cut into rows make a square, or `one_row`.
    """
    if not isinstance(board, str):
        rows = _listed(board)
        if all(not isinstance(row, str) and len(row) > 1 and all(map(is_tile, row)) for row in rows):
            is_flat = len(rows) == 1 and not one_row and math.sqrt(len(rows[0])).is_integer()
            return as_tiles(_square(rows[0]) if is_flat else rows)
        board = "\n".join("".join(row) for row in rows)
    if len(board) > _MAX_TEXT:
        raise InputError("This board is too large.", f"The limit is {MAX_CELLS} cells.")
    text = _FENCE.sub("", unicodedata.normalize("NFKC", board))
    try:
        return _read(text, one_row)
    except InputError:
        if not (qu and "QU" in text.upper()):
            raise
    return _read(re.sub("qu", "Q", text, flags=re.IGNORECASE), one_row)


def dotted_tiles(board: Any, language: Language) -> Any:
    """Typed tiles as `Language.dotted` gives them, since the parser knows no language."""
    if isinstance(board, list | tuple) and "İ" in language.alphabet:
        return [dotted_tiles(part, language) for part in board]
    return language.dotted(board) if isinstance(board, str) else board


def as_tiles(rows: Iterable[Iterable[str]]) -> Tiles:
    """These rows with each tile in upper case, if they are a rectangle of tiles and holes."""
    listed = _listed(rows)
    if (cells := sum(map(len, listed))) > MAX_CELLS:
        raise InputError(f"This board is too large: it has {cells:,} cells.", f"The limit is {MAX_CELLS}.")
    tiles = tuple(tuple(map(parse_tile, row)) for row in listed)
    if all(tile == HOLE for row in tiles for tile in row):
        raise InputError("The board has no letters.", _EXAMPLE)
    widths = Counter(map(len, tiles))
    width = max(widths, key=lambda width: (widths[width], width == len(tiles)))
    for number, row in enumerate(tiles, 1):
        if len(row) != width:
            text = "".join(map(typed, row))
            raise InputError(
                f"The rows have {width} cells, but row {number} ({text}) has {len(row)}.",
                "Type a QU tile as (QU), or turn on the QU option." if "QU" in text else "Use . for a hole.",
            )
    return tiles


def parse_shape(shape: str, named: Mapping[str, str]) -> Tiles:
    """Rows of As, from one of these names, a size such as "3x5", or rows of # with . for a hole."""
    text = shape.strip().lower() if isinstance(shape, str) else ""
    text = named.get(text, text).lower()
    if size := re.fullmatch(r"([0-9]{1,9}) *[x×] *([0-9]{1,9})", text):
        height, width = map(int, size.groups())
        if height * width > MAX_CELLS:
            raise InputError(f"A {text} board is too large.", f"The limit is {MAX_CELLS} cells.")
        if height and width:
            return (("A",) * width,) * height
    if "#" in text and not re.search(r"\w", text):
        return parse_tiles(text.replace("#", "A"))
    choices = "".join(f"{name}, " for name in named)
    raise InputError(
        f"{shape!r} is not a shape.", f"Choose {choices}a size such as 3x5, or rows such as '.#. ### .#.'."
    )


def size_prefix(tiles: Tiles) -> str:
    """What must be typed before a single row or column, which would otherwise be taken for a square."""
    height, width = len(tiles), len(tiles[0])
    return f"{height}x{width} " if min(height, width) == 1 < max(height, width) else ""


def parse_values(text: str, height: int, width: int) -> dict[CellLike, int | None]:
    """Values by cell, from `A1=3 B2=5`, or from one for each cell in reading order, with . for none."""
    items = _runs(_DECORATION.sub("", re.sub(r"\s*=\s*", "=", text)))
    way_out = "Give a number or . for each cell, as in '3 1 / 1 .', or some by cell, as in 'A1=3 B2=5'."
    by_cell = all("=" in item for item in items)
    pattern = (r"\w+=" if by_cell else "") + r"([0-9]{1,9}|\.|None|null)"
    if wrong := next((item for item in items if not re.fullmatch(pattern, item)), None):
        raise InputError(f"{wrong!r} is not a tile's value.", way_out)
    if not by_cell and len(items) != height * width:
        raise InputError(
            f"The board has {height * width} cells, but {counted(len(items), 'value')}.", way_out
        )
    parts = (item.rpartition("=") for item in items)
    return {
        name or divmod(place, width): int(number) if number.isdigit() else None
        for place, (name, _, number) in enumerate(parts)
    }


def _listed(board: Any) -> list[Any]:
    try:
        rows = [row if isinstance(row, str) else list(row) for row in board]
        if all(isinstance(tile, str) for row in rows for tile in row):
            return rows
    except TypeError:
        pass
    raise InputError(f"A board is text or a list of rows, not {type(board).__name__}.", _EXAMPLE)


def _read(text: str, one_row: bool) -> Tiles:
    marked: dict[str, str] = {}
    size = _SIZE.match(text)
    text = text[size.end() :] if size else text

    def stand_in(match: re.Match[str]) -> str:
        character = chr(_STAND_INS + len(marked))
        marked[character] = match[match.lastindex or 0]
        return character

    if size or not _parentheses_hold_rows(text):
        text = _IN_PARENTHESES.sub(stand_in, text)
    text = _DECORATION.sub("", _SET_APART.sub(stand_in, text))
    for character in "".join(_runs(text)):
        if not (character.isalpha() or character == HOLE or character in marked):
            raise InputError(f"A board can't hold {character!r}.", _EXAMPLE)

    def checked(rows: Sequence[Sequence[str]]) -> Tiles:
        rows = _square(rows[0]) if len(rows) == 1 and not (size or one_row) else rows
        return as_tiles([marked.get(tile, tile) for tile in row] for row in rows)

    if size:
        return checked(_of_size(text, int(size[1]), int(size[2] or size[1])))
    likeliest, *others = _layouts(text)
    try:
        return checked(likeliest)
    except InputError:
        for rows in others:
            with suppress(InputError):
                return checked(rows)
        raise


def _parentheses_hold_rows(text: str) -> bool:
    """As they do in `(dtio) (fors)`. In `(qu)(ee) (ns)(th)` and `(qu) (ee) (ns) (th)` they hold tiles."""
    outside, groups = re.split(r"\([^()]*\)", text), re.findall(r"\(([^()]*)\)", text)
    are_in_rows = len({bool(gap) for gap in outside[1:-1]}) > 1
    are_short = len(groups) > 3 and all(len(group) < 3 or re.search("[/-]", group) for group in groups)
    return not (re.search(rf"{_LETTER}|\.", "".join(outside)) or are_in_rows or are_short)


def _of_size(text: str, height: int, width: int) -> Sequence[Sequence[str]]:
    """The rows of a board whose size is given. Only if they are on one line does the size cut them."""
    if height * width > MAX_CELLS:
        raise InputError(f"A {height}x{width} board is too large.", f"The limit is {MAX_CELLS} cells.")
    lines = _lines(text)
    if len(lines) == 1 and height > 1:
        runs = lines[0]
        are_spaced = max(map(len, runs)) <= 2 and len("".join(runs)) < 1.5 * len(runs)  # as in `Qu a b`
        tiles = runs if are_spaced or len(runs) == height * width else "".join(runs)
        lines = [list(tiles[start : start + width]) for start in range(0, len(tiles), width or 1)]
        if width > 1 and list(map(len, runs)) == [height] * width:  # rows, with the size the wrong way round
            lines = [[run] for run in runs]
    rows = [line if len(line) == width else "".join(line) for line in lines]
    said, way_out = f"The size is {height}x{width}", "A size gives the rows first, and then the columns."
    if len(rows) != height:
        raise InputError(f"{said}, but the board has {counted(len(rows), 'row')}.", way_out)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(f"{said}, but row {number} has {counted(len(row), 'letter')}.", way_out)
    return rows


def _layouts(text: str) -> Iterator[Sequence[Sequence[str]]]:
    """The ways to cut text into rows of tiles, the likeliest first."""
    runs, lines = _runs(text), _lines(text)
    singles = sum(len(run) == 1 or run == "Qu" for run in runs)
    if singles < max(len(runs) / 2, 2):
        if len(lines) > 1 and min(map(len, lines)) > 1 and max(map(len, runs)) <= 2:
            raise InputError(
                "These pairs of letters could be tiles, or rows.",
                f"For tiles, start with the size: {len(lines)}x{len(lines[0])}. For rows, give each a line.",
            )
        yield runs or [""]
        return
    # The cells are written apart, so a run such as Qu is one tile, unless it is a row by itself.
    rows = _spaced_rows(text, runs)
    yield [row[0] if len(row) == 1 else row for row in rows]
    if singles > len(runs) / 2:
        yield ["".join(row) for row in rows]


def _spaced_rows(text: str, runs: list[str]) -> list[list[str]]:
    """The widest kind of gap is the one between rows."""
    for between_rows in (_ROW_BREAK, r",", r"\|", r"\t|\s{2,}", r"\s"):
        parts = [cells for part in re.split(between_rows, text) if (cells := _runs(part))]
        if 1 < len(parts) < len(runs) and not _splits_cells(parts):
            return parts
    return [runs]


def _splits_cells(parts: list[list[str]]) -> bool:
    """Whether a gap lies between cells, as the commas do in `a,b c,d`, which leaves a and d alone."""
    return len(parts) > 2 and len(parts[0]) == len(parts[-1]) == 1


def _lines(text: str) -> list[list[str]]:
    return [runs for line in _ROW_BREAK.split(text) if (runs := _runs(line))]


def _runs(text: str) -> list[str]:
    return _GAP.sub(" ", _ROW_BREAK.sub(" ", text)).split()


def _square(tiles: Sequence[str]) -> list[Sequence[str]]:
    side = math.isqrt(len(tiles))
    if len(tiles) > MAX_CELLS or not tiles:
        return [tiles]
    if side * side != len(tiles):
        raise InputError(
            f"{len(tiles)} letters don't make a square board.",
            f"Give 16 or 25, or put a space between rows. For one row, start with its size: 1x{len(tiles)}.",
        )
    return [tiles[start : start + side] for start in range(0, len(tiles), side)]
