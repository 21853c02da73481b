"""The fewest words that any strategy must lose: branch and bound over (candidates, lives), memoised.

- A set with no more words than lives is won.
- A letter is skipped if a more popular one is in every word that holds it.
- A letter is dropped once its losses reach the best so far.
- One search of the same words with a life less bounds every letter's miss. This alone drops most letters.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.core.jit import kernel, lowest_bit

Numbers = NDArray[np.signedinteger[Any]]
"""Of 32 or 64 bits, so that one holds a set of the alphabet's letters."""

MOST_LIVES = 31
"""What the memo's key has room for."""
EXACT = 31
"""A slack that is never used up, so that every letter is tried everywhere."""

INDEX, MASK, SPELLING = 0, 1, 2
"""The columns of `words`: its place in the lexicon, its letters as bits, then one bit for each place."""
SPENT, BUDGET = 0, 1
"""The cells of `meter`. A node costs one for each of its candidates."""

_HASH_MULTIPLIER = 0x1E3779B97F4A7C15
_KEY_BITS = 2**63 - 1


@kernel
def losses(
    words: Numbers,
    places: NDArray[np.uint64],
    memo: NDArray[np.int64],
    meter: NDArray[np.int64],
    stack: Numbers,
    start: int,
    count: int,
    lives: int,
    bound: int,
    slack: int,
    allowed: int,
) -> int:
    """How many of the `count` words at `stack[start]` are lost, if the first guess is an `allowed` letter.

    A result under `bound` can be reached. Any other says that no lower can, or that the budget is spent.
    The n-th most popular letter uses up n - 1 of `slack`, so with none this plays as `popularity` does.
    """
    letters = len(places)
    any_letter = (2 << letters - 1) - 1  # a shift by all 64 bits is undefined
    free_choice = allowed == any_letter
    if lives == 0:
        return count
    if count <= lives and free_choice:
        return 0
    meter[SPENT] += count
    if meter[SPENT] > meter[BUDGET]:
        return bound

    floor = key = 0
    if free_choice:
        allowed = _splitting_letters(words, stack, start, count) & any_letter
        first = words[stack[start], INDEX]
        if letters <= 31:
            key = first << (letters + 10) | allowed << 10 | lives << 5 | slack
        else:  # it no longer fits, and a hash of 63 bits must serve
            key = ((first << 10 | lives << 5 | slack) * _HASH_MULTIPLIER ^ allowed) & _KEY_BITS
        floor, exact = _memo_get(memo, key)
        if exact or floor >= bound:
            return floor

    # The stack holds: these words, their ranked letters, the hits still to sort, and the next call's words.
    ranks = start + count
    hits = ranks + 2 * letters
    child = hits + count
    choices, reach = _rank(words, stack, start, count, lives, allowed, letters)
    if free_choice:
        floor = max(floor, count - reach)
    best = count + 1
    with_a_life_less, settled = 0, slack != EXACT or lives == 1
    for rank in range(choices if slack == EXACT else min(choices, slack + 1)):
        limit = min(best, bound)
        if floor >= limit:
            break
        letter, held = stack[ranks + rank] & 63 ^ 63, stack[ranks + rank] >> 6
        left = slack if slack == EXACT else slack - rank

        # A miss leaves a life less, and takes away only `held` words, each of which saves one loss at most.
        # So one search of these same words with a life less gives a floor for the miss of every letter.
        on_miss = max(0, with_a_life_less - held)
        on_hits, waiting = 0, _copy(places, letter, True, stack, start, count, hits) if on_miss < limit else 0
        while waiting > lives and on_hits + on_miss < limit:
            size = _take_family(places, letter, stack, hits, waiting, child)
            waiting -= size
            if size > lives:
                room = limit - on_hits - on_miss
                on_hits += losses(
                    words, places, memo, meter, stack, child, size, lives, room, left, any_letter
                )
        room = limit - on_hits
        if on_miss < room and not settled:
            for n in range(count):
                stack[child + n] = stack[start + n]
            with_a_life_less = losses(
                words, places, memo, meter, stack, child, count, lives - 1, room + held, left, any_letter
            )
            on_miss, settled = max(0, with_a_life_less - held), with_a_life_less < room + held
        if on_miss < room:
            size = _copy(places, letter, False, stack, start, count, child)
            on_miss = losses(
                words, places, memo, meter, stack, child, size, lives - 1, room, left, any_letter
            )
        best, floor = min(best, on_hits + on_miss), max(floor, on_hits)

    lost = floor if floor >= bound else best
    if free_choice and meter[SPENT] <= meter[BUDGET]:
        _memo_put(memo, key, lost, lost < bound, count)
    return lost


@kernel
def _splitting_letters(words: Numbers, stack: Numbers, start: int, count: int) -> int:
    """The letters on which the words differ. With its first word, this identifies the set in the memo."""
    first, differ = stack[start], 0
    for n in range(start + 1, start + count):
        word = stack[n]
        for column in range(SPELLING, words.shape[1]):
            differ |= words[word, column] ^ words[first, column]
    return differ


@kernel
def _rank(
    words: Numbers,
    stack: Numbers,
    start: int,
    count: int,
    lives: int,
    allowed: int,
    letters: int,
) -> tuple[int, int]:
    """List the letters worth trying, most popular first: gives how many, and the most that `lives` can hit.

    A letter is not worth trying if a more popular one is in every word that holds it: playing that one first
    costs no word a further life, and tells more.
    """
    ranks = start + count
    beside = ranks + letters
    for letter in range(letters):
        stack[ranks + letter], stack[beside + letter] = 0, -1
    for n in range(start, ranks):
        mask = words[stack[n], MASK]
        left = mask & allowed
        while left:
            letter = lowest_bit(left)
            left &= left - 1
            stack[ranks + letter] += 1
            stack[beside + letter] &= mask

    # An insertion sort. An entry is the letter's count, then six bits that put A before B in a tie.
    listed = 0
    while allowed:
        letter = lowest_bit(allowed)
        allowed &= allowed - 1
        entry, slot = stack[ranks + letter] << 6 | letter ^ 63, ranks + listed
        while slot > ranks and stack[slot - 1] < entry:
            stack[slot] = stack[slot - 1]
            slot -= 1
        stack[slot] = entry
        listed += 1

    kept = earlier = reach = 0
    for rank in range(listed):
        entry = stack[ranks + rank]
        letter = entry & 63 ^ 63
        if not stack[beside + letter] & earlier:
            reach += entry >> 6 if kept < lives else 0
            stack[ranks + kept] = entry
            kept += 1
        earlier |= 1 << letter
    return kept, reach


@kernel
def _copy(
    places: NDArray[np.uint64], letter: int, hit: bool, stack: Numbers, start: int, count: int, to: int
) -> int:
    """Copy the words that a letter hits, or those that it misses. Gives how many."""
    copied = 0
    for n in range(start, start + count):
        stack[to + copied] = word = stack[n]
        copied += (places[letter, word] != 0) == hit
    return copied


@kernel
def _take_family(
    places: NDArray[np.uint64], letter: int, stack: Numbers, start: int, count: int, to: int
) -> int:
    """Move out the words that answer as the first one does, and close up the rest. Gives how many moved."""
    answer, moved = places[letter, stack[start]], 0
    for n in range(start, start + count):
        stack[to + moved] = stack[n - moved] = word = stack[n]
        moved += places[letter, word] == answer
    return moved


@kernel
def _slot(memo: NDArray[np.int64], key: int) -> int:
    return (key * _HASH_MULTIPLIER >> 36) & len(memo) - 1


@kernel
def _memo_get(memo: NDArray[np.int64], key: int) -> tuple[int, bool]:
    """The least that is lost, as far as is known, and whether that is exact."""
    slot = _slot(memo, key)
    entry = memo[slot, 1] if memo[slot, 0] == key else memo[slot, 3] if memo[slot, 2] == key else 0
    return entry >> 1 & 0xFFFFFF, entry & 1 == 1


@kernel
def _memo_put(memo: NDArray[np.int64], key: int, lost: int, exact: bool, count: int) -> None:
    """A slot keeps two entries: the largest set that has come to it, and the latest."""
    slot = _slot(memo, key)
    side = 0 if count >= memo[slot, 1] >> 32 else 2
    if side == 0 and memo[slot, 0] != key:
        memo[slot, 2], memo[slot, 3] = memo[slot, 0], memo[slot, 1]
    memo[slot, side], memo[slot, side + 1] = key, count << 32 | lost << 1 | exact
