"""Words as sets of letters."""

import re
from functools import cache

from workbench.core.errors import InputError
from workbench.lexicon import Language, LanguageLike, parse_word


def iou(word: str, other: str, language: LanguageLike = None) -> float:
    """Intersection over union, from 0 to 1: two words' shared letters over all their distinct letters.

    Examples:
        >>> wb.antonemo.iou("hot", "cold") == 1 / 6
        True
    """
    return overlap(parse_word(word, language), parse_word(other, language))


def overlap(word: str, other: str) -> float:
    """The IOU of two words of a list, which need no checking."""
    return len(set(word) & set(other)) / len(set(word + other))


def distinct(letters: str, but: str = "") -> str:
    """The letters in the alphabet's order, each once, without those in `but`."""
    return "".join(sorted(set(letters).difference(but)))


def parse_letters(text: str, language: Language) -> str:
    """The distinct letters that a person typed, in any case and order, spaced or not."""
    typed = re.sub(r"[\s,;/|'\"\[\]]", "", text) if isinstance(text, str) else ""
    letters = distinct(language.fold_letters(typed))
    if not language.is_word(letters):
        raise InputError(f"{text!r} is not a set of letters.", f"Use {language.described}, as in 'cold'.")
    return letters


def bits(letters: str, alphabet: str) -> int:
    """A set of letters as a number, with bit 0 for the alphabet's first."""
    return sum(map(_bit_of(alphabet).__getitem__, set(letters)))


def spelled(letters: int, alphabet: str) -> str:
    """The letters of `bits`."""
    return "".join(letter for letter, bit in _bit_of(alphabet).items() if letters & bit)


@cache
def _bit_of(alphabet: str) -> dict[str, int]:
    return {letter: 1 << number for number, letter in enumerate(alphabet)}
