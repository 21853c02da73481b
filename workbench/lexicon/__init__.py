"""Words: languages, word lists and their files, definitions, and the user's edits."""

from workbench.lexicon import dictionaries, edits
from workbench.lexicon.columns import Column
from workbench.lexicon.language import Language, LanguageLike, as_language, language_codes, languages
from workbench.lexicon.lexicon import Lexicon, LexiconLike, as_lexicon
from workbench.lexicon.shipped import (
    COMMON,
    EVERYDAY,
    LIKELY,
    UNRANKED,
    define,
    is_offensive,
    listed_languages,
)
from workbench.lexicon.trie import Trie
from workbench.lexicon.typed import parse_word, split_words

__all__ = [
    "COMMON",
    "EVERYDAY",
    "LIKELY",
    "UNRANKED",
    "Column",
    "Language",
    "LanguageLike",
    "Lexicon",
    "LexiconLike",
    "Trie",
    "as_language",
    "as_lexicon",
    "define",
    "dictionaries",
    "edits",
    "is_offensive",
    "language_codes",
    "languages",
    "listed_languages",
    "parse_word",
    "split_words",
]
