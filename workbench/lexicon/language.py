"""Languages: an alphabet, and how other letters fold into it. Each is a small TOML file."""

import os
import string
import tomllib
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.core.errors import InputError
from workbench.core.games import plain_name
from workbench.core.storage import StrPath, as_path, bundled, read_text, user_folder

MAX_ALPHABET = 32  # a set of letters is one 32-bit number in the kernels
MAX_LETTERS = 64

# Letters that Unicode does not take apart into a plain letter and an accent.
_USUAL_FOLDS = {"Œ": "OE", "Æ": "AE", "ẞ": "SS", "Ø": "O", "Ł": "L", "Đ": "D"}
_KEYS = {
    "name": str,
    "alphabet": str,
    "vowels": str,
    "keyboard": list,
    "fold": dict,
    "words": str,
    "code_page": str,
}
_CODE_PAGES = [f"cp{number}" for number in range(1250, 1259)]
_KEYS_IN_A_ROW = 11


@dataclass(frozen=True)
class Language:
    """An alphabet of up to 32 letters. Any other letter loses its accent, or becomes what `folds` says.

    `alphabet` is in Unicode's order, which is the order of sorted words, so Ñ follows Z. A letter's number
    is its place there. `keyboard` has the rows of keys to show.

    >>> from workbench.lexicon import Language
    >>> spanish = Language.load("es")
    >>> spanish.fold("cañón")
    'CAÑON'
    """

    code: str
    name: str
    alphabet: str
    vowels: str
    keyboard: tuple[str, ...]
    folds: tuple[tuple[str, str], ...] = ()
    word_list: Path | None = None
    code_page: str = "cp1252"  # what Windows means by "ANSI" where the language is spoken
    drops_accents: bool = field(default=True, compare=False)

    @staticmethod
    def load(language: StrPath) -> "Language":
        """The language with this code or name, such as "es" or "Spanish", or the one in this TOML file."""
        path = as_path(language)
        if path.suffix.lower() == ".toml" or isinstance(language, os.PathLike):
            return _read(path)
        own = sorted((user_folder() / "languages").glob("*.toml"))
        for file in own:
            if plain_name(file.stem) == plain_name(language):
                return _read(file)
        for shipped in _shipped():
            if plain_name(language) in (shipped.code, plain_name(shipped.name)):
                return shipped
        if path.is_file():
            return _read(path)
        codes = ", ".join([*(shipped.code for shipped in _shipped()), *(file.stem for file in own)])
        raise InputError(
            f"{language!r} is not a known language.", f"Choose from {codes}, or name a TOML file."
        )

    def fold(self, text: str) -> str:
        """The text in upper case, in this language's letters. What can't be folded stays, such as a digit."""
        if text.isascii() and self._ascii_is_plain:
            return text.upper()
        text = unicodedata.normalize("NFC", text)
        return text.translate({ord(character): self._fold_one(character) for character in set(text)})

    def fold_all(self, texts: list[str]) -> list[str]:
        """`fold` for each text, many times faster than one by one."""
        folded = self.fold("\0".join(texts)).split("\0")
        return folded if len(folded) == len(texts) else list(map(self.fold, texts))

    def is_word(self, folded: str) -> bool:
        """Whether folded text is 1 to 64 letters of the alphabet."""
        return 0 < len(folded) <= MAX_LETTERS and not folded.strip(self.alphabet)

    def encode(self, letters: str) -> NDArray[np.uint8]:
        """Each letter's place in the alphabet. They must all be in it."""
        return np.frombuffer(letters.translate(self._numbers).encode("latin-1"), np.uint8).copy()

    @property
    def described(self) -> str:
        """The alphabet as a message names it: "A to Z", "A to Z and Ñ" or "the Russian alphabet"."""
        if not self.alphabet.startswith(string.ascii_uppercase):
            return f"the {self.name} alphabet"
        others = self.alphabet.removeprefix(string.ascii_uppercase)
        return f"A to Z and {others}" if others else "A to Z"

    def _fold_one(self, character: str) -> str:
        folds = dict(self.folds)
        if character in folds:
            return folds[character]
        upper = character.upper()
        if not self.drops_accents:
            return upper if character.isascii() or len(upper) == 1 else character
        if upper in folds:
            return folds[upper]
        if upper in set(self.alphabet):
            return upper
        bare = "".join(
            part for part in unicodedata.normalize("NFD", upper) if not unicodedata.combining(part)
        )
        return _USUAL_FOLDS.get(bare, bare)

    @cached_property
    def _ascii_is_plain(self) -> bool:
        return not any(letter.isascii() for letter, _ in self.folds)

    @cached_property
    def _numbers(self) -> dict[int, int]:
        return {ord(letter): number for number, letter in enumerate(self.alphabet)}

    def __repr__(self) -> str:
        return f"<Language {self.name}: {self.alphabet}>"


LanguageLike = Language | StrPath | None


def as_language(language: LanguageLike) -> Language:
    """What a `language` argument means. With none named it is English, and no accent is dropped."""
    if language is None:
        return _unnamed()
    return language if isinstance(language, Language) else Language.load(language)


def languages() -> list[Language]:
    """The shipped languages, by name, and then those in the user's folder."""
    return [*_shipped(), *map(_read, sorted((user_folder() / "languages").glob("*.toml")))]


@cache
def _shipped() -> tuple[Language, ...]:
    codes = (path.stem for path in bundled("data", "languages").glob("*.toml"))
    return tuple(sorted(map(shipped_language, codes), key=lambda language: language.name))


@cache
def shipped_language(code: str) -> Language:
    path = bundled("data", "languages", f"{code}.toml")
    return _parse(path.read_text("utf-8"), path)


@cache
def _unnamed() -> Language:
    return replace(shipped_language("en"), drops_accents=False)


def _read(path: Path) -> Language:
    return _parse(unicodedata.normalize("NFC", read_text(path)), path)


@lru_cache(maxsize=32)
def _parse(text: str, path: Path) -> Language:
    try:
        fields = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not TOML: {error}.", 'The least it needs is alphabet = "ABC".') from None

    def refuse(key: str, way_out: str) -> InputError:
        return InputError(f"{path} has a slip in `{key}`.", way_out)

    def letters(key: str, value: Any) -> str:
        if not isinstance(value, str):
            raise refuse(key, "Give letters in quotes.")
        return "".join(value.replace(",", " ").split()).upper()

    for key, value in fields.items():
        if key not in _KEYS:
            raise refuse(key, f"The keys are {', '.join(_KEYS)}.")
        if not isinstance(value, _KEYS[key]):
            kinds = {str: "text in quotes", list: "a list of rows", dict: 'a table, such as { "Œ" = "OE" }'}
            raise refuse(key, f"It must be {kinds[_KEYS[key]]}.")

    order = "".join(dict.fromkeys(letters("alphabet", fields.get("alphabet", ""))))
    if not order.isalpha():
        raise refuse("alphabet", 'Give its letters and nothing else, as in alphabet = "ABCÇD".')
    if len(order) > MAX_ALPHABET:
        raise refuse("alphabet", f"It is too large: {len(order)} letters, and the limit is {MAX_ALPHABET}.")
    usual_vowels = "".join(letter for letter in order if unicodedata.normalize("NFD", letter)[0] in "AEIOU")
    vowels = letters("vowels", fields.get("vowels", usual_vowels))
    rows = [order[start : start + _KEYS_IN_A_ROW] for start in range(0, len(order), _KEYS_IN_A_ROW)]
    keyboard = tuple(letters("keyboard", row) for row in fields.get("keyboard", rows))
    folds = {letter: letters("fold", folded) for letter, folded in fields.get("fold", {}).items()}
    if not set(vowels) <= set(order):
        raise refuse("vowels", "Each must be in the alphabet.")
    if sorted("".join(keyboard)) != sorted(order):
        raise refuse("keyboard", "Its rows must hold each letter of the alphabet once.")
    if any(len(letter) != 1 or not set(folded) <= set(order) for letter, folded in folds.items()):
        raise refuse("fold", 'Each entry turns one letter into letters of the alphabet, as in "Œ" = "OE".')
    if (code_page := fields.get("code_page", "cp1252")) not in _CODE_PAGES:
        raise refuse("code_page", "Choose from cp1250 to cp1258.")
    folds = {
        letter.upper(): folded for letter, folded in folds.items() if letter.upper() not in order
    } | folds
    return Language(
        code=plain_name(path.stem),
        name=fields.get("name", path.stem),
        alphabet="".join(sorted(order)),
        vowels=vowels,
        keyboard=keyboard,
        folds=tuple(folds.items()),
        word_list=path.absolute().parent / as_path(fields["words"]) if "words" in fields else None,
        code_page=code_page,
    )
