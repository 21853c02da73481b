"""The shipped word lists, how rare each word is, which are offensive, and definitions.

Rarity is on SCOWL's scale. In English it is the size of the smallest SCOWL list that holds the word, and in
the other languages it comes from wordfreq.
"""

import gzip
import hashlib
import lzma
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.core.storage import bundled
from workbench.lexicon.language import Language, LanguageLike, as_language, languages, shipped_language

EVERYDAY = 35  # fit for a secret word or a puzzle's target
COMMON = 50  # known to most players; the rest are marked as obscure
LIKELY = 70  # the games nearly always accept these
UNRANKED = 100

# How offensive a word is. What holds at one level holds at those above it.
MILDLY = 1  # never drawn as a secret, as MURDER is not
PLAINLY = 2  # never a hint, a drill or a puzzle's word
GRAVELY = 3  # a slur or an obscenity: no dealt board holds it

_UNSEEN_ZIPF = 1.5

# Another spelling of a language has no files of its own.
_LIST_OF = {"de": "de", "de-ae": "de", "en": "en", "es": "es", "fr": "fr"}


def has_list(language: Language) -> bool:
    """Whether a ranked word list ships for this language."""
    return language.code in _LIST_OF and language == shipped_language(language.code)


def is_listed(language: Language) -> bool:
    """Whether a language can be played with no list named."""
    return has_list(language) or bool(language.word_list)


def listed_languages() -> list[Language]:
    return list(filter(is_listed, languages()))


@cache
def ranked_words(code: str) -> tuple[tuple[str, ...], NDArray[np.uint8]]:
    """A shipped list's words in alphabetical order, and the rarity of each."""
    if (source := _LIST_OF[code]) != code:
        spelt, rarities = ranked_words(source)
        # Of two words that are now spelt alike, the commoner is the last to be put in.
        pairs = zip(shipped_language(code).fold_all(list(spelt)), rarities.tolist(), strict=True)
        ranked = dict(sorted(pairs, key=lambda pair: (pair[0], -pair[1])))
        return tuple(ranked), np.array(list(ranked.values()), np.uint8)
    words = tuple(_unzipped(f"{code}.txt.gz").decode().splitlines())
    return words, np.frombuffer(_unzipped(f"{code}.rarity.gz"), np.uint8).copy()


@cache
def list_digest(code: str) -> bytes:
    """It changes if `ranked_words` has other files to read."""
    files = (bundled("data", "words", f"{_LIST_OF[code]}.{part}.gz") for part in ("txt", "rarity"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()


def english() -> tuple[tuple[str, ...], NDArray[np.uint8]]:
    return ranked_words("en")


class Frequencies(NamedTuple):
    """How often English words are used, by wordfreq. It has names and new words that the word list lacks.

    `zipf` is the logarithm of a word's uses in a billion: WATER has 5.5. Each array has one more row, for the
    words that are too rare to have their own.
    """

    rows: dict[str, int]
    zipf: NDArray[np.float64]
    inflected: NDArray[np.bool_]

    def of(self, words: Iterable[str]) -> tuple[NDArray[np.intp], NDArray[np.float64], NDArray[np.bool_]]:
        """Each word's row or -1, its `zipf`, and whether it is an inflection of another word."""
        rows = np.array([self.rows.get(word, -1) for word in words], np.intp)
        return rows, self.zipf[rows], self.inflected[rows]


@cache
def frequencies() -> Frequencies:
    fields = _unzipped("frequencies.txt.gz").decode().split()
    rows = {word: row for row, word in enumerate(fields[::3])}
    zipf, inflected = map(float, fields[1::3]), map("1".__eq__, fields[2::3])
    return Frequencies(rows, np.array([*zipf, _UNSEEN_ZIPF]), np.array([*inflected, False]))


def is_offensive(word: str, language: Language | None = None, level: int = PLAINLY) -> bool:
    """Whether a word is rude, obscene or a slur, and so is never a secret, a puzzle's word or a hint.

    Args:
        level: 1 also counts words that are no secret to set a class, such as MURDER, and 3 counts only
            slurs and obscenities.
    """
    return word.upper() in offensive_words(language.code if language else "en", level)


@cache
def offensive_words(code: str, level: int = PLAINLY) -> frozenset[str]:
    if code not in _LIST_OF:
        return frozenset()
    lines = map(str.split, _unzipped(f"{_LIST_OF[code]}.offensive.gz").decode().splitlines())
    return frozenset(shipped_language(code).fold_all([word for word, its in lines if int(its) >= level]))


def define(word: str, language: LanguageLike = None) -> str | None:
    """An English word's commonest meaning in WordNet 3.0, cut to 100 characters. It needs no network.

    Returns:
        The definition, which for an inflection starts with its base word; or None if there is none, as in
            every other language.

    Examples:
        >>> from workbench.lexicon import define
        >>> define("hopped")
        'hop: jump lightly'
    """
    if (language := as_language(language)).code != "en":
        return None
    lines, start = _definitions(), f"{language.fold(str(word).strip())}\t".encode(errors="replace")
    found = b"".join(lines[(index := bisect_left(lines, start)) : index + 1])
    return found.removeprefix(start).decode() if found.startswith(start) else None


@cache
def _definitions() -> list[bytes]:
    """Each is a word, a tab and its definition, in alphabetical order."""
    return lzma.decompress(bundled("data", "words", "definitions.txt.xz").read_bytes()).splitlines()


def _unzipped(name: str) -> bytes:
    return gzip.decompress(bundled("data", "words", name).read_bytes())
