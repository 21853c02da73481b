"""The numbers in the rules of SpellCast, and the words that it can be played with."""

from workbench.core.errors import InputError
from workbench.grid.tile import SPELLCAST_VALUES
from workbench.lexicon import Lexicon, LexiconLike, as_lexicon

MAX_CELLS = 64  # a set of cells is one 64-bit number in the search

SHORTEST_WORD = 2
LONG_WORD = 6
LONG_WORD_BONUS = 10

ROUNDS = 5
MAX_PLAYERS = 6
STARTING_GEMS = 3
MAX_GEMS = 10
SHUFFLE_COST = 1
SWAP_COST = 3
HINT_COST = 4
MAX_SWAPS = MAX_GEMS // SWAP_COST


def playable_words(lexicon: LexiconLike, common: bool = False) -> Lexicon:
    """What a `lexicon` argument means. Any language will do that is spelled with A to Z alone."""
    lexicon = as_lexicon(lexicon, "spellcast", common)
    language = lexicon.language
    if set(language.alphabet) != set(SPELLCAST_VALUES):
        raise InputError(
            f"SpellCast has letter values for A to Z only, and {language.name} needs {language.described}.",
            "Use a language such as en, fr, it or nl.",
        )
    return lexicon
