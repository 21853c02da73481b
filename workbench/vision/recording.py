"""The boards that a recording shows, each from the frames that show it best."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from workbench.core.errors import NoBoardError
from workbench.grid import Cell
from workbench.vision.findings import StartScreenError
from workbench.vision.naming import DOUBTFUL, SURE, NamedTile
from workbench.vision.questions import Pixels
from workbench.vision.reading import Reading

_MAX_FRAMES = 7  # of one board; two are enough if they agree and leave no doubt
_MIN_FRAMES = 7  # of a recording, spread over all of it, to look for other rounds in
_SAME_LETTER = 0.9  # the least correlation between two pictures of one tile


def merge_frames(frames: Iterable[Pixels], read: Callable[[Pixels], Reading]) -> Reading:
    """The board that the frames show best. A tile that is hidden in one frame is taken from the others.

    The boards of other rounds are its `others`. A still picture is a recording of one frame.
    """
    boards: list[list[Reading]] = []
    refusals = []
    for count, frame in enumerate(frames, 1):
        settled = [each[0] for each in boards if _is_settled(each)]
        if _may_be_another_round(frame, settled):
            try:
                _add(read(frame), boards)
            except NoBoardError as error:
                refusals.append(error)
        if count >= _MIN_FRAMES and boards and all(map(_is_settled, boards)):
            break
    if not boards:
        raise max(refusals, key=lambda error: isinstance(error, StartScreenError))
    if len(boards) == len(boards[0]) == 1:
        return boards[0][0]
    best, *others = map(_merged, sorted(boards, key=_standing, reverse=True))
    # A board with many doubts was caught sliding in.
    others = [other for other in others if len(other.unsure) <= len(other.board.cells) / 4]
    notes = [f"The recording shows {1 + len(others)} boards, and this is one of them."] if others else []
    return replace(best, others=(*best.others, *others), notes=(*best.notes, *notes))


def _standing(readings: list[Reading]) -> tuple[bool, bool, int]:
    """A clear board needs fewer frames than a doubtful one, so their number counts last."""
    return _is_settled(readings), not _merged(readings).unsure, len(readings)


def _add(reading: Reading, boards: list[list[Reading]]) -> None:
    if not (same := next((each for each in boards if _is_same(each[0], reading)), [])):
        boards.append(same)
    same.append(reading)


def _is_settled(readings: list[Reading]) -> bool:
    """Whether more frames of this board would add nothing."""
    clear = [each.board for each in readings if not each.unsure]
    return len(readings) >= _MAX_FRAMES or len(set(clear)) < len(clear)


def _may_be_another_round(frame: Pixels, known: list[Reading]) -> bool:
    """Whether no known board's letters are in their place in a frame."""
    for reading in known:
        tiles = np.array([list(reading.tiles.values()), reading.lattice.cut(frame, reading.board.cells)])
        letters = tiles[:, :, 12:-12, 12:-12].mean(axis=4).reshape(2, tiles.shape[1], -1)
        letters -= letters.mean(axis=2, keepdims=True)
        letters /= np.linalg.norm(letters, axis=2, keepdims=True) + 1
        if np.median(letters.prod(axis=0).sum(axis=1)) > _SAME_LETTER:
            return False
    return True


def _is_same(one: Reading, other: Reading) -> bool:
    """Whether two frames show one board, though a few of its tiles may be misread."""
    if (one.game, one.lattice.shape) != (other.game, other.lattice.shape):
        return False
    sure = set(one.board.cells).intersection(other.board.cells).difference(one.unsure, other.unsure)
    return sum(one.board[cell] != other.board[cell] for cell in sure) <= len(sure) / 8


def _merged(readings: list[Reading]) -> Reading:
    """The clearest frame, with each tile as the frames vote. One that clear frames differ on is flagged."""
    best = max(readings, key=lambda reading: (-len(reading.unsure), sum(reading.confidence.values())))

    def agreed(cell: Cell) -> NamedTile:
        tiles = [reading._named[cell] for reading in readings if cell in reading._named]
        votes: Counter[tuple[str, frozenset[str]]] = Counter()
        for tile in tiles:
            votes[tile.text, tile.marks] += round(100 * tile.confidence**2)
        winner = max(tiles, key=lambda tile: (votes[tile.text, tile.marks], tile.confidence))
        sure = {(tile.text, tile.marks) for tile in tiles if tile.confidence >= SURE}
        if not (rivals := sure - {(winner.text, winner.marks)}):
            return winner
        letters = sorted({text for text, _ in rivals} - {winner.text})
        return winner._replace(confidence=DOUBTFUL, alternatives=tuple(letters))

    return replace(best, _named={cell: agreed(cell) for cell in best._named})
