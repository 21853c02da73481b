"""What many boards are worth, on every core."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.core.chunks import Progress, in_chunks, progress_bar
from workbench.core.errors import InputError
from workbench.grid.board import Board, BoardLike, as_board
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.scorer import Scorer
from workbench.grid.rules import Rules, RulesLike, rules_and_words
from workbench.grid.tile import HOLE
from workbench.lexicon import LanguageLike, LexiconLike

CHUNK = 4096  # boards: some tens of milliseconds, so that Stop is prompt

_Part = tuple[list[int] | slice, Batch]
"""Some boards' places in their chunk, and the boards."""


def total_scores(
    boards: Iterable[BoardLike] | NDArray[Any],
    lexicon: LexiconLike = None,
    *,
    rules: RulesLike = None,
    language: LanguageLike = None,
    min_length: int | None = None,
    common: bool = False,
    progress: Progress | bool = True,
) -> NDArray[np.int64]:
    """The points of all the words on each board, on every core.

    Args:
        boards: Texts, boards, or an array of letters shaped `(n, cells)` or `(n, rows, columns)`.
        rules: As for `solve`. The default is the first board's, or if it has none and any board has
            bonuses or values, rules that count them.
        progress: True shows a bar after two seconds, and False none. A function `(done, total)` replaces the
            bar, and can stop the work by raising.

    The other arguments are those of `solve`.

    Examples:
        >>> wb.total_scores(["ca ts", "do gs"], ["cat", "cats", "dog"], rules="boggle").tolist()
        [2, 1]
    """
    given = as_boards(boards)
    typical = _typical(given) if rules is None else None
    setup = rules_and_words(rules, lexicon, language, board=typical, min_length=min_length, common=common)
    scorer, converter, totals = Scorer(setup), _converter(setup.rules), np.empty(len(given), np.int64)

    def score(chunk: slice) -> None:
        part, left = given[chunk], np.ones(chunk.stop - chunk.start, bool)
        for places, batch in converter.in_bulk(part):
            totals[chunk][places], left[places] = scorer.totals(batch), False
        for places, batch in _one_by_one(part, np.flatnonzero(left).tolist(), chunk.start, setup.rules):
            totals[chunk][places] = scorer.totals(batch)

    with progress_bar("boards", progress) as advance:
        in_chunks(score, len(given), CHUNK, advance)
    return totals


def as_boards(boards: Iterable[BoardLike] | NDArray[Any]) -> Sequence[BoardLike] | NDArray[Any]:
    """What a `boards` argument means."""
    if isinstance(boards, str | Board) or not np.iterable(boards):
        raise InputError("total_scores takes a list of boards.", "For one board, use solve(board).total.")
    return boards if isinstance(boards, list | tuple | np.ndarray) else list(boards)


def _typical(boards: Sequence[BoardLike] | NDArray[Any]) -> object:
    """The board whose rules apply to all. A game with bonuses may deal a board without, so one is sought."""
    first = boards[0] if len(boards) else None
    if getattr(first, "rules", None) or (isinstance(boards, np.ndarray) and boards.dtype != object):
        return first
    return next(
        (board for board in boards if isinstance(board, Board) and (board.bonuses or board.values)), first
    )


class _Converter:
    """Converts boards that have one letter on a tile many at a time, and leaves the rest to the parser.

    Texts that differ only in their letters have the same rows, so the parser sees each layout once.
    """

    def __init__(self, rules: Rules) -> None:
        letters, self._one_row = HOLE + rules.language.alphabet, rules.one_row
        self._tiles = tuple(map(rules.tile, letters))
        self._codes = {
            ord(case): code
            for code, letter in enumerate(letters)
            for case in (letter, letter.lower()[0])
            if rules.language.dotted(case).upper() == letter
        }
        # One more entry stands for every later character.
        self._table = np.full(max(self._codes) + 2, len(letters), np.uint8)
        self._table[list(self._codes)] = list(self._codes.values())

    def in_bulk(self, boards: Any) -> Iterator[_Part]:
        if not isinstance(boards, np.ndarray):
            yield from self._from_texts(boards)
        elif boards.ndim == 1:
            yield from self._from_texts(boards.tolist())
        elif boards.dtype in (np.dtype("U1"), np.dtype("S1")) and boards.ndim <= 3 and boards.size:
            codes = self._table.take(np.ascontiguousarray(boards).view(f"u{boards.itemsize}"), mode="clip")
            layout = " ".join(["A" * boards.shape[-1]] * (boards.shape[1] if boards.ndim == 3 else 1))
            yield from self._checked(slice(None), codes, layout)

    def _from_texts(self, texts: Sequence[Any]) -> Iterator[_Part]:
        try:
            characters = np.frombuffer("\0".join([*texts, ""]).encode("utf-32-le"), np.uint32)
        except (TypeError, UnicodeError):
            return
        ends = np.flatnonzero(characters == 0)
        if len(ends) != len(texts):
            return
        codes = self._table.take(characters, mode="clip")
        is_tile = codes < len(self._tiles)
        layouts = np.where(is_tile, np.uint32(ord("A")), characters)
        first = layouts[: ends[0] + 1]
        if len(layouts) == len(first) * len(texts) and (layouts.reshape(len(texts), -1) == first).all():
            codes = codes.reshape(len(texts), -1)[:, is_tile[: len(first)]]
            yield from self._checked(slice(None), codes, _text(first[:-1]))
            return
        groups = defaultdict(list)
        for place, layout in enumerate(_text(layouts[:-1]).split("\0")):
            groups[layout].append(place)
        for layout, places in groups.items():
            offsets = np.flatnonzero(is_tile[ends[places[0]] - len(layout) : ends[places[0]]]) - len(layout)
            yield from self._checked(places, codes[ends[places, None] + offsets], layout)

    def _checked(self, places: list[int] | slice, codes: NDArray[np.uint8], layout: str) -> Iterator[_Part]:
        """The boards, unless something in them needs the parser."""
        template, codes = _outline(layout, self._one_row), codes.reshape(len(codes), -1)
        # An A with no code, such as a full-width one or one among Cyrillic, passes for a tile in the layout.
        if not template or len(template.cells) != codes.shape[1] or codes.max() >= len(self._tiles):
            return
        if codes.any(axis=1).all():
            yield places, Batch(template, self._tiles, codes)


_converter = lru_cache(maxsize=8)(_Converter)


@lru_cache(maxsize=64)
def _outline(layout: str, one_row: bool) -> Board | None:
    """The board that a text of As makes, if it makes one with a single letter on each tile."""
    try:
        board = as_board(layout, one_row=one_row)
    except InputError:
        return None
    return board if all(tile == "A" for row in board.tiles for tile in row) else None


def _text(characters: NDArray[np.uint32]) -> str:
    return characters.tobytes().decode("utf-32-le")


def _one_by_one(boards: Any, places: list[int], before: int, rules: Rules) -> Iterator[_Part]:
    by_size: dict[tuple[int, int], dict[int, Board]] = defaultdict(dict)
    for place in places:
        given = boards[place]
        try:
            board = rules.board(given.astype(str) if isinstance(given, np.ndarray) else given)
        except UnicodeError:
            raise InputError(f"boards[{before + place}] is not text.", "Give an array of str.") from None
        except InputError as error:
            raise InputError(f"boards[{before + place}]: {error.cause}", error.way_out) from None
        by_size[board.height, board.width][place] = board
    for alike in by_size.values():
        yield list(alike), Batch.of(list(alike.values()))
