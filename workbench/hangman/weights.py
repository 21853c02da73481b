"""How likely a person is to choose each word as a secret.

An English word's weight is the product of three factors: its frequency, its rarity, and whether it is an
inflection of another word. In another language only rarity is known, and in a list that is not ranked all
words weigh the same.

The frequencies are wordfreq's (CC BY-SA 4.0), by data/hangman/build.py. The constants were chosen on the
4,000 words that WordNet's sense-tagged texts use most and on the shipped common words; wins change little
with them.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from workbench.core.storage import bundled, read_text
from workbench.hangman.word_array import WordArray
from workbench.lexicon import Lexicon

# Frequencies are on the Zipf scale: the logarithm of a word's uses in a billion. WATER is 5.5, and OATER 1.
_FAMILIAR_ZIPF = 4.0
"""Above this a word is known to all, and more use makes it little likelier as a secret."""
_UNSEEN_ZIPF = 1.5
"""The frequency of a word that the file lacks."""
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
    known = _frequencies()
    zipf, inflected = np.array([known.get(word, (_UNSEEN_ZIPF, 0)) for word in words.words]).reshape(-1, 2).T
    familiar = 1 / (1 + 10 ** (_FAMILIAR_ZIPF - zipf))
    return familiar * 0.5 ** (rarities / _RARITY_HALF_LIFE) * _INFLECTION_FACTOR**inflected


@cache
def _frequencies() -> dict[str, tuple[float, int]]:
    """Each English word's frequency, and 1 if it is an inflection of another word."""
    rows = map(str.split, read_text(bundled("data", "hangman", "frequencies.txt.gz")).splitlines())
    return {word: (float(zipf), int(inflected)) for word, zipf, inflected in rows}
