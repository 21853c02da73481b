"""How likely a person is to choose each word as a secret. docs/hangman.md explains the figures."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from workbench.core.storage import bundled, read_text
from workbench.hangman.word_array import WordArray
from workbench.lexicon import Lexicon

# Frequencies are on the Zipf scale: the logarithm of a word's uses in a billion. WATER is 5.5, and OATER 1.
_FAMILIAR = 4.0
"""Above this a word is known to all, and more use makes it little likelier as a secret."""
_STEEPNESS = 1.0
"""Below it, each step down the scale takes this many powers of ten off the weight."""
_UNSEEN = 1.5
_INFLECTED = 0.25
"""People choose CAT and WALK more than CATS and WALKED."""
_HALVING = 15
"""This much more rarity halves a weight. It tells words from names, such as JOHN, that are as frequent."""
_HALVING_ALONE = 5
"""The same, where rarity is all that is known."""


def weights_of(words: WordArray) -> NDArray[np.float64]:
    """A weight for each of these words. Only their ratios have meaning."""
    length = words.letters.shape[1]
    rows = WordArray.of_length(words.lexicon, length).indices.searchsorted(words.indices)
    return words.lexicon.derived(_weights_of_length, length)[rows]


def _weights_of_length(lexicon: Lexicon, length: int) -> NDArray[np.float64]:
    words = WordArray.of_length(lexicon, length)
    rarities = lexicon.rarities[words.indices].astype(float)
    if lexicon.language.code != "en" or not lexicon.ranked:
        return 0.5 ** (rarities / _HALVING_ALONE)
    known = _frequencies()
    zipf, inflected = np.array([known.get(word, (_UNSEEN, 0)) for word in words.words]).reshape(-1, 2).T
    familiar = 1 / (1 + 10 ** (_STEEPNESS * (_FAMILIAR - zipf)))
    return familiar * 0.5 ** (rarities / _HALVING) * _INFLECTED**inflected


@cache
def _frequencies() -> dict[str, tuple[float, int]]:
    """Each English word's frequency, and 1 if it is an inflection of another word."""
    rows = map(str.split, read_text(bundled("data", "hangman", "frequencies.txt.gz")).splitlines())
    return {word: (float(zipf), int(inflected)) for word, zipf, inflected in rows}
