"""How likely a person is to choose each word as a secret.

An English word's weight is the product of three factors: its frequency, its rarity, and whether it is an
inflection of another word. In another language only rarity is known, and in a list that is not ranked all
words weigh the same.

The constants were chosen on the 4,000 words that WordNet's sense-tagged texts use most and on the shipped
common words; wins change little with them.
"""

import numpy as np
from numpy.typing import NDArray

from workbench.hangman.word_array import WordArray
from workbench.lexicon import Lexicon
from workbench.lexicon.shipped import frequencies

_FAMILIAR_ZIPF = 4.0
"""Above this a word is known to all, and more use makes it little likelier as a secret."""
_INFLECTION_FACTOR = 0.25
"""People choose CAT and WALK more than CATS and WALKED."""
_RARITY_HALF_LIFE = 15
"""This much more rarity halves a weight. It tells words from names, such as JOHN, that are as frequent."""
_RARITY_ONLY_HALF_LIFE = 5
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
        return 0.5 ** (rarities / _RARITY_ONLY_HALF_LIFE)
    _, zipf, inflected = frequencies().of(words.words)
    familiar = 1 / (1 + 10 ** (_FAMILIAR_ZIPF - zipf))
    return familiar * 0.5 ** (rarities / _RARITY_HALF_LIFE) * _INFLECTION_FACTOR**inflected
