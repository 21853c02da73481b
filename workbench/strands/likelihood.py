"""How unlikely a word or a cover is. Each cost is minus the logarithm of a chance, so costs add up.

The weights were fitted to past puzzles, so that each published answer is likelier than the board's other
covers. No word was taken from them.
"""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np

from workbench.core.storage import bundled
from workbench.lexicon import EVERYDAY, Lexicon
from workbench.lexicon.shipped import english, frequencies, offensive_words
from workbench.strands.bits import Array

# For each trait of a word: what it costs in a theme word, and in a word of the spangram.
WORD_WEIGHTS = {
    "any": (3, 7.5),
    "seldom used": (1.8, 3.3),
    "obscure": (1.3, 1.8),
    "unlisted": (2.2, 0.5),
    "short and unlisted": (1.8, 0.2),
    "shortest": (1.9, 1.3),
    "past tense": (1.4, 0.9),
    "offensive": (4, 4),  # not fitted
}
COVER_WEIGHTS = {
    "words alike": -8,
    "spangram like the words": -9.5,
    "spangram like the clue": -8.5,
    "spangram's words alike": -5,
    "plurals among singulars": 2.5,
    "plural before the spangram's end": 4,
}
# A published puzzle has neither of these, but one that a person has made may.
CROSSING = 12
TWO_PLACES = 12

_FAMILIAR_ZIPF = 4


class Vocabulary:
    """The words that lie on one board, with what each costs as a theme word and as part of the spangram."""

    def __init__(self, words: Sequence[str], lexicon: Lexicon) -> None:
        self.words, self._is_english = words, lexicon.language.code == "en"
        rows, zipf, inflected = frequencies().of(words if self._is_english else [""] * len(words))
        lengths = np.array([len(word) for word in words])
        places = np.array([-1 if (place := lexicon.index(word)) is None else place for word in words], int)
        rarities = np.zeros(len(words))
        rarities[places >= 0] = lexicon.rarities_at(places[places >= 0])
        self.traits = {
            "any": np.ones(len(words)),
            "seldom used": (_FAMILIAR_ZIPF - zipf).clip(0) if self._is_english else rarities / 25,
            "obscure": (rarities - EVERYDAY).clip(0) / 50,
            "unlisted": places < 0,
            "short and unlisted": (places < 0) & (lengths <= 5),
            "offensive": np.array([word in offensive_words(lexicon.language.code) for word in words], bool),
            "shortest": lengths <= 4,
            "past tense": inflected & np.array([word.endswith("ED") for word in words], bool),
        }
        self.theme_costs, self.phrase_costs = np.array(
            [WORD_WEIGHTS[name] for name in self.traits]
        ).T @ np.array(list(self.traits.values()))
        # Each has one more row, which stands for no word.
        self._plural = np.r_[inflected & np.array([word.endswith("S") for word in words], bool), False]
        self._meanings = _meanings(np.r_[rows, -1])

    def cover_costs(self, spangrams: Array, themes: Array, clue: str) -> Array:
        """What covers cost beyond their words. Each has a row of word numbers in both, with -1 for none."""
        words, parts = self._meanings[themes], self._meanings[spangrams]
        count = (themes >= 0).sum(axis=1)
        theme, phrase = words.sum(axis=1), parts.sum(axis=1)
        hinted = _meaning_of_clue(clue if self._is_english else "")
        plurals = self._plural[themes].sum(axis=1)
        traits = {
            "words alike": ((theme**2).sum(axis=1) - (words**2).sum(axis=(1, 2))) / (count - 1).clip(1),
            "spangram like the words": (phrase * theme).sum(axis=1) / count.clip(1),
            "spangram like the clue": _unit(phrase) @ hinted,
            "spangram's words alike": (parts[:, 0] * parts[:, 1]).sum(axis=1),
            "plurals among singulars": np.minimum(plurals, count - plurals),
            "plural before the spangram's end": self._plural[spangrams[:, 0]] & (spangrams[:, 1] >= 0),
        }
        return np.array([COVER_WEIGHTS[name] for name in traits]) @ np.array(list(traits.values()))


def _meaning_of_clue(clue: str) -> Array:
    """That of its words together, of which the commonest say least."""
    rows, zipf, _ = frequencies().of(re.findall("[A-Z]+", clue.upper()))
    return _unit((10 ** (_FAMILIAR_ZIPF + 0.5 - zipf)).clip(0, 1) @ _meanings(rows))


def _meanings(rows: Array) -> Array:
    """Vectors whose product says how alike two words are, up to 1. That of an unknown word is all 0."""
    signs = np.unpackbits(_bits()[rows], axis=1).astype(np.float32) * 2 - 1
    return _unit(signs) * (rows >= 0)[:, None]


def _unit(vectors: Array) -> Array:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9)


@cache
def _bits() -> Array:
    return np.load(bundled("data", "strands", "meanings.npy"))


@cache
def unlisted_words() -> Lexicon:
    """Names and new words, which a puzzle may have though the English list doesn't."""
    listed = set(english()[0])
    return Lexicon([word for word in frequencies().rows if word not in listed])
