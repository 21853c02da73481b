"""The shipped word lists. Rarity is on SCOWL's scale: the size of its smallest list to hold a word."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from workbench.lexicon.language import Language, languages
from workbench.storage import bundled, read_text

EVERYDAY = 35  # fit for a secret word or a puzzle's target
COMMON = 50  # known to most players; the rest are marked as obscure
LIKELY = 70  # the games nearly always accept these
UNRANKED = 100


def has_list(language: Language) -> bool:
    """Whether a ranked word list ships for this language."""
    return language.code == "en" and language.word_list is None


def listed_languages() -> list[Language]:
    """The languages that can be played with no list named."""
    return [language for language in languages() if has_list(language) or language.word_list]


def ranked_words(code: str) -> tuple[tuple[str, ...], NDArray[np.uint8]]:
    """A shipped list's words in alphabetical order, and the rarity of each."""
    return english()


@cache
def english() -> tuple[tuple[str, ...], NDArray[np.uint8]]:
    fields = read_text(bundled("data", "words", "english.txt.gz")).split()
    return tuple(fields[::2]), np.fromiter(map(int, fields[1::2]), np.uint8)


def is_delicate(word: str, language: Language | None = None) -> bool:
    """Whether a word is a slur, obscene or otherwise unfit for a secret, a puzzle or a classroom demo."""
    return word.upper() in delicate(language.code if language else "en")


@cache
def delicate(code: str = "en") -> frozenset[str]:
    if code != "en":
        return frozenset()
    return frozenset(read_text(bundled("data", "words", "delicate.txt.gz")).split())
