"""How long the shipped lists, the definitions and a user's lists take to load, in seconds of CPU.

Run: python benchmarks/lists.py [--full]
"""

import argparse
import contextlib
import json
import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from workbench import InputError, Lexicon
from workbench.lexicon import define

FORMS: dict[str, Callable[[list[str]], str]] = {
    "plain.txt": "\n".join,
    "counts.csv": lambda words: "word,count\n" + "".join(f"{word},7\n" for word in words),
    "array.json": json.dumps,
}


def timed(label: str, work: Callable[[], object]) -> None:
    start = time.process_time()
    with contextlib.suppress(InputError):
        work()
    print(f"{label}: {time.process_time() - start:.3f} s", flush=True)


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="Also lists ten times the size, and memory.")
    full = parser.parse_args().full
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORKBENCH_HOME"] = home
        for code in ("en", "es", "fr", "de"):
            timed(f"load the shipped list, {code}", partial(Lexicon.default, language=code))
        timed("the first definition", partial(define, "mice"))
        timed(
            "rank a list of six words", lambda: Lexicon(["cat", "dog", "emu", "fox", "gnu", "hen"]).rarities
        )
        for endings in ("s", "abcdefghij")[: 1 + full]:
            words = [word.lower() + ending for word in Lexicon.default() for ending in endings]
            for name, form in FORMS.items():
                Path(home, name).write_text(form(words))
                load = partial(Lexicon.load, Path(home, name))
                timed(f"{len(words):,} words in {name}", load)
                if full:
                    print(f"  peak: {peak_megabytes(load):.0f} MB")
        Path(home, "huge.txt").write_text("word\n" * 6_000_000)
        timed("refuse 6 million words", partial(Lexicon.load, Path(home, "huge.txt")))


if __name__ == "__main__":
    main()
