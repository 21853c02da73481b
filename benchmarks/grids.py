"""Letter grids: boards a second, single boards, the best board, and what a whole job costs in a new process.

python benchmarks/grids.py [WORDS] [--only PART...] [--runs N]

WORDS is a word list to time the search with; the comparisons with hybrid-boggle are for ENABLE2K. Peak memory
comes from `wait4`, so this runs on Linux and macOS.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import workbench as wb
from workbench.ui.table import Table

ROUNDS = 5
BOARD = "dtio fors npat lfin"
RECORDS = {4: "PERSLATGSINETERS", 5: "LIGDRMANESIETILDSRACSEPES"}
# hybrid-boggle's C++ isn't run here. These are its speeds in multiples of a solver like `plain_solver`, from
# running the two side by side on such boards.
CPP_OVER_PLAIN = {("random", 4): 19.0, ("random", 5): 17.2, ("rich", 4): 16.4, ("rich", 5): 19.6}
# Letters per thousand in English text, with Q's share given to E, since that solver has no QU tile.
LETTERS = "ETAOINSHRDLCUMWFGYPBVKJXZ"
ODDS = (128, 91, 82, 75, 70, 67, 63, 61, 60, 43, 40, 28, 28, 24, 24, 22, 20, 20, 19, 15, 10, 8, 2, 2, 1)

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


def new_process(folder: Path, *arguments: object, cache: str = "numba") -> Cost:
    """What Python with these arguments costs, given an empty user's folder and places for its caches."""
    environment = os.environ | {
        "WORKBENCH_HOME": f"{folder}/home",
        "NUMBA_CACHE_DIR": f"{folder}/{cache}",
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
    from workbench.core.storage import bundled

    usual, tenfold = folder / "usual.txt", folder / "tenfold.txt"
    new_process(folder, "-c", WRITE_LISTS, usual, tenfold)
    solve = ("-m", "workbench", "solve")
    survey = "import workbench; workbench.survey({}, seed=1, progress=False)".format
    jobs = {
        "first answer, typed board": (*solve, "--grid", BOARD),
        "first answer, screenshot": (*solve, bundled("data", "samples", "wordhunt.png")),
        "the shipped words from a file": (*solve, "--grid", BOARD, "--words", usual),
        "ten times as many lines": (*solve, "--grid", BOARD, "--words", tenfold),
        "survey of 100,000 boards": ("-c", survey(100_000)),
        "survey of 1,000,000 boards": ("-c", survey(1_000_000)),
        "the best 5x5 board in 10 s": ("-m", "workbench", "best", "--shape", "5x5"),
    }
    for filling_the_caches in ("first answer, screenshot", "survey of 100,000 boards"):
        new_process(folder, *jobs[filling_the_caches])
    rows = [
        (f"{name}, with nothing compiled", *new_process(folder, *jobs[name], cache="empty"))
        for name in ("first answer, typed board", "survey of 100,000 boards")
    ]
    for name, arguments in jobs.items():
        costs = [new_process(folder, *arguments) for _ in range(3)]
        rows.append((name, *map(statistics.median, zip(*costs, strict=True))))
    print(Table(["in a new process, median of 3", "seconds", "CPU seconds", "peak MB"], rows).to_text())


def plain_solver(words: Iterable[str], side: int) -> Callable[[str], set[str]]:
    """The usual first attempt at a solver: a trie of dictionaries, and recursion."""
    trie: dict[str, Any] = {}
    for word in words:
        if len(word) > 2:
            branch = trie
            for letter in word:
                branch = branch.setdefault(letter, {})
            branch[""] = word
    cells = [wb.Cell(*divmod(number, side)) for number in range(side * side)]
    beside = [[number for number, other in enumerate(cells) if cell.touches(other)] for cell in cells]

    def solve(board: str) -> set[str]:
        tiles, found = board.replace(" ", ""), set()

        def walk(branch: dict[str, Any], choices: Iterable[int], taken: int) -> None:
            if "" in branch:
                found.add(branch[""])
            for cell in choices:
                if tiles[cell] in branch and not taken >> cell & 1:
                    walk(branch[tiles[cell]], beside[cell], taken | 1 << cell)

        walk(trie, range(len(cells)), 0)
        return found

    return solve


def rate(work: Callable[[], object], boards: int, clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return boards / (clock() - start)


def sample_boards(kind: str, side: int, count: int) -> list[str]:
    """Random boards, or the best known with two letters changed."""
    chance, boards = random.Random(1), []
    for _ in range(count):
        letters = list(RECORDS[side]) if kind == "rich" else chance.choices(LETTERS, ODDS, k=side**2)
        for cell in chance.sample(range(side**2), 2 if kind == "rich" else 0):
            letters[cell] = chance.choice(LETTERS)
        boards.append(" ".join("".join(letters[row : row + side]) for row in range(0, side**2, side)))
    return boards


def against_plain_python(lexicon: "wb.Lexicon") -> None:
    score = partial(wb.total_scores, lexicon=lexicon, rules="boggle", progress=False)
    points, rows = wb.Rules.load("boggle").length_points, []
    for (kind, side), cpp in CPP_OVER_PLAIN.items():
        boards = sample_boards(kind, side, 40_000 if kind == "random" else 10_000)
        plain = plain_solver(lexicon, side)
        few = boards[: len(boards) // 100]
        if [sum(points(len(word)) for word in plain(board)) for board in few] != score(few).tolist():
            sys.exit("The kernel and plain Python disagree.")
        ours = partial(rate, partial(score, boards), len(boards))
        rates = [
            (ours(), ours(time.perf_counter), rate(partial(list, map(plain, few)), len(few)))
            for _ in range(ROUNDS)
        ]
        lead = statistics.median(per_core / baseline for per_core, _, baseline in rates)
        medians = (round(statistics.median(each)) for each in zip(*rates, strict=True))
        rows.append((f"{kind} {side}x{side}", *medians, lead / cpp))
    print(
        Table(
            ["Boggle boards a second", "per core", "all cores", "plain Python", "per core, times the C++"],
            rows,
        ).to_text()
    )


def under_each_preset(lexicon: "wb.Lexicon") -> None:
    from workbench.grid import Dealer, presets, rules_and_words

    rows = []
    for rules in presets():
        row: list[object] = [rules.name]
        for shape in (None, "13x10", "16x16"):
            boards = Dealer(rules_and_words(rules, lexicon), shape, "english" if shape else None).deal(
                20, seed=1
            )
            seconds = (1 / rate(partial(wb.solve, board, lexicon), 1, time.perf_counter) for board in boards)
            row.append(1000 * statistics.median(seconds))
        for shape, count in ((None, 50_000), ("8x8", 5_000), ("13x10", 2_000)):
            survey = partial(wb.survey, lexicon=lexicon, rules=rules, shape=shape, seed=1, progress=False)
            survey(1)
            row.append(round(rate(partial(survey, count), count)))
        rows.append(row)
    print(
        Table(
            ["", "solve, ms", "13x10", "16x16", "survey, boards a second per core", "8x8", "13x10"], rows
        ).to_text()
    )


def best_boards(lexicon: "wb.Lexicon", runs: int) -> None:
    rows = []
    for shape, seconds in (("3x3", 3), ("4x4", 10), ("5x5", 120)):
        for seed in range(runs):
            found = wb.best("boggle", lexicon, shape=shape, seconds=seconds, seed=seed, progress=False)
            rows.append((shape, seconds, found.total, found.history[-1][0], found.tried))
    print(Table(["best Boggle board", "seconds", "total", "found after", "boards tried"], rows).to_text())


def main() -> None:
    parts = ["jobs", "speed", "presets", "best"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="?")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--runs", type=int, default=1, help="of each search for the best board")
    options = parser.parse_args()
    if "jobs" in options.only:  # these go first: a child's peak memory starts from its parent's
        with tempfile.TemporaryDirectory() as scratch:
            whole_jobs(Path(scratch))
    lexicon = wb.Lexicon.load(options.words) if options.words else wb.Lexicon.default()
    measures = {
        "speed": against_plain_python,
        "presets": under_each_preset,
        "best": partial(best_boards, runs=options.runs),
    }
    for part, measure in measures.items():
        if part in options.only:
            print(f"\nWith {len(lexicon):,} words:")
            measure(lexicon)


if __name__ == "__main__":
    main()
