"""Strands: how often the published answer comes first, and the time and memory that a puzzle takes.

python benchmarks/strands.py PUZZLES

PUZZLES is a JSON list of objects with `rows`, `clue`, `spangram` and `words`. Times are CPU time.
"""

import json
import statistics
import sys
import time
import tracemalloc
from pathlib import Path

from workbench import strands
from workbench.ui.table import Table


def main() -> None:
    puzzles, rows = json.loads(Path(sys.argv[1]).read_text("utf-8")), []
    strands.solve(puzzles[0]["rows"])  # loads the words
    for given in (("count", "clue"), ("count",), ()):
        first, within_ten, seconds = 0, 0, []
        for puzzle in puzzles:
            answer = sorted([puzzle["spangram"], *puzzle["words"]])
            known, start = {"count": len(answer), "clue": puzzle["clue"]}, time.process_time()
            solutions = strands.solve(" ".join(puzzle["rows"]), **{name: known[name] for name in given})
            seconds.append(time.process_time() - start)
            right = [
                (cover.words[0], sorted(cover.words)) == (puzzle["spangram"], answer) for cover in solutions
            ]
            first, within_ten = first + any(right[:1]), within_ten + any(right)
        rows.append(
            (" and ".join(given) or "neither", first, within_ten, statistics.median(seconds), max(seconds))
        )
    print(Table(["given", "first", "within ten", "median s", "worst s"], rows).to_text())
    tracemalloc.start()
    strands.solve(" ".join(puzzles[seconds.index(max(seconds))]["rows"]))
    print(f"Of {len(puzzles)} puzzles. The slowest takes {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
