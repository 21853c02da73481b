"""What is read on a set's tiles: by `read_board` as it is now, or by one reader alone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from workbench.grid import HOLE, Cell
from workbench.grid.marks import BONUSES, MARKS
from workbench.training.labels import Marks
from workbench.training.tile import Tile, as_letter
from workbench.vision import Lattice, Reader
from workbench.vision.appearances import Shape, shipped_games, size_of
from workbench.vision.lessons import Lessons, settled
from workbench.vision.naming import NamedTile
from workbench.vision.printed.grid import read_marked_grid
from workbench.vision.profiles import saved_profiles
from workbench.vision.questions import NO_LETTER, QUESTIONS, RIM, TILE_PITCH, TILE_SIZE, slot_answer
from workbench.vision.reader import Answers, own_reader_path

_TILES_AT_ONCE = 2_000


class Suggestion(NamedTuple):
    """What a reader makes of one tile.

    Attributes:
        letter: The likeliest letter.
        marks: The likeliest marks, or None in a game that has none, or if they can't be seen.
        confidence: The probability of the least certain of these.
        runner_up: The next likeliest letter, if there is one.
        label_chance: The probability of the tile's own label, if it has one.
    """

    letter: str
    marks: Marks | None
    confidence: float
    runner_up: str = ""
    label_chance: float = 0.0


def suggestions(tiles: Sequence[Tile], reader: Reader | None = None) -> list[Suggestion]:
    """A reader's own answers; with none, what `read_board` gives now for each tile."""
    if reader:
        return [
            each for part in _parts(tiles) for each in _by_reader(part, reader.ask(t.pixels for t in part))
        ]
    by_game = defaultdict(list)
    found: dict[Tile, Suggestion] = {}
    for tile in tiles:
        by_game[tile.game].append(tile)
    for game, own in by_game.items():
        found.update(zip(own, as_read(own, *in_use(game)), strict=True))
    return [found[tile] for tile in tiles]


def in_use(game: str | None) -> tuple[Reader | None, Lessons | None]:
    """The reader that the user chose for a game, if any, and what it has shown that it knows."""
    if game is None or not own_reader_path(game).exists():
        return None, None
    profile = saved_profiles().get(game)
    return Reader.for_game(game), profile.lessons if profile else None


def as_read(tiles: Sequence[Tile], reader: Reader | None, lessons: Lessons | None) -> list[Suggestion]:
    """What `read_board` gives for these tiles if their game has this reader of the user's, or none."""
    # A shipped game's own reader takes the shipped one's place, and any other's only mends what was read.
    firsts = first_readings(t for t in tiles if t.game not in shipped_games() or (t.read and not reader))
    if reader:
        for part in _parts([tile for tile in firsts if not _is_die(tile)]):
            mended = settled([firsts[tile] for tile in part], reader.ask(t.pixels for t in part), lessons)
            firsts.update(zip(part, mended, strict=True))
    rest = [tile for tile in tiles if tile not in firsts]
    alone = dict(zip(rest, suggestions(rest, reader or Reader.shipped()), strict=True))
    return [_as_suggestion(tile, firsts[tile]) if tile in firsts else alone[tile] for tile in tiles]


def first_readings(tiles: Iterable[Tile]) -> dict[Tile, NamedTile]:
    """What is read with no teaching, on each of these tiles that has a board."""
    found, unread = {}, defaultdict(list)
    for tile in tiles:
        if tile.read:
            found[tile] = tile.read
        elif tile.profile and tile.cell:
            unread[tile.board, tile.profile.shape].append((tile.cell, tile))
    for (_, shape), board in unread.items():
        named = _read_crops(shape, frozenset((cell, tile.pixels.tobytes()) for cell, tile in board))
        found |= {tile: as_letter(named.get(cell)) for cell, tile in board}
    return found


@lru_cache(maxsize=256)
def _read_crops(shape: Shape, crops: frozenset[tuple[Cell, bytes]]) -> dict[Cell, NamedTile]:
    """Version 0.1 kept no reading with its tiles, so their board is put together again and read."""
    cells = {cell for cell, _ in crops}
    rows, columns = np.maximum(size_of(shape), np.max(list(cells), axis=0) + 1).tolist()
    picture = np.zeros((TILE_PITCH * rows + 2 * RIM, TILE_PITCH * columns + 2 * RIM, 3), np.uint8)
    for (row, column), content in sorted(crops):
        crop = np.frombuffer(content, np.uint8).reshape(TILE_SIZE, TILE_SIZE, 3)
        picture[TILE_PITCH * row :, TILE_PITCH * column :][:TILE_SIZE, :TILE_SIZE] = crop
    centre = (TILE_SIZE - 1) / 2
    homography = np.array([[TILE_PITCH, 0, centre], [0, TILE_PITCH, centre], [0, 0, 1]])
    present = ("".join("#" if (r, c) in cells else HOLE for c in range(columns)) for r in range(rows))
    return dict(read_marked_grid(picture, Lattice((rows, columns), homography), tuple(present))._named)


def _is_die(tile: Tile) -> bool:
    return bool(tile.profile and any(board.dice for board in tile.profile.examples))


def _parts(tiles: Sequence[Tile]) -> Iterator[Sequence[Tile]]:
    return (tiles[start : start + _TILES_AT_ONCE] for start in range(0, len(tiles), _TILES_AT_ONCE))


def _as_suggestion(tile: Tile, read: NamedTile) -> Suggestion:
    # A board that was put together from its crops is too small for most badges to be seen.
    are_known = tile.possible_marks and (tile.read or read.marks)
    marks = read.marks.intersection(tile.possible_marks) if are_known else None
    chance = read.confidence if read.text == tile.letter else 0.0
    return Suggestion(read.text, marks, read.confidence, next(iter(read.alternatives), ""), chance)


def _by_reader(tiles: Sequence[Tile], answers: Answers) -> Iterator[Suggestion]:
    letters = [letter for letter in answers.questions["letter"] if letter != NO_LETTER]
    chances = np.column_stack([answers.of("letter", letter) for letter in letters])
    ranks = np.argsort(-chances, axis=1, kind="stable")
    best = {question: answers.best(question) for question in answers.questions}
    sure = {question: answers.confidence(question) for question in answers.questions}
    # The shipped reader has seen only the shipped games' bonuses, so it isn't asked about another game's.
    untaught = {
        mark.slot for mark in BONUSES.values() if answers.questions[mark.slot] == QUESTIONS[mark.slot]
    }

    for index, tile in enumerate(tiles):
        is_own_game = tile.game and tile.game not in shipped_games()
        known = best.keys() - untaught if is_own_game else best.keys()
        slots = {mark: MARKS[mark].slot for mark in tile.possible_marks if MARKS[mark].slot in known}
        marks = (mark for mark, slot in slots.items() if best[slot][index] == slot_answer(slot, [mark]))
        yield Suggestion(
            letters[ranks[index, 0]],
            frozenset(marks) if tile.possible_marks else None,
            float(min(sure[question][index] for question in ("letter", *slots.values()))),
            letters[ranks[index, 1]],
            float(chances[index, letters.index(tile.letter)]) if tile.letter in letters else 0.0,
        )
