"""How many labelled pictures are read exactly, whether a wrong tile ever goes unflagged, and how fast.

Run: uv run python benchmarks/reading_accuracy.py LABELS.json...

Each file is a list of {"file", "kind", "rows" or "tiles"} beside its pictures, with neither where there is no
board. An entry may list the [row, column] of its marks, named as `workbench read --json` names them,
the rules that it "shows", and its "values" and "language".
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


def read(path: Path) -> wb.Reading | None:
    try:
        return wb.read_board(path)
    except wb.NoBoardError:
        return None


def findings(reading: wb.Reading, label: dict[str, Any]) -> list[str]:
    """Whether the game, the values and the language are right, for those that the label gives."""
    game = "game guessed" if reading.rules_are_guessed else "game known"
    found = {
        "shows": (game, reading.rules),
        "values": ("values", reading.board.value_rows),
        "language": (
            "English" if label.get("language") == "en" else "other language",
            reading.language or "en",
        ),
    }
    return [
        f"{name} {'right' if label[key] == value else 'wrong'}"
        for key, (name, value) in found.items()
        if key in label
    ]


def outcome(reading: wb.Reading | None, label: dict[str, Any]) -> str:
    truth = np.array([list(row) for row in label.get("tiles") or label.get("rows") or []])
    if reading is None:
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
        outcomes, seconds, found = [], [], Counter[str]()
        for label in (label for label in labels if label["kind"] == kind):
            start = time.process_time()
            reading = read(file.parent / label["file"])
            seconds.append(time.process_time() - start)
            outcomes.append(outcome(reading, label))
            found.update(findings(reading, label) if reading else ())
        print(f"  {kind:12}{summary(outcomes)}; median {statistics.median(seconds):.2f} s of CPU")
        print(f"  {'  set aside':12}{summary(outcomes[: round(len(outcomes) / 3)])}", flush=True)
        if found:
            print(f"  {'':12}{'; '.join(f'{found[name]} {name}' for name in sorted(found))}")


def summary(outcomes: list[str]) -> str:
    tally = Counter(outcomes)
    return "; ".join(f"{tally[name]} {name}" for name in OUTCOMES if tally[name])


if __name__ == "__main__":
    for name in sys.argv[1:] or sys.exit(__doc__):
        report(Path(name))
