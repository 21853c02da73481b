"""Antonemo: the generator's and the solver's times, and what a year of daily puzzles is like.

python benchmarks/antonemo.py [--full]      --full times a year of every list, not of two
"""

import datetime
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_uppercase

from workbench import Lexicon, NoSolutionError, antonemo
from workbench.antonemo import AntonymList, Puzzle
from workbench.ui.table import Table

YEAR = [datetime.date(2027, 1, 1) + datetime.timedelta(day) for day in range(365)]
MODES = {"easy": False, "hard": True}


def milliseconds(work: Callable[[], object]) -> float:
    """In CPU time, of one core."""
    start = time.process_time()
    with suppress(NoSolutionError):
        work()
    return 1000 * (time.process_time() - start)


def timed(name: str, jobs: list[Callable[[], object]]) -> tuple[object, ...]:
    jobs[0]()
    times = [milliseconds(job) for job in jobs]
    return name, len(jobs), statistics.median(times), max(times)


def solved_daily(date: datetime.date, antonyms: AntonymList, hard: bool) -> int:
    return antonemo.daily(date, antonyms, hard=hard).par


def timings(antonyms: AntonymList, days: int) -> list[tuple[object, ...]]:
    rows, draws = [], Random(1)
    for mode, hard in MODES.items():
        name, solve = f"{antonyms.name} {mode}", partial(antonemo.solve, antonyms=antonyms, hard=hard)
        dailies = [partial(solved_daily, date, antonyms, hard) for date in YEAR[:days]]
        starts = [word for word, other in antonyms.mode(hard).items() if other]
        ends = [(draws.choice(starts), draws.choice(antonyms.words)) for _ in range(days)]
        alphabets = [partial(solve, start, ascii_uppercase) for start, _ in ends[: days // 10 + 1]]
        rows += [
            timed(f"{name}: make a daily", dailies),
            timed(f"{name}: solve any two words", [partial(solve, *pair) for pair in ends]),
            timed(f"{name}: solve for all 26 letters", alphabets),
        ]
    return rows


def year(name: str, mode: str, method: str) -> tuple[object, ...]:
    days = antonemo.calendar(
        YEAR[0], len(YEAR), name, hard=MODES[mode], method=method, progress=False
    ).to_pandas()
    pars = f"{days.par.min()} to {days.par.max()}"
    return name, mode, method, days.target.nunique(), pars, float(days.par.mean()), float(days.walk.mean())


def first_run(*arguments: str) -> float:
    """Wall time of a command, with Python's start and the list's loading."""
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "workbench", "antonemo", *arguments], check=True, capture_output=True
    )
    return time.perf_counter() - start


def ten_times(large: AntonymList) -> AntonymList:
    """English words paired at random, and the cost of loading them."""
    words = Random(1).sample(Lexicon.default().words, 10 * len(large))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "tenfold.txt"
        path.write_text(";".join(map(",".join, zip(words[::2], words[1::2], strict=True))))
        tracemalloc.start()
        antonyms = AntonymList.load(path)
        Puzzle.custom(words[0], words[1], antonyms)
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        print(f"Loading {len(antonyms):,} words and solving peaks at {peak:.0f} MB.\n")
        tracemalloc.stop()
    return antonyms


def main() -> None:
    names = antonemo.LISTS if "--full" in sys.argv else ["large", "everyday"]
    rows = [row for name in names for row in timings(AntonymList.load(name), len(YEAR))]
    rows += timings(ten_times(AntonymList.load("large")), 5)
    print(Table(["job", "runs", "median ms", "worst ms"], rows).to_text())
    print()
    years = [year(name, mode, method) for name in names for mode in MODES for method in ("par", "walk")]
    print(
        Table(
            ["list", "mode", "method", "targets in 365 days", "pars", "mean par", "mean walk"], years
        ).to_text()
    )
    seconds = first_run("puzzle", "--date", str(YEAR[0]), "--list", "large", "--hard")
    print(f"\n`workbench antonemo puzzle --list large --hard` takes {seconds:.2f} s in all.")


if __name__ == "__main__":
    main()
