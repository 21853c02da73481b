"""How many steps a search takes with nothing cut. There are too many to take, so they are counted."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from workbench.core.wording import counted
from workbench.grid import Board, Path
from workbench.grid.tile import faces, only_first, only_last
from workbench.lexicon import Lexicon

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_EXACT_TILES = 16
_SAMPLED_STATES = 200_000
_MOST_SHOWN = 10**15
_MOST_PLOTTED = 1e200


class PathCounts(NamedTuple):
    by_length: list[float]
    """The paths of 1 tile, of 2 tiles, and so on."""
    exact: bool

    def __str__(self) -> str:
        total = sum(self.by_length)
        if self.exact:
            return f"{total:,.0f}"
        figure, power = f"{Decimal(total):.0e}".split("e+")
        return f"about {figure} × 10^{int(power)}"


def count_paths(board: Board) -> PathCounts:
    """Every path that the board's rules allow.

    >>> str(count_paths(wb.Board.parse("cat ser nid")))
    '10,305'
    """
    return _in_any_order(board) if board.moves == "any" else _by_states(board, board.moves)


def surely_more_steps(board: Board, lexicon: Lexicon, limit: int) -> bool:
    """Whether the pruned search takes more than so many steps on the tiles of one letter alone.

    Most steps are cut at once, and those are only counted, so this is much quicker than the search.
    """
    letters = {cell: board[cell] for cell in board.cells if len(board[cell]) == 1}
    next_letters = cache(lexicon.packed.trie.next_letters)
    waiting: list[tuple[Path, str]] = [((), "")]
    while waiting and limit >= 0:
        path, prefix = waiting.pop()
        onward = board.neighbours[path[-1]] if path else board.cells
        free, following = (
            [cell for cell in onward if cell in letters and cell not in path],
            next_letters(prefix),
        )
        waiting += [((*path, cell), prefix + letters[cell]) for cell in free if letters[cell] in following]
        limit -= len(free)
    return limit < 0


def _in_any_order(board: Board) -> PathCounts:
    """A path is some plain tiles in any order, perhaps after a prefix tile and before a suffix tile."""
    tiles = list(map(board.tile, board.cells))
    plain = [1]  # by how many tiles they have
    for ways in (len(faces(tile)) for tile in tiles if not (only_first(tile) or only_last(tile))):
        plain = [a + n * ways * b for n, (a, b) in enumerate(zip([*plain, 0], [0, *plain], strict=True))]
    counts = plain
    for ends in filter(None, (sum(map(only_first, tiles)), sum(map(only_last, tiles)))):
        counts = [a + ends * b for a, b in zip([*counts, 0], [0, *counts], strict=True)]
    return PathCounts(list(counts[1:]), sum(counts) < _MOST_SHOWN)


@lru_cache(maxsize=8)
def _by_states(board: Board, _moves: str) -> PathCounts:
    """Paths that end on the same tile and have used the same tiles go on alike, so they are counted together.

    Beyond 16 tiles even those states are too many, and a random sample of them stands for the rest. `_moves`
    is for the cache, since boards are equal whatever their rules.
    """
    tiles, number = [board.tile(cell) for cell in board.cells], {c: n for n, c in enumerate(board.cells)}
    ways = [len(faces(tile)) for tile in tiles]
    onward = [
        [
            number[near]
            for near in board.neighbours[cell]
            if not (only_last(tile) or only_first(board.tile(near)))
        ]
        for cell, tile in zip(board.cells, tiles, strict=True)
    ]
    states = {(1 << n, n): float(count) for n, count in enumerate(ways)}
    counts, exact, rng, kept = [], True, random.Random(0), _SAMPLED_STATES // len(tiles) // 4
    while states:
        counts.append(sum(states.values()))
        if len(tiles) > _EXACT_TILES and len(states) > kept:
            sample = rng.choices(list(states), list(states.values()), k=kept)
            weighed, exact = [(state, counts[-1] / kept) for state in sample], False
        else:
            weighed = list(states.items())
        states = defaultdict(float)
        for (used, last), count in weighed:
            for near in onward[last]:
                if not used >> near & 1:
                    states[used | 1 << near, near] += count * ways[near]
    return PathCounts(counts, exact)


def plot_growth(every_path: PathCounts, searches: Mapping[str, Iterable[Path]]) -> "Figure":
    """The paths tried of each length: with nothing cut, and by each of these searches."""
    from matplotlib.ticker import MaxNLocator

    from workbench.ui.plots import new_plot, series_style

    plotted = {n: float(count) for n, count in enumerate(every_path.by_length, 1) if count < _MOST_PLOTTED}
    series = {f"no pruning: {every_path} steps": plotted}
    for name, paths in searches.items():
        counts = Counter(map(len, paths))
        series[f"{name}: {counted(counts.total(), 'step')}"] = dict(sorted(counts.items()))
    figure, (panel,) = new_plot(1, 6.4, 3.4)
    for number, (label, by_length) in enumerate(series.items()):
        panel.plot(
            list(by_length), list(by_length.values()), label=label, markersize=4, **series_style(number)
        )
    panel.set(yscale="log", xlabel="tiles in the path", ylabel="paths tried (log scale)")
    panel.set_title("How the work grows")
    panel.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    panel.legend(frameon=False)
    return figure
