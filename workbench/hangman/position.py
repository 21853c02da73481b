"""What a guesser knows: the pattern and the wrong letters."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from unicodedata import normalize

from workbench.core.errors import InputError
from workbench.core.options import check_size, whole_number
from workbench.core.wording import counted
from workbench.lexicon import Language, LanguageLike, as_language
from workbench.lexicon.language import MAX_LETTERS

BLANK = "_"
BREAK = "/"
"""Separates the words of a phrase."""
LIVES = 8
MAX_LIVES = 32
HARD_LIVES = 6
LONGEST_PHRASE = 100

# Phones and word processors turn one typed hyphen into an en dash, and two into an em dash.
_TYPED = str.maketrans(
    dict.fromkeys(".?-*–−", BLANK) | {"\N{EM DASH}": 2 * BLANK} | dict.fromkeys("'’", BREAK)
)
_SEPARATORS = re.compile(r"[\s,;]")


@dataclass(frozen=True, slots=True)
class Position:
    """What a guesser knows.

    Attributes:
        pattern: Such as `_A__A_`, or `_CE/C_E__` for a phrase.
        wrong: The letters that missed, in the order guessed.
        language: The language whose alphabet is in play.
    """

    pattern: str
    wrong: str = ""
    language: Language = field(default_factory=lambda: as_language(None), repr=False, hash=False)
    _shown_in_phrase: str = field(default="", repr=False)  # for one word of a phrase

    @classmethod
    def parse(cls, pattern: str, wrong: Iterable[str] = "", language: LanguageLike = None) -> "Position":
        """A position from typed text.

        Args:
            pattern: In any case, spaced or not, with `_ . ? - *` for a blank and `/` between words.
            wrong: The letters that missed, as text or a list.
            language: A code such as "es". The default is English.
        """
        language = as_language(language)
        pattern, wrong = _parse_pattern(pattern, language), parse_letters(wrong, language)
        if both := next((letter for letter in wrong if letter in pattern), None):
            raise InputError(f"{both} is both shown in {pattern} and listed as wrong.", "Take it out of one.")
        return cls(pattern, wrong, language)

    @property
    def solved(self) -> bool:
        """Whether no blank is left."""
        return BLANK not in self.pattern

    @property
    def shown(self) -> str:
        """The distinct letters of the pattern."""
        return "".join(dict.fromkeys(filter(str.isalpha, self.pattern)))

    @property
    def untried(self) -> str:
        """The letters that are still to be guessed, in the order of the alphabet."""
        tried = self.pattern + self.wrong + self._shown_in_phrase
        return "".join([letter for letter in self.language.alphabet if letter not in tried])

    @property
    def words(self) -> tuple["Position", ...]:
        """What is known of each word. A letter that shows only in another word is ruled out in this one."""
        if BREAK not in self.pattern:
            return (self,)
        return tuple(
            Position(word, self.wrong, self.language, self.shown) for word in self.pattern.split(BREAK)
        )

    def tried(self, letter: str) -> bool:
        """Whether this upper-case letter has been guessed."""
        return letter in self.pattern or letter in self.wrong or letter in self._shown_in_phrase

    def fits(self, word: str) -> bool:
        """Whether this upper-case word would have given these answers."""
        return "".join([letter if self.tried(letter) else BLANK for letter in word]) == self.pattern

    def after(self, letter: str, places: Iterable[int]) -> "Position":
        """The position once `letter` is known to be at these places, from 0, and no others."""
        if not (places := set(places)):
            return Position(self.pattern, self.wrong + letter, self.language, self._shown_in_phrase)
        shown = [letter if place in places else old for place, old in enumerate(self.pattern)]
        return Position("".join(shown), self.wrong, self.language, self._shown_in_phrase)

    def __str__(self) -> str:
        return " ".join(self.pattern) + (f"   wrong: {' '.join(self.wrong)}" if self.wrong else "")


def as_pattern(secret: str) -> str:
    """A secret as its solved pattern, with one `/` for whatever separates two words: WI-FI gives WI/FI."""
    return secret if secret.isalpha() else BREAK.join(re.findall(r"[^\W\d_]+", secret))


def blanked(secret: str) -> str:
    """The pattern that a game on this secret opens with."""
    return BREAK.join(BLANK * len(word) for word in as_pattern(secret).split(BREAK))


def opening_position(shape: int | str | Iterable[int], language: Language) -> Position:
    """The first position, from a length, the lengths of a phrase's words (as in "3 5"), or a pattern."""
    if isinstance(shape, str) and re.fullmatch(r"[\d\s,/+-]*\d[\s,]*", shape) and shape.strip()[0] != "-":
        shape = [int(digits[:9]) for digits in re.findall(r"\d+", shape)]
    if not isinstance(shape, str):
        lengths = shape if isinstance(shape, Iterable) else [shape]
        shape = BREAK.join(BLANK * check_length(length) for length in lengths)
    return Position.parse(shape, "", language)


def describe_lengths(pattern: str) -> str:
    """`5 letters`, or for a phrase `words of 3 and 5 letters`."""
    *others, last = map(len, pattern.split(BREAK))
    return f"words of {', '.join(map(str, others))} and {last} letters" if others else counted(last, "letter")


def places_of(letter: str, word: str) -> tuple[int, ...]:
    """Where a letter is in a word, from 0."""
    return tuple([place for place, held in enumerate(word) if held == letter]) if letter in word else ()


def families_of(letter: str, words: Iterable[str]) -> dict[tuple[int, ...], list[str]]:
    """The words by their answer to a guess, which is the letter's places."""
    families = defaultdict(list)
    for word in words:
        families[places_of(letter, word)].append(word)
    return families


def parse_letter(text: object, language: Language) -> str:
    """One letter, as the language folds it."""
    letter = language.fold_letters(text.strip()) if isinstance(text, str) else ""
    if len(letter) != 1 or letter not in language.alphabet:
        raise InputError(f"{text!r} is not a guess.", f"Give one letter from {language.described}.")
    return letter


def parse_letters(letters: Iterable[str], language: Language) -> str:
    """Distinct letters, from text or a list, with or without spaces and commas."""
    try:
        text = language.fold_letters(_SEPARATORS.sub("", "".join(letters)))
    except TypeError:
        raise InputError(
            f"{letters!r} is not letters.", "Give those guessed as text, such as 'ET'."
        ) from None
    if stray := text.strip(language.alphabet):
        raise InputError(f"{stray[0]!r} can't be a guess.", f"List only letters from {language.described}.")
    return "".join(dict.fromkeys(text))


def check_lives(lives: int) -> int:
    return whole_number("lives", lives, 1, MAX_LIVES)


def check_length(length: int) -> int:
    return check_size("A word's length", length, MAX_LETTERS)


def check_pattern_size(pattern: str) -> None:
    check_length(max(map(len, pattern.split(BREAK))))
    check_size("A phrase's length", len(pattern), LONGEST_PHRASE)


def _parse_pattern(text: str, language: Language) -> str:
    typed = "".join(normalize("NFKC", text).split()).translate(_TYPED) if isinstance(text, str) else ""
    pattern = BREAK.join(filter(None, language.fold_letters(typed).split(BREAK)))
    if not pattern:
        raise InputError(f"{text!r} is not a pattern.", "Write the word with _ for each blank, as in _A__A_.")
    if stray := pattern.strip(language.alphabet + BLANK + BREAK):
        way_out = f"Use letters from {language.described}, _ for each blank, and / between words."
        raise InputError(f"{stray[0]!r} can't be in a pattern.", way_out)
    check_pattern_size(pattern)
    return pattern
