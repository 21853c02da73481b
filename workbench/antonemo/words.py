"""Words as sets of letters, and what the shipped data says of them. The user's word edits play no part."""

import re
from bisect import bisect_left
from functools import cache
from string import ascii_uppercase

from workbench.errors import InputError
from workbench.lexicon import UNRANKED, is_delicate, parse_word, shipped
from workbench.storage import bundled, read_text

MIN_LETTERS = 3

_BITS = {letter: 1 << number for number, letter in enumerate(ascii_uppercase)}


def iou(word: str, other: str) -> float:
    """Intersection over union: the letters that two words share, over all their distinct letters.

    >>> wb.antonemo.iou("hot", "cold") == 1 / 6
    True
    """
    ours, theirs = bits(parse_word(word)), bits(parse_word(other))
    return (ours & theirs).bit_count() / (ours | theirs).bit_count()


def bits(letters: str) -> int:
    """A set of upper-case letters as a number, with bit 0 for A."""
    return sum(map(_BITS.__getitem__, set(letters)))


def spelled(letters: int) -> str:
    """The letters of `bits`, in alphabetical order."""
    return "".join(letter for letter, bit in _BITS.items() if letters & bit)


def parse_letters(text: str) -> str:
    """The distinct letters that a person typed, in any case and order, spaced or not."""
    letters = re.sub(r"[\s,;/|'\"\[\]]", "", text) if isinstance(text, str) else ""
    if not (letters.isascii() and letters.isalpha()):
        raise InputError(f"{text!r} is not a set of letters: use A to Z, as in 'cold'.")
    return spelled(bits(letters.upper()))


def rarity(word: str) -> int:
    index = _english_index(word)
    return UNRANKED if index is None else int(shipped.english()[1][index])


def flaw(word: str) -> str | None:
    """Why the builder drops an upper-case entry, if it does."""
    if any(mark in word for mark in " -_"):
        return "phrase"
    if not (word.isascii() and word.isalpha()):
        return "not A to Z"
    if len(word) < MIN_LETTERS:
        return "too short"
    if is_delicate(word):
        return "offensive"
    return "unknown" if _english_index(word) is None else _unfit().get(word)


def _english_index(word: str) -> int | None:
    words, _ = shipped.english()
    index = bisect_left(words, word)
    return index if words[index : index + 1] == (word,) else None


@cache
def _unfit() -> dict[str, str]:
    """The plurals, names and slang, so that telling them needs no WordNet."""
    fields = read_text(bundled("data", "antonyms", "unfit.txt.gz")).split()
    return dict(zip(fields[::2], fields[1::2], strict=True))
