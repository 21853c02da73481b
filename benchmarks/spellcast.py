"""SpellCast: the solver's time at each number of swaps, and the adviser against two baselines.

python benchmarks/spellcast.py [--full]      --full plays 1,000 games with each strategy, not 250
"""

import os
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial
from random import Random

from workbench import Lexicon, spellcast
from workbench.lexicon.shipped import english
from workbench.spellcast import Board, dealing
from workbench.ui.table import Table

REPEATS = 3


def dealt(seed: int) -> Board:
    """A board as in rounds 2 to 5."""
    chance = Random(seed)
    return dealing.move_2x(dealing.deal(chance), chance)


def crowded(seed: int) -> Board:
    """A board as in adventure mode: six letter bonuses and three frozen tiles."""
    board = dealt(seed)
    cells = Random(seed).sample(board.cells, 9)
    return board.with_marks(dl=frozenset(cells[:3]), tl=frozenset(cells[3:6]), frozen=frozenset(cells[6:]))


def milliseconds(work: Callable[[], object]) -> float:
    """The least of a few runs, so that the worst case is a hard board and not a busy machine."""
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return min(times)


def timed(name: str, work: Callable[[Board], object], boards: list[Board]) -> tuple[object, ...]:
    times = [milliseconds(partial(work, board)) for board in boards]
    return name, len(boards), statistics.median(times), max(times)


def speed(lexicon: Lexicon) -> None:
    rows = []
    for kind, count in ((dealt, 500), (crowded, 100)):
        boards = [kind(seed) for seed in range(count)]
        for swaps in range(4):
            solve = partial(spellcast.solve, lexicon=lexicon, swaps=swaps, limit=10)
            rows.append(timed(f"top ten, {kind.__name__} boards, swaps={swaps}", solve, boards))
    advise = partial(spellcast.advise, lexicon=lexicon, round=3, gems=10)
    rows.append(timed("advice, round 3, 10 gems", advise, [dealt(seed) for seed in range(50)]))
    print(Table(["work", "boards", "median ms", "worst ms"], rows).to_text())


def first_answers() -> None:
    """In wall time, from the start of Python. The second answer compiles the kernel."""
    code = f"from workbench import spellcast\nfor _ in 1, 2: print(spellcast.solve('{dealt(0)}'))"
    with tempfile.TemporaryDirectory() as cache:
        start, environment = time.perf_counter(), os.environ | {"XDG_CACHE_HOME": cache}
        with subprocess.Popen(
            [sys.executable, "-uc", code], env=environment, stdout=subprocess.PIPE
        ) as process:
            first, second = (time.perf_counter() - start for _ in process.stdout)
    print(f"\nWith an empty cache, answers come after {first:.1f} s and {second:.1f} s.")


def interrupt() -> None:
    """The B is at a dead end, so the search tries the paths among 49 As without end."""
    board = Board(("A" * 8,) * 6 + ("A.......", "B......."))
    threading.Timer(2, signal.raise_signal, [signal.SIGINT]).start()
    start = time.perf_counter()
    try:
        spellcast.solve(board, ["A" * 40 + "BAA"])
    except KeyboardInterrupt:
        print(f"Ctrl+C ends an endless search after {1000 * (time.perf_counter() - start - 2):.0f} ms.")


def strength(lexicon: Lexicon, games: int) -> None:
    results = spellcast.tournament(lexicon=lexicon, games=games)
    rows = []
    for name in results:
        lead, mean = results.lead("adviser", name), results.mean(name)
        share = f"{lead.mean / mean.mean:.1%} ± {lead.margin / mean.mean:.1%}"
        won = f"{(results.scores('adviser') > results.scores(name)).mean():.1%}"
        rows.append((name, mean, *(("", "", "") if name == "adviser" else (lead, share, won))))
    print(f"\n{games:,} games each, on seeds from 0, with 95% confidence intervals")
    print(
        Table(
            ["strategy", "final score", "adviser's lead", "as a share", "seeds on which it leads"], rows
        ).to_text()
    )
    print(f"The adviser expects {spellcast.gem_values().to_come(1, 3):.1f}.")


if __name__ == "__main__":
    shipped = Lexicon(english()[0])
    print(f"{len(shipped):,} words")
    speed(shipped)
    first_answers()
    interrupt()
    strength(shipped, 1000 if "--full" in sys.argv else 250)
