"""The words that SpellCast can be played with."""

from workbench.core.errors import InputError
from workbench.lexicon import Lexicon, LexiconLike, as_lexicon
from workbench.spellcast.board import LETTER_VALUES


def playable_words(lexicon: LexiconLike, common: bool = False) -> Lexicon:
    """What a `lexicon` argument means. Any language will do that is spelled with A to Z alone."""
    lexicon = as_lexicon(lexicon, "spellcast", common)
    language = lexicon.language
    if set(language.alphabet) != set(LETTER_VALUES):
        raise InputError(
            f"SpellCast has letter values for A to Z only, and {language.name} needs {language.described}.",
            "Use a language such as en, fr, it or nl; en drops a list's accents.",
        )
    return lexicon
