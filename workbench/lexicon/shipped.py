"""The shipped word lists. Rarity is on SCOWL's scale: the size of its smallest list to hold a word."""

import gzip
from functools import cache

import numpy as np
from numpy.typing import NDArray

from workbench.core.storage import bundled
from workbench.lexicon.language import Language, languages, shipped_language

EVERYDAY = 35  # fit for a secret word or a puzzle's target
COMMON = 50  # known to most players; the rest are marked as obscure
LIKELY = 70  # the games nearly always accept these
UNRANKED = 100

_LISTED = ("de", "en", "es", "fr")


def has_list(language: Language) -> bool:
    """Whether a ranked word list ships for this language."""
    return language.code in _LISTED and language == shipped_language(language.code)


def listed_languages() -> list[Language]:
    """The languages that can be played with no list named."""
    return [language for language in languages() if has_list(language) or language.word_list]


@cache
def ranked_words(code: str) -> tuple[tuple[str, ...], NDArray[np.uint8]]:
    """A shipped list's words in alphabetical order, and the rarity of each."""
    words = tuple(_unzipped(f"{code}.txt.gz").decode().splitlines())
    return words, np.frombuffer(_unzipped(f"{code}.rarity.gz"), np.uint8).copy()


def english() -> tuple[tuple[str, ...], NDArray[np.uint8]]:
    return ranked_words("en")


def is_offensive(word: str, language: Language | None = None) -> bool:
    """Whether a word is a slur, obscene or otherwise unfit for a secret, a puzzle or a classroom demo."""
    return word.upper() in offensive_words(language.code if language else "en")


@cache
def offensive_words(code: str = "en") -> frozenset[str]:
    return frozenset(_unzipped(f"{code}.offensive.gz").decode().split() if code in _LISTED else ())


def _unzipped(name: str) -> bytes:
    return gzip.decompress(bundled("data", "words", name).read_bytes())
