"""Word Hunt: boards a second, a new process's first answer, and what ten times the usual job costs.

python benchmarks/wordhunt.py [WORDS]      WORDS is a word list to time the search with

Peak memory comes from `wait4`, so this runs on Linux and macOS.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from workbench.grid import Cell
from workbench.ui.commands import print_table

ROUNDS = 5
# hybrid-boggle's C++ on random 4x4 boards, in multiples of a baseline like `plain_solver`. It isn't run here.
CPP_OVER_PLAIN = 16.7
BOARD = "dtio fors npat lfin"

WRITE_LISTS = """
import sys, workbench
words = workbench.Lexicon.default().words
for path, endings in zip(sys.argv[1:], ([""], ["", *"ABCDEFGHI"])):
    with open(path, "w") as file:
        file.writelines(f"{word}{ending}\\n" for word in words for ending in endings)
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: int


def new_process(folder: Path, *arguments: object) -> Cost:
    """What Python with these arguments costs, given an empty user's folder and a place for its bytecode."""
    environment = os.environ | {
        "WORKBENCH_HOME": f"{folder}/home",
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
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, round(peak / 1e6))


def whole_jobs(folder: Path) -> None:
    from workbench.storage import bundled

    usual, tenfold = folder / "usual.txt", folder / "tenfold.txt"
    new_process(folder, "-c", WRITE_LISTS, usual, tenfold)
    solve = ("-m", "workbench", "wordhunt", "solve")
    survey = "import workbench; workbench.wordhunt.survey({}, seed=1, progress=False)".format
    jobs = {
        "first answer, typed board": (*solve, "--grid", BOARD),
        "first answer, screenshot": (*solve, bundled("data", "samples", "wordhunt.png")),
        "the shipped words from a file": (*solve, "--grid", BOARD, "--words", usual),
        "ten times as many lines": (*solve, "--grid", BOARD, "--words", tenfold),
        "survey of 100,000 boards": ("-c", survey(100_000)),
        "survey of 1,000,000 boards": ("-c", survey(1_000_000)),
    }
    new_process(folder, *jobs["first answer, screenshot"])  # fills the caches of bytecode and kernels
    rows = []
    for name, arguments in jobs.items():
        costs = [new_process(folder, *arguments) for _ in range(3)]
        rows.append((name, *map(statistics.median, zip(*costs, strict=True))))
    print_table(["in a new process, median of 3", "seconds", "CPU seconds", "peak MB"], rows)


def plain_solver(words: Iterable[str]) -> Callable[[str], set[str]]:
    """The usual first attempt at a 4x4 solver: a trie of dictionaries, and recursion."""
    trie: dict[str, Any] = {}
    for word in words:
        if len(word) > 2:
            branch = trie
            for letter in word:
                branch = branch.setdefault(letter, {})
            branch[""] = word
    cells = [Cell(*divmod(number, 4)) for number in range(16)]
    beside = [[number for number, other in enumerate(cells) if cell.touches(other)] for cell in cells]

    def solve(board: str) -> set[str]:
        tiles, found = board.replace(" ", ""), set()

        def walk(branch: dict[str, Any], choices: Iterable[int], taken: int) -> None:
            if "" in branch:
                found.add(branch[""])
            for cell in choices:
                if tiles[cell] in branch and not taken >> cell & 1:
                    walk(branch[tiles[cell]], beside[cell], taken | 1 << cell)

        walk(trie, range(16), 0)
        return found

    return solve


def rate(work: Callable[[], object], boards: int, clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return boards / (clock() - start)


def search_speed(words: str | None) -> None:
    from workbench import Lexicon, wordhunt
    from workbench.grid.scoring import points
    from workbench.kernels import cores

    lexicon = Lexicon.load(words) if words else Lexicon.default()
    score = partial(wordhunt.total_scores, lexicon=lexicon, progress=False)

    def random_boards(count: int, shape: str) -> list[str]:
        return list(wordhunt.survey(count, lexicon, shape=shape, seed=1, progress=False).to_pandas().board)

    small = random_boards(100_000, "4x4")
    sets = {
        "random 4x4": small,
        "random 5x5": random_boards(30_000, "5x5"),
        "PERS LATG SINE TERS": ["PERS LATG SINE TERS"] * 20_000,
    }
    rows = []
    for name, boards in sets.items():
        timed = partial(rate, partial(score, boards), len(boards))
        rates = [(timed(), timed(time.perf_counter)) for _ in range(ROUNDS)]
        rows.append((name, *(round(statistics.median(each)) for each in zip(*rates, strict=True))))
    print_table([f"boards a second, {len(lexicon):,} words", "per core", f"on {cores()} cores"], rows)

    plain, sample = plain_solver(lexicon), small[:1000]
    if [sum(points(len(word)) for word in plain(board)) for board in sample] != score(sample).tolist():
        sys.exit("The kernel and plain Python disagree.")
    pairs = [
        (rate(lambda: score(small), len(small)), rate(lambda: [*map(plain, sample)], len(sample)))
        for _ in range(ROUNDS)
    ]
    ratio = statistics.median(ours / theirs for ours, theirs in pairs)
    baseline = statistics.median(theirs for _, theirs in pairs)
    print(f"\nPlain Python scores {baseline:,.0f} random 4x4 boards a second.")
    print(f"Per core, total_scores is {ratio:.0f} times as fast.")
    print(f"That is an estimated {ratio / CPP_OVER_PLAIN:.1f} times hybrid-boggle's C++.")
    solves = rate(lambda: [wordhunt.solve(board, lexicon) for board in sample], len(sample))
    print(f"solve, with every word's path, takes {1000 / solves:.2f} ms a board.")


if __name__ == "__main__":
    # These go first: a child's peak memory starts from its parent's.
    with tempfile.TemporaryDirectory() as scratch:
        whole_jobs(Path(scratch))
    print()
    search_speed(sys.argv[1] if len(sys.argv) > 1 else None)
