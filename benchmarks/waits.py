"""What a user waits for: whole commands, each in a new process, with their peak memory.

python benchmarks/waits.py

It runs on Linux, where `wait4` gives the memory and `XDG_CACHE_HOME` moves the cache.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from workbench.core.storage import bundled
from workbench.ui.table import Table

BOARD = "dtio fors npat lfin"

# These run in processes of their own, since a child's peak memory starts from its parent's.
WRITE_LISTS = """
import sys, workbench
words = workbench.Lexicon.default().words
for path, endings in zip(sys.argv[1:], ([""], ["", *"ABCDEFGHI"])):
    with open(path, "w") as file:
        file.writelines(f"{word}{ending}\\n" for word in words for ending in endings)
"""
DRAW_GRID = """
import sys, pathlib, workbench
from workbench.grid.draw.board import draw_board
board = workbench.Board.parse("PERS LATG SINE TERS")
pathlib.Path(sys.argv[1]).write_bytes(draw_board(board, own_mark=False, pitch=240).to_png(1))
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: int


def new_process(folder: Path, *arguments: object, cache: str = "cache") -> Cost:
    """What Python with these arguments costs, given an empty user's folder and places for its caches."""
    environment = os.environ | {
        "WORKBENCH_HOME": f"{folder}/home",
        "XDG_CACHE_HOME": f"{folder}/{cache}",
        "PYTHONPYCACHEPREFIX": f"{folder}/bytecode",
    }
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, env=environment
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"This failed: {arguments}")
    return Cost(
        time.perf_counter() - start, usage.ru_utime + usage.ru_stime, round(usage.ru_maxrss * 1024 / 1e6)
    )


def either_or(side: int) -> str:
    """A board on which each tile is a choice of two common letters."""

    def tile(row: int, column: int) -> str:
        return f"({'EAIST'[(row + column) % 5]}/{'RNLOD'[(3 * row + column) % 5]})"

    return " ".join("".join(tile(row, column) for column in range(side)) for row in range(side))


def main(folder: Path) -> None:
    usual, tenfold, grid = folder / "usual.txt", folder / "tenfold.txt", folder / "grid.png"
    new_process(folder, "-c", WRITE_LISTS, usual, tenfold)
    new_process(folder, "-c", DRAW_GRID, grid)
    command = ("-m", "workbench")
    solve = (*command, "solve")
    survey = "import workbench; workbench.survey({}, seed=1, progress=False)".format
    jobs = {
        "a typed board": (*solve, "--grid", BOARD),
        "the same, with the words from a file": (*solve, "--grid", BOARD, "--words", usual),
        "the same, with ten times as many": (*solve, "--grid", BOARD, "--words", tenfold),
        "a Word Hunt screenshot": (*solve, bundled("data", "samples", "wordhunt.png")),
        "a SpellCast screenshot": (*solve, bundled("data", "samples", "spellcast.png")),
        "reading another game's picture": (*command, "read", grid),
        "reading ten of them": (*command, "read", *[grid] * 10),
        "8x8 either-or tiles": (*solve, "--grid", either_or(8), "--rules", "wordament"),
        "16x16 either-or tiles": (*solve, "--grid", either_or(16), "--rules", "wordament"),
        "a survey of 100,000 boards": ("-c", survey(100_000)),
        "a survey of 1,000,000": ("-c", survey(1_000_000)),
        "the best 5x5 board in 3 s": (*command, "best", "--shape", "5x5", "--seconds", 3),
        "the best 16x16 board in 3 s": (*command, "best", "--shape", "16x16", "--seconds", 3),
    }
    rows = []
    for name, arguments in jobs.items():
        costs = [new_process(folder, *arguments) for _ in range(4)][1:]  # the first fills the caches
        rows.append((name, *map(statistics.median, zip(*costs, strict=True))))
    for name in ("a typed board", "a survey of 100,000 boards"):
        rows.append((f"{name}, once with an empty cache", *new_process(folder, *jobs[name], cache=name)))
    print(Table(["in a new process, median of 3", "seconds", "CPU seconds", "peak MB"], rows).to_text())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
