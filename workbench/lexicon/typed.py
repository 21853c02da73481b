"""Words as people type them."""

import re

from workbench.core.errors import InputError
from workbench.core.wording import warn
from workbench.lexicon.language import MAX_LETTERS, Language, LanguageLike, as_language, name_the_language


def parse_word(text: str, language: LanguageLike = None, *, strict: bool = False) -> str:
    """One word that a person typed, folded. One of another language gets a note, or if `strict` an error."""
    language = as_language(language)
    word = language.fold(text.strip()) if isinstance(text, str) else ""
    if not language.is_word(word):
        foreign = language.foreign_letters(word)
        cause = f"{text!r} is not a word: use 1 to {MAX_LETTERS} letters from {language.described}."
        raise InputError(cause, name_the_language(foreign) if foreign else "")
    if strict and (foreign := language.foreign_letters(text)):
        raise InputError(
            f"{text!r} has {foreign[0]}, which {language.name} lacks.", name_the_language(foreign)
        )
    note_foreign_letters(text, word, language)
    return word


def note_foreign_letters(typed: str, folded: str, language: Language) -> None:
    """Tell a person whose text has lost a letter of another language, as AÑO does in English."""
    if not typed.isascii() and (foreign := language.foreign_letters(typed)):
        note = f"in {language.name} it is {folded}. Not {language.name}? {name_the_language(foreign)}"
        warn(typed.strip(), note)


def split_words(*texts: str, may_be_empty: bool = False) -> list[str]:
    """The words that a person typed or pasted, with spaces, commas or semicolons between them."""
    words = [word for text in texts for word in re.findall(r"[^\s,;]+", text)]
    if not (words or may_be_empty):
        raise InputError("Give one word or more.")
    return words
