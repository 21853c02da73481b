"""How many labelled pictures are read exactly, whether a wrong tile ever goes unflagged, and how fast.

Run: uv run python benchmarks/reading_accuracy.py LABELS.json...

Each file is a list of {"file", "kind", "rows" or "tiles"} beside its pictures, with neither where there is no
board. An entry may list the [row, column] of its marks, named as `workbench read --json` names them.
A tray of kind "dice" may be read any way up. The third of each kind whose names have the lowest SHA-256 is
also counted apart: leave those unseen while you work on the reader.
"""

import hashlib
import json
import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

import workbench as wb
from workbench.grid import MARKS

OUTCOMES = ("exact", "exact, with a doubt", "wrong, flagged", "wrong, unflagged", "not found")


def outcome(path: Path, label: dict[str, Any]) -> str:
    truth = np.array([list(row) for row in label.get("tiles") or label.get("rows") or []])
    try:
        reading = wb.read_board(path)
    except wb.NoBoardError:
        return "not found" if truth.size else "exact"
    tiles = np.array(reading.board.tiles)
    ways = [np.rot90(truth, turns) for turns in range(4)] if label["kind"] == "dice" else [truth]
    misreads = [set(map(tuple, np.argwhere(way != tiles))) for way in ways if way.shape == tiles.shape]
    if not misreads:
        return "wrong, flagged" if truth.size and reading.unsure else "wrong, unflagged"
    wrong = min(misreads, key=len)
    for mark in (each.field for each in MARKS.values()):
        if label.get(mark) is not None:
            wrong |= set(getattr(reading.board, mark, ())) ^ set(map(tuple, label[mark]))
    if wrong:
        return "wrong, flagged" if wrong <= set(reading.unsure) else "wrong, unflagged"
    return "exact, with a doubt" if reading.unsure else "exact"


def report(file: Path) -> None:
    print(file)
    labels = json.loads(file.read_text())
    labels.sort(key=lambda label: hashlib.sha256(label["file"].encode()).hexdigest())
    for kind in sorted({label["kind"] for label in labels}):
        outcomes, seconds = [], []
        for label in (label for label in labels if label["kind"] == kind):
            start = time.process_time()
            outcomes.append(outcome(file.parent / label["file"], label))
            seconds.append(time.process_time() - start)
        print(f"  {kind:12}{summary(outcomes)}; median {statistics.median(seconds):.2f} s of CPU")
        print(f"  {'  set aside':12}{summary(outcomes[: round(len(outcomes) / 3)])}", flush=True)


def summary(outcomes: list[str]) -> str:
    tally = Counter(outcomes)
    return "; ".join(f"{tally[name]} {name}" for name in OUTCOMES if tally[name])


if __name__ == "__main__":
    for name in sys.argv[1:] or sys.exit(__doc__):
        report(Path(name))
