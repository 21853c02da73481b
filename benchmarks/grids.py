"""Letter grids: boards a second, single boards, and the best board.

python benchmarks/grids.py [WORDS] [--only PART...] [--runs N]

WORDS is a word list to time the search with; the comparisons with hybrid-boggle are for ENABLE2K.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import workbench as wb
from workbench.ui.table import Table

ROUNDS = 5
RECORDS = {4: "PERSLATGSINETERS", 5: "LIGDRMANESIETILDSRACSEPES"}
# hybrid-boggle's C++ isn't run here. These are its speeds in multiples of a solver like `plain_solver`, from
# running the two side by side on such boards.
CPP_OVER_PLAIN = {("random", 4): 19.0, ("random", 5): 17.2, ("rich", 4): 16.4, ("rich", 5): 19.6}
# Letters per thousand in English text, with Q's share given to E, since that solver has no QU tile.
LETTERS = "ETAOINSHRDLCUMWFGYPBVKJXZ"
ODDS = (128, 91, 82, 75, 70, 67, 63, 61, 60, 43, 40, 28, 28, 24, 24, 22, 20, 20, 19, 15, 10, 8, 2, 2, 1)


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
    for shape, seconds in (("3x3", 1), ("3x4", 2), ("4x4", 10), ("5x5", 30), ("16x16", 30)):
        search = partial(wb.best, "boggle", lexicon, shape=shape, seconds=seconds, progress=False)
        found = [search(seed=seed) for seed in range(runs)]
        top = max(each.total for each in found)
        waits = [each.history[-1][0] for each in found if each.total == top]
        rows.append((shape, seconds, top, f"{len(waits)} of {runs}", statistics.median(waits)))
    print(Table(["best Boggle board", "seconds", "total", "runs", "median seconds to it"], rows).to_text())


def main() -> None:
    parts = ["speed", "presets", "best"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="?")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--runs", type=int, default=1, help="of each search for the best board")
    options = parser.parse_args()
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
