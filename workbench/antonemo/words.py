"""What the shipped data says of a word. The user's word edits play no part, so that puzzles can be shared."""

from bisect import bisect_left
from functools import cache

from workbench.core.storage import bundled, read_text
from workbench.lexicon import EVERYDAY, UNRANKED, Language, is_offensive, shipped
from workbench.lexicon.language import MAX_LETTERS

MIN_LETTERS = 3
NOT_ENGLISH = "unknown"


def rarity(word: str, language: Language | None = None) -> int:
    """How rare an English word is. In another language all words rank alike."""
    if not _is_english(language):
        return EVERYDAY
    index = _english_index(word)
    return UNRANKED if index is None else int(shipped.english()[1][index])


def is_english_word(word: str, language: Language) -> bool:
    return _is_english(language) and _english_index(word) is not None


def why_unplayable(word: str, language: Language) -> str | None:
    """Why a folded entry can't be typed on the game's keyboard, if it can't."""
    if language.is_word(word):
        return None
    if not word:
        return "empty"
    if len(word) > MAX_LETTERS:
        return "too long"
    return "phrase" if any(mark in word for mark in " -_") else outside_alphabet(language)


def outside_alphabet(language: Language) -> str:
    return f"not {language.described}"


def why_dropped(word: str, language: Language) -> str | None:
    """Why the builder drops a folded entry, if it does. Only English is checked against a dictionary."""
    if why := why_unplayable(word, language):
        return why
    if len(word) < MIN_LETTERS:
        return "too short"
    if is_offensive(word, language):
        return "offensive"
    if not _is_english(language):
        return None
    return NOT_ENGLISH if _english_index(word) is None else _plurals_names_slang().get(word)


def _is_english(language: Language | None) -> bool:
    return language is None or language.code == "en"


def _english_index(word: str) -> int | None:
    words, _ = shipped.english()
    index = bisect_left(words, word)
    return index if words[index : index + 1] == (word,) else None


@cache
def _plurals_names_slang() -> dict[str, str]:
    """Which of the three each such word is. It is shipped, so that building a list needs no WordNet."""
    fields = read_text(bundled("data", "antonyms", "plurals-names-slang.txt.gz")).split()
    return dict(zip(fields[::2], fields[1::2], strict=True))
