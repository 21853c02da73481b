"""The chance that a word which the lexicon lacks holds each letter."""

import numpy as np
from numpy.typing import NDArray

from workbench.hangman.model_kernel import imagine
from workbench.hangman.ngrams import learn
from workbench.hangman.position import BLANK, Position
from workbench.hangman.word_array import WordArray, holds, mask_of, masks_of
from workbench.lexicon import Lexicon

_BEAM = 500
_KNOWN_WORD_WEIGHT = 0.02
"""Letter statistics favour the very words that they came from, but the model is for new ones."""


def letter_chances(lexicon: Lexicon, position: Position) -> NDArray[np.float64]:
    """The mean of two opinions: from spelling words forward, and from spelling them backward."""
    alphabet = lexicon.language.alphabet
    free = mask_of(position.untried, alphabet)
    allowed = [free if letter == BLANK else mask_of(letter, alphabet) for letter in position.pattern]
    return (_chances(lexicon, allowed, 1) + _chances(lexicon, allowed, -1)) / 2


def _chances(lexicon: Lexicon, allowed: list[int], direction: int) -> NDArray[np.float64]:
    alphabet = lexicon.language.alphabet
    then_the_end = np.array([*allowed[::direction], 1 << len(alphabet)], np.int64)
    words, weights = imagine(lexicon.derived(learn, direction), then_the_end, _BEAM)
    weights[WordArray.of_length(lexicon, len(allowed)).has(words[:, ::direction])] *= _KNOWN_WORD_WEIGHT
    return (weights[:, None] * holds(masks_of(words), alphabet)).sum(axis=0) / weights.sum()
