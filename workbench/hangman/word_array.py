"""Words of one length as arrays: which fit a position, and what their letters say."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.hangman.position import BLANK, Position
from workbench.lexicon import Lexicon
from workbench.lexicon.language import letter_set

Indices = NDArray[np.intp]
Masks = NDArray[np.unsignedinteger[Any]]
"""Sets of letters. Bit n stands for the alphabet's letter n."""

ONE_GROUP = np.zeros(1, np.intp)


@dataclass(frozen=True, eq=False, repr=False)
class WordArray:
    """Some of a lexicon's words, all of one length."""

    lexicon: Lexicon
    indices: Indices
    """Where each word is in the lexicon."""
    letters: NDArray[np.uint8]
    """A row for each word, of its letters' places in the alphabet."""
    masks: Masks

    @staticmethod
    def of_length(lexicon: Lexicon, length: int) -> "WordArray":
        return lexicon.derived(_of_length, length)

    @staticmethod
    def fitting(lexicon: Lexicon, word: Position) -> "WordArray":
        """The words with each tried letter at exactly the places where this one word's pattern shows it."""
        words, alphabet = WordArray.of_length(lexicon, len(word.pattern)), lexicon.language.alphabet
        shown, tried = mask_of(word.shown, alphabet), tried_mask(word)
        words = words.take(np.flatnonzero(words.masks & tried == shown))
        seen = np.array([ord(letter if letter in word.pattern else BLANK) for letter in alphabet], np.uint32)
        pattern = np.array([ord(letter) for letter in word.pattern], np.uint32)
        return words.take(np.flatnonzero((seen[words.letters] == pattern).all(axis=1)))

    @property
    def alphabet(self) -> str:
        return self.lexicon.language.alphabet

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(map(self.lexicon.words.__getitem__, self.indices.tolist()))

    @cached_property
    def places(self) -> NDArray[np.uint64]:
        """For each letter and each word, a bit for each place where the word has the letter."""
        places, each = np.zeros((len(self.alphabet), len(self)), np.uint64), np.arange(len(self))
        for place, column in enumerate(self.letters.T):
            places[column, each] |= np.uint64(1 << place)
        return places

    def has(self, letters: NDArray[np.uint8]) -> NDArray[np.bool_]:
        """Whether each row of letters is one of these words, which must be in alphabetical order."""
        wanted = _sortable(letters)
        return self._sortable.searchsorted(wanted, "right") > self._sortable.searchsorted(wanted)

    @cached_property
    def _sortable(self) -> NDArray[np.bytes_]:
        return _sortable(self.letters)

    def popularity(self, starts: Indices = ONE_GROUP) -> NDArray[np.int64]:
        """How many words hold each letter: a row for each group of words, which begin at `starts`."""
        if not self:
            return np.zeros((1, len(self.alphabet)), np.int64)
        return np.add.reduceat(holds(self.masks, self.alphabet), starts, dtype=np.int64)

    def by_popularity(self, letters: str) -> str:
        """Those of the letters that some word holds, most popular first. Ties keep their order."""
        popularity = by_letter(self.popularity()[0], self.alphabet, letters)
        return "".join(sorted(filter(popularity.get, letters), key=lambda letter: -popularity[letter]))

    def entropy(self, starts: Indices = ONE_GROUP) -> NDArray[np.float64]:
        """The bits that each letter's answer gives on average: a row for each group, as for `popularity`."""
        width, sizes = len(self.alphabet), np.diff(starts, append=len(self))
        groups = _group_numbers(starts, len(self))
        letters, words = np.nonzero(self.places)
        questions = groups[words] * width + letters
        order, firsts = grouped(questions, self.places[letters, words])
        questions = questions[order[firsts]]
        hits = _entropy_terms(np.diff(firsts, append=len(order)) / sizes[questions // width])
        bits = np.bincount(questions, hits, len(starts) * width).reshape(len(starts), -1)
        # Rounded, so that equal splits tie whatever the order of the sum.
        return np.round(bits + _entropy_terms(1 - self.popularity(starts) / sizes[:, None]), 9)

    def families(self, letter: str) -> dict[tuple[int, ...], "WordArray"]:
        """The words that give each answer to a guess. An answer is the letter's places; `()` is a miss."""
        code = self.alphabet.index(letter)
        order, firsts = grouped(self.places[code])
        return {
            tuple(np.flatnonzero(self.letters[family[0]] == code).tolist()): self.take(family)
            for family in np.split(order, firsts)[1:]
        }

    def take(self, chosen: Indices) -> "WordArray":
        letters = self.letters.take(chosen, axis=0)
        return WordArray(self.lexicon, self.indices[chosen], letters, self.masks[chosen])

    def __len__(self) -> int:
        return len(self.indices)


Pick = Callable[[WordArray, Indices, Masks], Indices]
"""Given words, where each group of them starts, and each group's tried letters: a letter for each group."""


def play_in_step(
    pick: Pick,
    words: WordArray,
    lives: int | NDArray[np.int64],
    starts: Indices = ONE_GROUP,
    tried: int | Masks = 0,
    first_guesses: Indices | None = None,
) -> NDArray[np.int64]:
    """The misses on each word, with every game played at once.

    Words that have given the same answers form a group, and are that group's candidates. The first groups
    begin at `starts`, and each may have its own `lives`, `tried` letters and first guess.
    """
    groups = _group_numbers(starts, len(words))
    word_lives = np.broadcast_to(lives, len(starts))[groups]
    word_tried = np.broadcast_to(np.asarray(tried, words.masks.dtype), len(starts))[groups]
    misses, playing = np.zeros(len(words), np.int64), np.arange(len(words))
    place_bits = np.uint64(1) << np.arange(words.letters.shape[1], dtype=np.uint64)
    while words:
        guesses = pick(words, starts, word_tried[starts]) if first_guesses is None else first_guesses
        letters, first_guesses = guesses[groups], None
        answers = (words.letters == letters[:, None]) @ place_bits
        misses[playing] += answers == 0
        word_tried |= 1 << letters.astype(word_tried.dtype)
        unfinished = np.flatnonzero(
            (words.masks & ~word_tried != 0) & (misses[playing] < word_lives[playing])
        )
        order, starts = grouped(groups[unfinished], answers[unfinished])
        kept = unfinished[order]
        words, playing, word_tried = words.take(kept), playing[kept], word_tried[kept]
        groups = _group_numbers(starts, len(words))
    return misses


def best_untried(merits: NDArray[np.number], tried: Masks) -> Indices:
    """For each row of merits, none below 0, the best letter that is not tried. Ties go by alphabet."""
    return np.where(_bits(tried, merits.shape[1]), -1, merits).argmax(axis=1)


def grouped(*keys: NDArray[np.integer]) -> tuple[Indices, Indices]:
    """An order that brings together the items whose keys are all equal, and where each such group starts."""
    order = np.lexsort(keys[::-1])
    first = np.zeros(len(order), bool)
    first[:1] = True
    for key in keys:
        first[1:] |= np.diff(key[order]) != 0
    return order, np.flatnonzero(first)


def mask_of(letters: str, alphabet: str) -> int:
    return sum(1 << alphabet.index(letter) for letter in set(letters))


def tried_mask(position: Position) -> int:
    return sum(1 << n for n, letter in enumerate(position.language.alphabet) if position.tried(letter))


def masks_of(letters: NDArray[np.uint8], alphabet: str) -> Masks:
    return np.bitwise_or.reduce(letter_set(alphabet)(1) << letters, axis=1)


def holds(masks: Masks, alphabet: str) -> NDArray[np.uint8]:
    """A row for each mask, with a 1 for each letter that it holds."""
    return _bits(masks, len(alphabet))


def by_letter(values: NDArray[np.number], alphabet: str, letters: str) -> dict[str, float]:
    """From a value for each letter of the alphabet, a dictionary for these letters."""
    row = values.tolist()
    return {letter: row[alphabet.index(letter)] for letter in letters}


def _bits(masks: Masks, count: int) -> NDArray[np.uint8]:
    octets = masks.astype(f"<u{masks.itemsize}").view(np.uint8).reshape(-1, masks.itemsize)
    return np.unpackbits(octets, axis=1, count=count, bitorder="little")


def _group_numbers(starts: Indices, count: int) -> Indices:
    return np.repeat(np.arange(len(starts)), np.diff(starts, append=count))


def _sortable(letters: NDArray[np.uint8]) -> NDArray[np.bytes_]:
    """Each row as one string of bytes. numpy drops a string's trailing zeros, so there must be none."""
    return np.ascontiguousarray(letters + 1).view(f"S{letters.shape[1]}").ravel()


def _entropy_terms(shares: NDArray[np.float64]) -> NDArray[np.float64]:
    return -shares * np.log2(np.where(shares > 0, shares, 1))


def _of_length(lexicon: Lexicon, length: int) -> WordArray:
    indices = np.flatnonzero(lexicon.lengths == length)
    letters = lexicon.packed.letters[lexicon.packed.starts[indices, None] + np.arange(length)]
    return WordArray(lexicon, indices, letters, masks_of(letters, lexicon.language.alphabet))
