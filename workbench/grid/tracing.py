"""All the paths of given words. A solver gives only the best one."""

from collections.abc import Iterable, Iterator
from itertools import islice

from workbench.grid import Board, Cell, Path
from workbench.grid.tile import faces, only_first, only_last

_MOST_STEPS = 5000  # for one word: a board of one letter has too many paths to try them all


def paths_of(words: Iterable[str], board: Board) -> dict[str, list[Path]]:
    """Each word's paths, which are none if it isn't on the board."""
    tiles = {cell: board.tile(cell) for cell in board.cells}
    letters = {cell: faces(tile) for cell, tile in tiles.items()}

    def steps(rest: str, path: Path, cells: Iterable[Cell]) -> Iterator[Path]:
        """Each finished path, and an empty one for each step on the way."""
        for cell in cells:
            for face in letters[cell]:
                if not rest.startswith(face) or cell in path or (path and only_first(tiles[cell])):
                    continue
                yield (*path, cell) if face == rest else ()
                if face != rest and not only_last(tiles[cell]):
                    yield from steps(rest[len(face) :], (*path, cell), board.neighbours[cell])

    return {word: list(filter(None, islice(steps(word, (), board.cells), _MOST_STEPS))) for word in words}
