"""Hangman: each strategy's wins and time, the exact search, the budgeted one, and the model on unknown words.

python benchmarks/hangman.py [--words FILE] [--unknown FILE] [--full]

--words is the lexicon for the first table, such as lexiconB.txt; --unknown is the one that the model learns
from, such as ENABLE2K. Both default to parts of the shipped one. --full adds the hardest exact searches.
Times are CPU time, of one core.
"""

import argparse
import random
import signal
import threading
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from workbench import Lexicon, hangman
from workbench.ui.table import Table

T = TypeVar("T")

LIVES = 6
HELD_OUT = 3_000


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def played(name: str, lexicon: Lexicon, secrets: list[str] | None = None) -> tuple[object, ...]:
    results, seconds = timed(
        lambda: hangman.tournament(name, lexicon, lives=LIVES, secrets=secrets, seed=0, progress=False)
    )
    _, wins, words, misses = results[name]
    return name, wins, words, f"{wins / words:.1%}", misses, seconds


def report(title: str, rows: list[tuple[object, ...]]) -> None:
    print(f"\n{title}, at {LIVES} lives")
    print(Table(["strategy", "wins", "words", "won", "misses", "seconds"], rows).to_text())


def openings(title: str, cases: list[tuple[Lexicon, int, int]]) -> None:
    rows = []
    for lexicon, length, lives in cases:
        optimal = hangman.strategy("optimal", lexicon, lives=lives)
        _, seconds = timed(partial(optimal, "_" * length))
        guess = optimal.explain("_" * length)
        rows.append(
            (length, lives, guess.candidates, guess.letter, guess.merits[guess.letter], guess.proven, seconds)
        )
    print(f"\n{title}")
    print(Table(["letters", "lives", "candidates", "guess", "wins", "proven", "seconds"], rows).to_text())


def growth(english: Lexicon) -> None:
    """Made-up words, each the start of one real word and the end of another."""
    chance, rows = random.Random(0), []
    for size in (len(english), 10 * len(english)):
        pairs = zip(*(chance.choices(english.words, k=size) for _ in range(2)), strict=True)
        lexicon = Lexicon([one[:5] + other[4:] for one, other in pairs])
        tracemalloc.start()
        _, first = timed(partial(hangman.strategy("popularity", lexicon), "_" * 9))
        megabytes = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        _, optimal = timed(partial(hangman.strategy("optimal", lexicon), "_" * 6))
        rows.append((len(lexicon), first, megabytes, optimal, played("popularity", lexicon)[-1]))
    print("\nTen times the lexicon, in seconds and MB")
    print(Table(["words", "first guess", "its MB", "optimal move", "popularity on all"], rows).to_text())


def interruptions(english: Lexicon) -> None:
    """How long, by the clock, each long search goes on after Ctrl+C."""
    crowded = Lexicon(random.Random(1).sample(english.of_length(4).words, 700))
    searches = {
        "the exact search": partial(hangman.strategy("optimal", crowded, lives=12), "____"),
        **{
            f"a tournament of {name}": partial(hangman.tournament, name, english, progress=False)
            for name in ("entropy", "optimal", "model", "likely")
        },
    }
    rows = []
    for name, search in searches.items():
        interrupt = threading.Timer(1, signal.raise_signal, [signal.SIGINT])
        interrupt.start()
        start = time.perf_counter()
        try:
            search()
        except KeyboardInterrupt:
            rows.append((name, time.perf_counter() - start - 1))
        interrupt.cancel()
    print("\nSeconds from Ctrl+C to the end")
    print(Table(["search", "seconds"], rows).to_text())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words")
    parser.add_argument("--unknown")
    parser.add_argument("--full", action="store_true")
    options = parser.parse_args()
    english = Lexicon.default()
    hangman.solve("zap", "optimal", ["bat", "cat", "hat"], lives=2)  # compiles the kernels

    small = Lexicon.load(options.words) if options.words else english.common(10)
    report(small.name, [played(name, small) for name in hangman.STRATEGIES if name != "model"])
    report("The shipped lexicon", [played(name, english) for name in ("popularity", "entropy", "likely")])

    everyday = [word for word in small if len(word) > 2]
    rows = [played(name, english, everyday) for name in ("popularity", "likely")]
    report(f"Words of 3 letters or more of {small.name}, among all the shipped ones", rows)

    source = Lexicon.load(options.unknown) if options.unknown else english
    words = random.Random(0).sample(source.words, len(source))
    report(f"Words held out of {source.name}", [played("model", Lexicon(words[HELD_OUT:]), words[:HELD_OUT])])

    openings("Optimal's first move on the shipped lexicon", [(english, n, 8) for n in range(3, 10)])
    interruptions(english)
    growth(english)
    if options.full:
        crowded = [Lexicon(random.Random(1).sample(english.of_length(n).words, 700)) for n in (3, 4)]
        cases = [(words, len(words.words[0]), lives) for words in crowded for lives in (6, 8)]
        openings("The exact search on 700 short words", cases)


if __name__ == "__main__":
    main()
