"""Making up words that fit a pattern: a beam search through the n-gram model."""

import numpy as np
from numpy.typing import NDArray

from workbench.core.jit import kernel, lowest_bit, popcount
from workbench.hangman.strategies.ngrams import Ngrams


@kernel
def beam_search(
    model: Ngrams, allowed: NDArray[np.int64], beam: int
) -> tuple[NDArray[np.uint8], NDArray[np.float64]]:
    """Up to `beam` words and their weights. `allowed` has a mask of symbols for each place and the end."""
    children, first_child, shorter, chance, backoff, trigrams = model
    end, start = len(trigrams) - 2, len(trigrams) - 1
    lookahead = _lookahead(trigrams, allowed)
    room = beam * end
    parents, symbols = np.empty(room, np.int32), np.empty(room, np.uint8)
    nodes, weights, priority = np.empty(room, np.int32), np.empty(room), np.empty(room)
    kept_parents, kept_symbols = (
        np.empty((len(allowed), beam), np.int32),
        np.empty((len(allowed), beam), np.uint8),
    )
    kept_nodes, kept_weights = np.full(beam, 1 + start, np.int32), np.ones(beam)
    kept = 1
    for place in range(len(allowed)):
        grown = 0
        for parent in range(kept):
            node, weight, wanted = kept_nodes[parent], kept_weights[parent], allowed[place]
            ahead = lookahead[place, kept_symbols[place - 1, parent] if place else start]
            while wanted:
                seen = children[node]
                found = seen & wanted
                wanted ^= found
                while found:
                    symbol = lowest_bit(found)
                    found &= found - 1
                    child = first_child[node] + popcount(seen & ((1 << symbol) - 1))
                    parents[grown], symbols[grown], nodes[grown] = parent, symbol, child
                    weights[grown] = weight * chance[child]
                    priority[grown] = weights[grown] * ahead[symbol]
                    grown += 1
                weight *= backoff[node]
                node = shorter[node]

        # Keep the most promising beginnings and an even sample of the rest, weighted to stand for them all.
        threshold, owed, kept = _threshold(priority[:grown], beam), 0.5, 0
        for n in range(grown):
            share = 1.0 if priority[n] >= threshold else priority[n] / threshold
            owed += share
            if owed >= 1 and kept < beam:
                owed -= 1
                kept_parents[place, kept], kept_symbols[place, kept] = parents[n], symbols[n]
                kept_nodes[kept], kept_weights[kept] = nodes[n], weights[n] / share
                kept += 1
    return _trace_back(kept_parents, kept_symbols, kept), kept_weights[:kept]


@kernel
def _lookahead(trigrams: NDArray[np.float64], allowed: NDArray[np.int64]) -> NDArray[np.float64]:
    """For each place, the symbol before it and the symbol at it: a rough chance that the rest will fit."""
    symbols = len(trigrams)
    end, start = symbols - 2, symbols - 1
    lookahead = np.zeros((len(allowed), symbols, symbols))
    lookahead[-1, :, end] = 1
    for place in range(len(allowed) - 2, -1, -1):
        for before in range(symbols):
            if not (allowed[place - 1] if place else 1 << start) >> before & 1:
                continue
            for here in range(end):
                if allowed[place] >> here & 1:
                    total = 0.0
                    for after in range(symbols):
                        total += trigrams[before, here, after] * lookahead[place + 1, here, after]
                    lookahead[place, before, here] = total
    return lookahead


@kernel
def _threshold(priority: NDArray[np.float64], beam: int) -> float:
    """A level at which no more than `beam` survive, if each one below it does so in proportion."""
    if len(priority) <= beam:
        return 0.0
    threshold = priority.sum() / beam
    for _ in range(3):
        above, rest = 0, 0.0
        for value in priority:
            above += value >= threshold
            rest += value if value < threshold else 0.0
        if above < beam:
            threshold = rest / (beam - above)
    return threshold


@kernel
def _trace_back(parents: NDArray[np.int32], symbols: NDArray[np.uint8], count: int) -> NDArray[np.uint8]:
    words = np.empty((count, len(parents) - 1), np.uint8)
    for word in range(count):
        entry = parents[-1, word]
        for place in range(len(parents) - 2, -1, -1):
            words[word, place] = symbols[place, entry]
            entry = parents[place, entry]
    return words
