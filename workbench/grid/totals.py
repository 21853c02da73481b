"""What many boards are worth, on every core."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_letters
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.errors import InputError
from workbench.grid import HOLE, Grid, parse_rows
from workbench.grid.board import BoardLike, as_board
from workbench.grid.finder import Codes, Finder, encode
from workbench.grid.scoring import MIN_LENGTH
from workbench.kernels import Progress, in_chunks, progress_bar
from workbench.lexicon import LexiconLike, as_lexicon

CHUNK = 4096  # boards: some tens of milliseconds, so that Stop is prompt

_TILES = (ascii_letters + HOLE).encode()
_NOT_TILES = bytes(set(range(256)) - set(_TILES))
_TO_LAYOUT = bytes.maketrans(_TILES, b"A" * len(_TILES))

_Places = list[int] | slice
_Batch = tuple[_Places, Codes]
"""Some boards' places in their chunk, and their tiles."""


def total_scores(
    boards: Iterable[BoardLike] | NDArray[Any],
    lexicon: LexiconLike = None,
    *,
    qu: bool = False,
    min_length: int = MIN_LENGTH,
    common: bool = False,
    progress: Progress | bool = True,
) -> NDArray[np.int64]:
    """The points of all the words on each board. Give texts, boards, or an array with a board in each row."""
    if isinstance(boards, str | Grid) or not np.iterable(boards):
        raise InputError("total_scores takes a list of boards. For one board, use solve(board).total.")
    given = boards if isinstance(boards, list | tuple | np.ndarray) else list(boards)
    words = as_lexicon(lexicon, "wordhunt", common)
    finder = Finder(words, qu, min_length)
    totals = np.empty(len(given), np.int64)

    def score(chunk: slice) -> None:
        part, left = given[chunk], np.ones(chunk.stop - chunk.start, bool)
        for places, codes in _in_bulk(part):
            totals[chunk][places], left[places] = finder.totals(codes), False
        for places, codes, has_qu in _one_by_one(part, np.flatnonzero(left).tolist(), chunk.start, qu):
            totals[chunk][places] = Finder(words, has_qu, min_length).totals(codes)

    with progress_bar("boards", progress) as advance:
        in_chunks(score, len(given), CHUNK, advance)
    return totals


def _in_bulk(boards: Any) -> Iterator[_Batch]:
    """Those of the boards that can be converted many at a time."""
    if not isinstance(boards, np.ndarray):
        return _from_texts(boards)
    if boards.ndim == 1:
        return _from_texts(boards.tolist())
    return _from_letters(boards)


def _from_texts(texts: Sequence[Any]) -> Iterator[_Batch]:
    """Texts that differ only in their letters have the same rows, so the parser sees each layout once."""
    try:
        joined = "\0".join(texts).encode("ascii", "replace")
    except TypeError:
        return
    if joined.count(0) != len(texts) - 1:
        return
    layouts = joined.translate(_TO_LAYOUT)
    first = layouts[: len(texts[0])]
    if layouts == b"\0".join([first] * len(texts)):
        yield from _checked(slice(None), joined, first)
        return
    groups = defaultdict(list)
    for place, layout in enumerate(layouts.split(b"\0")):
        groups[layout].append(place)
    each = joined.split(b"\0")
    for layout, places in groups.items():
        yield from _checked(places, b"".join(map(each.__getitem__, places)), layout)


def _from_letters(letters: NDArray[Any]) -> Iterator[_Batch]:
    """From an array by board and cell, or by board, row and column."""
    if letters.dtype in (np.dtype("U1"), np.dtype("S1")) and letters.ndim <= 3:
        codes = np.ascontiguousarray(letters).view(f"u{letters.itemsize}").clip(max=255).astype(np.uint8)
        if not (text := codes.tobytes()).translate(None, _TILES):
            layout = b" ".join([b"A" * letters.shape[-1]] * (letters.shape[1] if letters.ndim == 3 else 1))
            yield from _checked(slice(None), text, layout)


def _checked(places: _Places, text: bytes, layout: bytes) -> Iterator[_Batch]:
    """The boards in a text, unless something in them needs the parser's own message."""
    try:
        rows = parse_rows(layout.decode())
    except InputError:
        return
    tiles = text.translate(None, _NOT_TILES).upper()
    codes = np.frombuffer(tiles, np.uint8).reshape(-1, len(rows), len(rows[0]))
    if ord(HOLE) not in tiles or (codes != ord(HOLE)).any(axis=(1, 2)).all():
        yield places, codes


def _one_by_one(
    boards: Any, places: list[int], before: int, qu: bool
) -> Iterator[tuple[list[int], Codes, bool]]:
    groups: dict[tuple[int, int, bool], dict[int, Codes]] = defaultdict(dict)
    for place in places:
        given = boards[place]
        try:
            board = as_board(given.astype(str) if isinstance(given, np.ndarray) else given, qu)
        except (InputError, UnicodeError) as error:
            raise InputError(f"boards[{before + place}]: {error}") from None
        groups[board.height, board.width, board.qu][place] = encode(board)
    for (_, _, has_qu), codes in groups.items():
        yield list(codes), np.stack(list(codes.values())), has_qu
