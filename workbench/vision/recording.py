"""The board that a recording shows, from the frames that show it best."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from workbench.core.errors import NoBoardError
from workbench.grid import Cell
from workbench.vision.findings import StartScreenError
from workbench.vision.naming import DOUBTFUL, SURE, NamedTile
from workbench.vision.questions import Pixels
from workbench.vision.reading import Reading

_MAX_FRAMES = 7  # of one board; two are enough if they agree and leave no doubt


def merge_frames(frames: Iterable[Pixels], read: Callable[[Pixels], Reading]) -> Reading:
    """The board that most frames show. A tile that is hidden in one frame is taken from the others.

    A still picture is a recording of one frame.
    """
    boards: list[list[Reading]] = []
    refusals = []
    for frame in frames:
        try:
            reading = read(frame)
        except NoBoardError as error:
            refusals.append(error)
            continue
        if not (same := next((each for each in boards if _is_same(each[0], reading)), [])):
            boards.append(same)
        same.append(reading)
        if (
            len(same) == _MAX_FRAMES
            or sum(each.board == reading.board and not each.unsure for each in same) > 1
        ):
            break
    if not boards:
        raise max(refusals, key=lambda error: isinstance(error, StartScreenError))
    if len(boards) == len(boards[0]) == 1:
        return boards[0][0]
    best, *others = map(_merged, sorted(boards, key=len, reverse=True))
    others = [other for other in others if len(other.unsure) <= 2]  # the rest were caught sliding in
    return replace(best, others=(*best.others, *others))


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
