"""The likeliest covers of a board."""

import math
import re
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np

from workbench.core.errors import InputError
from workbench.core.options import check_size, check_time_limit, whole_number
from workbench.core.threads import stop_point
from workbench.core.wording import counted
from workbench.grid import HOLE, Board, BoardLike, as_board, as_rules
from workbench.grid.rules import sized
from workbench.grid.search import all_paths
from workbench.lexicon import Language, LanguageLike, LexiconLike, as_lexicon, parse_word
from workbench.strands.bits import MAX_CELLS, SHORTEST, Layout
from workbench.strands.kernel import Beam, Covers
from workbench.strands.pieces import SPANGRAM, PieceFinder, Pieces
from workbench.strands.solutions import Solution, Solutions

MAX_COUNT = MAX_CELLS // SHORTEST
MAX_LIMIT = 1000
SECONDS = 10

# How many phrases to try, and how wide the beam is. The passes go on until two give the same best cover.
_PASSES = ((1, 5_000), (1, 25_000), (4, 100_000))
_MOST_RANKED = 3 * MAX_LIMIT


def solve(
    board: BoardLike,
    lexicon: LexiconLike = None,
    *,
    count: int | None = None,
    clue: str | None = None,
    found: str | Iterable[str] = (),
    wrong: str | Iterable[str] = (),
    limit: int | None = 10,
    time_limit: float = SECONDS,
    language: LanguageLike = None,
) -> Solutions:
    """The ways to cover a board with theme words and one spangram, likeliest first.

    If there is none, the result is empty, its `best` is the best partial cover, and its `note` says so.

    Args:
        board: Typed letters, a `Board`, or a reading, which brings the count and the clue that it shows.
        lexicon: The words. The default is the shipped list with your edits, and common names and new words.
        count: How many words the answer has, with the spangram.
        clue: The puzzle's clue. In English, it favours words of like meaning.
        found: Words that the answer has, as a list or as text with commas. The lexicon need not have them.
        wrong: Words that it doesn't have.
        limit: How many covers to give at most. None gives all that can be listed, which is 1,000.
        time_limit: After so many seconds the result is the best so far. A first quick search always ends.
        language: A code such as "es", or a language's TOML file.

    Examples:
        >>> wb.strands.solve("olen owni fabl decr nimi", count=4)[0]
        <Cover: FABRIC, WOOL, LINEN, DENIM>
    """
    reading: Any = board if hasattr(board, "clue") else None
    count = reading.count if reading and count is None else count
    count = None if count is None else whole_number("count", count, 1, MAX_COUNT)
    clue = str((reading.clue if reading and clue is None else clue) or "")
    limit = MAX_LIMIT if limit is None else check_size("limit", limit, MAX_LIMIT)
    time_limit = check_time_limit(time_limit)
    lexicon = as_lexicon(lexicon, "strands", language=language)
    board = as_puzzle(board, lexicon.language)
    found, wrong = (_typed_words(words, board, lexicon.language) for words in (found, wrong))
    if both := [word for word in found if word in wrong]:
        raise InputError(f"{both[0]} is given both as found and as wrong.", "Take it out of one of them.")
    if short := [word for word in found if len(word) < SHORTEST]:
        raise InputError(f"{short[0]} has under {SHORTEST} letters, so it is no theme word.")
    if len(found) > MAX_COUNT:
        raise InputError(f"{len(found)} found words are more than a board holds.", "Give theme words alone.")

    search = _Search(board, PieceFinder(board, lexicon, found, wrong), count, clue)
    deadline, covers, late = time.monotonic() + time_limit, list[Solution](), ""
    try:
        for number, (effort, width) in enumerate(_PASSES):
            before = covers[:1]
            covers = search.covers(effort, width, limit, _stop_at(deadline if number else math.inf)) or covers
            if covers and (search.saw_all or covers[:1] == before):
                break
    except TimeoutError:
        late = "The time limit ended the search, so this is the best so far."
    best, *others = covers or [search.partial_cover()]
    return Solutions(replace(best, found=tuple(found), note=f"{best.note} {late}".strip()), tuple(others))


def as_puzzle(board: BoardLike, language: Language) -> Board:
    """A board as Strands has it: a letter in each cell, and no marks."""
    board = as_board(sized(board, as_rules("strands")))
    if (size := board.height * board.width) > MAX_CELLS:
        raise InputError(f"A board of {size} cells is too large for Strands: the limit is {MAX_CELLS}.")
    tiles = [[tile if tile == HOLE else language.fold(tile) for tile in row] for row in board.tiles]
    for cell in board.cells:
        if len(tile := tiles[cell.row][cell.column]) > 1 or not language.is_word(tile):
            raise InputError(
                f"{cell} has {board[cell]}, but each tile must be one letter of {language.name}."
            )
    return Board(tuple(map(tuple, tiles)))


def _typed_words(words: str | Iterable[str], board: Board, language: Language) -> list[str]:
    """Each once, folded. Spaces part words too, unless those words together could be the spangram."""
    texts = list(words) if isinstance(words, Iterable) and not isinstance(words, str) else [words]
    if not all(isinstance(text, str) for text in texts):
        raise InputError(f"Words are text, not {words!r:.40}.", "Give them as in 'cats, dogs'.")
    typed = []
    for entry in re.split(r"[,;\n]", re.sub("['’.-]", "", ",".join(texts))):
        parts = [parse_word(part, language) for part in entry.split()]
        if parts[1:] and _spans(phrase := "".join(parts), board):
            if min(map(len, parts)) >= SHORTEST:
                cause = f"{' '.join(parts)} could be the spangram, or {len(parts)} theme words."
                raise InputError(cause, f"Write {phrase}, or put commas between them.")
            parts = [phrase]
        typed += parts
    return list(dict.fromkeys(typed))


def _spans(letters: str, board: Board) -> bool:
    paths = all_paths([letters], board)[letters]
    sets = [sum(1 << row * board.width + column for row, column in path) for path in paths]
    return bool(Layout(board).spans(np.array(sets, np.uint64)).any())


def _stop_at(deadline: float) -> Callable[[], None]:
    def check() -> None:
        stop_point()
        if time.monotonic() > deadline:
            raise TimeoutError

    return check


class _Search:
    """One puzzle's search, which can be run again with more phrases or a wider beam."""

    def __init__(self, board: Board, finder: PieceFinder, count: int | None, clue: str) -> None:
        self._board, self._finder, self._count, self._clue = board, finder, count, clue
        self._beams: dict[int, Beam] = {}
        self.saw_all = False

    def covers(self, effort: int, width: int, limit: int, check_stop: Callable[[], None]) -> list[Solution]:
        check_stop()
        if effort not in self._beams:
            self._beams[effort] = self._beam(self._finder.pieces(effort))
        covers = self._beams[effort].covers(width, check_stop)
        self.saw_all = covers.are_all
        return list(islice(self._ranked(self._beams[effort].pieces, covers), limit))

    def partial_cover(self) -> Solution:
        effort, width = _PASSES[0]
        beam = self._beam(Pieces.joined(self._beams[effort].pieces, self._finder.gaps()))
        if (best := next(self._ranked(beam.pieces, beam.covers(width, stop_point)), None)) is None:
            raise InputError(
                "The found words can't all be in the answer: they share cells, or are more than the count.",
                "Give only those that the game has marked as theme words.",
            )
        lacks = {
            f"leaves {counted(len(best.uncovered), 'cell')}": best.uncovered,
            "has no spangram": not any(strand.is_spangram for strand in best),
            f"has {counted(len(best), 'word')}, not {self._count}": self._count not in (None, len(best)),
        }
        if shortfall := " and ".join(filter(lacks.get, lacks)):
            return replace(
                best, is_whole=False, note=f"No cover was found. The best partial one {shortfall}."
            )
        return best

    def _beam(self, pieces: Pieces) -> Beam:
        return Beam(self._finder.layout, pieces, self._finder.needed, self._count)

    def _ranked(self, pieces: Pieces, covers: Covers) -> Iterator[Solution]:
        """The cheapest covers, now by how well their words go together too. Each set of words comes once."""
        finder, cheapest = self._finder, covers.costs.argsort(kind="stable")[:_MOST_RANKED]
        chosen = covers.pieces[cheapest]
        words, is_spangram = finder.words_of(pieces.parts[chosen]), pieces.covers[chosen] & SPANGRAM > 0
        words[chosen < 0] = -1
        spangrams = np.where(is_spangram[..., None], words, -1).max(axis=1, initial=-1)
        themes = np.where(is_spangram, -1, words[..., 0])
        costs = covers.costs[cheapest] + finder.vocabulary.cover_costs(spangrams, themes, self._clue)
        seen = set()
        for place in costs.argsort(kind="stable"):
            used = words[place, :, 0] >= 0
            strands = map(finder.strand, pieces.parts[chosen[place, used]], is_spangram[place, used].tolist())
            in_order = sorted(strands, key=lambda strand: (not strand.is_spangram, min(strand.path)))
            cover = Solution(self._board, tuple(in_order))
            if (distinct := frozenset(cover.words)) not in seen:
                seen.add(distinct)
                yield cover
