"""Which letter follows which in a lexicon: an n-gram model with modified Kneser-Ney smoothing.

The symbols are the alphabet's letters, then one for the end of a word, then one for its start. A set of them
is one signed number, so in the largest alphabets the last few letters share a symbol.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.lexicon import Language, Lexicon

ORDER = 8
MOST_LETTERS = 61
MOST_WORDS = 500_000


class Ngrams(NamedTuple):
    """A trie of every run of up to `ORDER` symbols. Node 0 is the empty run, and siblings lie together."""

    children: NDArray[np.int64]
    """A bit for each symbol that has followed the node's run."""
    first_child: NDArray[np.int32]
    shorter: NDArray[np.int32]
    """The node of the run without its first symbol."""
    chance: NDArray[np.float32]
    """Of the run's last symbol, given the rest."""
    backoff: NDArray[np.float32]
    """The share of chance that the node leaves to its shorter run, for symbols that never followed it."""
    trigrams: NDArray[np.float64]
    """A rough chance of each symbol after each two, in a table small enough to sum over."""


class _Level(NamedTuple):
    """The runs of one length. Parents and shorter runs are numbered within the level above."""

    parent: NDArray[np.int64]
    symbol: NDArray[np.int64]
    shorter: NDArray[np.int32]
    counts: NDArray[np.int64]


def learn(lexicon: Lexicon, direction: int) -> Ngrams:
    """The letter statistics of a lexicon, or of an even sample of a huge one. Direction -1 reads backward."""
    symbols = min(len(lexicon.language.alphabet), MOST_LETTERS) + 2
    text = _text(lexicon.words[:: len(lexicon) // MOST_WORDS + 1], lexicon.language, direction)
    levels = list(_levels(text, symbols))
    sizes = [1, *(len(level.parent) for level in levels)]
    offsets = np.cumsum([0, *sizes])
    children = np.zeros(offsets[-1], np.int64)
    first_child, shorter = np.zeros((2, offsets[-1]), np.int32)
    chance, backoffs = np.ones((2, offsets[-1]), np.float32)
    chance[0] = 1 / (symbols - 1)
    for depth, level in enumerate(levels):
        above, here = slice(*offsets[depth : depth + 2]), slice(*offsets[depth + 1 : depth + 3])
        own, backoff = _shares(level, levels[depth + 1 :], sizes[depth], start=symbols - 1)
        np.add.at(children[above], level.parent, np.int64(1) << level.symbol)
        first_child[above] = here.start + np.searchsorted(level.parent, np.arange(sizes[depth]))
        backoffs[above] = backoff
        shorter[here] = above.start + level.shorter
        chance[here] = own + backoff[level.parent] * chance[shorter[here]]
    return Ngrams(children, first_child, shorter, chance, backoffs, _trigrams(text, symbols))


def _text(words: tuple[str, ...], language: Language, direction: int) -> NDArray[np.uint8]:
    """The words end to end, each between the symbols for a start and an end."""
    last = min(len(language.alphabet), MOST_LETTERS) - 1
    numbers = {ord(letter): min(number, last) for number, letter in enumerate(language.alphabet)}
    numbers |= {ord("$"): last + 1, ord("^"): last + 2}
    text = "^" + "$^"[::direction].join(words)[::direction] + "$"
    return np.frombuffer(text.translate(numbers).encode(), np.uint8)


def _levels(text: NDArray[np.uint8], symbols: int) -> Iterator[_Level]:
    """The runs of 1 symbol, then of 2, and so on. The first level has every symbol, seen or not."""
    every = np.arange(symbols)
    counts = np.bincount(text, minlength=symbols)
    yield _Level(np.zeros_like(every), every, np.zeros(symbols, np.int32), counts)
    ends = np.flatnonzero(text != symbols - 1)
    runs, size = text.astype(np.int32), symbols
    for _ in range(ORDER - 1):
        keys = runs[ends - 1] * symbols + text[ends]
        numbers = np.zeros(size * symbols, np.int32)
        numbers[keys] = 1
        distinct = np.flatnonzero(numbers)
        numbers[distinct] = np.arange(size := len(distinct))
        longer, shorter = numbers[keys], np.zeros(size, np.int32)
        shorter[longer] = runs[ends]
        yield _Level(distinct // symbols, distinct % symbols, shorter, np.bincount(longer))
        runs[ends] = longer
        ends = ends[1:][np.diff(ends) == 1]


def _shares(level: _Level, longer: list[_Level], parents: int, start: int) -> tuple[NDArray[np.float64], ...]:
    """Each run's own share of its parent's chance, and each parent's backoff weight."""
    counts = level.counts
    if longer:
        # A short run is used only when the longer one was never seen. So, as Kneser and Ney do, count
        # the different symbols that have come before it, and not how often it occurs.
        contexts = np.bincount(longer[0].shorter, minlength=len(counts))
        counts = np.where(contexts > 0, contexts, counts * (level.symbol != start))
    discounts = _discounts(counts)[np.minimum(counts, 3)]
    totals = np.bincount(level.parent, counts, parents)
    backoff = np.where(totals > 0, np.bincount(level.parent, discounts, parents) / np.maximum(totals, 1), 1)
    return (counts - discounts) / totals[level.parent], backoff


def _discounts(counts: NDArray[np.int64]) -> NDArray[np.float64]:
    """What to take from a count of 0, 1, 2, and 3 or more: Chen and Goodman's estimate."""
    times = np.arange(1, 4)
    runs = np.bincount(np.minimum(counts, 5), minlength=6)[1:5] + 1
    estimate = times - (times + 1) * runs[0] / (runs[0] + 2 * runs[1]) * runs[1:] / runs[:-1]
    return np.append(0, np.clip(estimate, 0.3 * times, 0.98 * times))


def _trigrams(text: NDArray[np.uint8], symbols: int) -> NDArray[np.float64]:
    keys = (text[:-2].astype(np.int32) * symbols + text[1:-1]) * symbols + text[2:]
    counts = np.bincount(keys, minlength=symbols**3).reshape(symbols, symbols, symbols)
    pairs = counts.sum(axis=0) + 0.1
    smoothed = counts + 5 * pairs / pairs.sum(axis=1, keepdims=True)
    return smoothed / smoothed.sum(axis=2, keepdims=True)
