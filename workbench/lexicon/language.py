"""Languages: an alphabet, and how other letters fold into it. Each is a small TOML file."""

import json
import os
import string
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from workbench.core.errors import InputError
from workbench.core.games import plain_name
from workbench.core.storage import StrPath, as_path, bundled, read_text, user_folder
from workbench.core.toml import naming_key, parse_toml

MAX_ALPHABET = 64  # a set of letters is one number
MAX_LETTERS = 64
NAME_THE_LANGUAGE = "Name its language with --language, or in Python with language=."

# Letters that Unicode does not take apart into a plain letter and an accent.
_USUAL_FOLDS = {"Œ": "OE", "Æ": "AE", "ẞ": "SS", "Ĳ": "IJ", "Ø": "O", "Ł": "L", "Đ": "D"}
_KEYS_IN_A_ROW = 11


@dataclass(frozen=True)
class Language:
    """An alphabet of up to 64 letters. Any other letter loses its accent, or becomes what `folds` says.

    Œ is OE, Æ is AE, Ĳ is IJ and ß is SS in each language that doesn't keep them. In an alphabet that has İ,
    as Turkish does, that is the capital of i, and I is that of ı.

    Attributes:
        code: Its short name, such as "es". For a language of your own it is the file's name.
        name: What people are shown.
        alphabet: Its letters in Unicode's order, which is the order of sorted words, so Ñ follows Z.
        vowels: Those of its letters that are vowels.
        keyboard: The rows of keys that widgets show.
        folds: Pairs of a letter and what it becomes, where dropping the accent would be wrong.
        word_list: The list that its file names, if any.
        code_page: What Windows means by "ANSI" where it is spoken, for reading lists.
        own_name: Its name in itself. On a game's screen, this says what language the board is in.
        telltales: Words that its games often show, which say the same less surely.

    Examples:
        >>> wb.Language.load("es").fold("cañón")
        'CAÑON'
    """

    code: str
    name: str
    alphabet: str
    vowels: str
    keyboard: tuple[str, ...]
    folds: tuple[tuple[str, str], ...] = ()
    word_list: Path | None = None
    code_page: str = "cp1252"
    own_name: str = field(default="", compare=False)
    telltales: tuple[str, ...] = field(default=(), compare=False)

    @staticmethod
    def load(language: StrPath) -> "Language":
        """A language by its code or name, such as "es" or "Spanish", or from a TOML file.

        The shipped codes are de, de-ae, en, es, fi, fr, it, nl, pl, pt, ru and sv. A file in `languages/` in
        your folder is known by its name, and comes before them.

        Raises:
            InputError: No language has that name, or the file has a mistake.
        """
        path, name = as_path(language), plain_name(language)
        if path.suffix.lower() == ".toml" or isinstance(language, os.PathLike):
            return _read(path)
        own = _own_files()
        if name in own:
            return _read(own[name])
        for shipped in _shipped():
            if name in map(plain_name, (shipped.code, shipped.name)):
                return shipped
        if path.is_file():
            return _read(path)
        codes = ", ".join(language_codes())
        raise InputError(
            f"{language!r} is not a known language.", f"Choose from {codes}, or name a TOML file."
        )

    def fold(self, text: str) -> str:
        """The text in upper case, in this language's letters. What can't be folded stays, such as a digit."""
        text = self.dotted(text)
        if text.isascii() and self._ascii_is_plain:
            return text.upper()
        text = unicodedata.normalize("NFC", text)
        return text.translate({ord(character): self._fold_one(character) for character in set(text)})

    def dotted(self, text: str) -> str:
        """The text with İ for each i, if the alphabet has that, so that `upper` can't lose the dot."""
        return _dotted(text) if "İ" in self.alphabet else text

    def fold_all(self, texts: list[str]) -> list[str]:
        """`fold` for each text, many times faster than one by one."""
        folded = self.fold("\0".join(texts)).split("\0")
        return folded if len(folded) == len(texts) else list(map(self.fold, texts))

    def fold_letters(self, text: str) -> str:
        """`fold` for tiles or a pattern, where a letter of another alphabet is a mistake.

        Raises:
            InputError: The text has `foreign_letters`.
        """
        if foreign := self.foreign_letters(text):
            raise InputError(f"{foreign[0]!r} is not a letter in {self.name}.", name_the_language(foreign))
        return self.fold(text)

    def foreign_letters(self, text: str) -> str:
        """The letters which show that a text is in another language, in upper case.

        They are those that don't fold into the alphabet. English is what applies when no language is named,
        so there they also include the letters that another language keeps, such as Ñ and Ä, but not É.

        Examples:
            >>> wb.Language.load("en").foreign_letters("café con niños")
            'Ñ'
        """
        foreign = [letter for letter in self.fold(text) if letter.isalpha() and letter not in self.alphabet]
        if self.code == "en" and not text.isascii():
            kept = {letter for other in languages() for letter in other.alphabet} - set(self.alphabet)
            foreign += [letter for letter in text if letter in "ıİ"]
            foreign += [letter for letter in unicodedata.normalize("NFC", text.upper()) if letter in kept]
        return "".join(dict.fromkeys(foreign))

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
        folds, upper = dict(self.folds), character.upper()
        if character in folds:
            return folds[character]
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
    """What a `language` argument means: a `Language`, what `Language.load` takes, or for None English."""
    if language is None:
        return shipped_language("en")
    return language if isinstance(language, Language) else Language.load(language)


def remembered_language(code: str, alphabet: str) -> Language:
    """The language that something was saved in. If its file has gone or changed, the alphabet serves."""
    with suppress(InputError):
        if (language := as_language(code)).alphabet == alphabet:
            return language
    return replace(_parse(f"alphabet = {json.dumps(alphabet, ensure_ascii=False)}", Path(code)), code=code)


def letter_set(alphabet: str) -> type[np.unsignedinteger[Any]]:
    """The smallest kind of number that has a bit for each letter."""
    return np.uint32 if len(alphabet) <= 32 else np.uint64


def languages() -> list[Language]:
    """The shipped languages, by name, and then those in the user's folder."""
    return [*_shipped(), *map(_read, _own_files().values())]


def languages_with(letters: str) -> list[Language]:
    """The languages whose alphabets have all of these letters."""
    return [each for each in languages() if set(letters) <= set(each.alphabet)]


def name_the_language(letters: str) -> str:
    """The way out for text with these foreign letters: the languages that have them all."""
    if not (fitting := languages_with(letters)):
        return NAME_THE_LANGUAGE
    first, *others = sorted(fitting, key=lambda each: each.code)
    rest = "".join(f", or {each.code} for {each.name}" for each in others)
    return f"Use --language {first.code} (in Python, language={first.code!r}) for {first.name}{rest}."


def language_codes() -> list[str]:
    return list(dict.fromkeys([*(shipped.code for shipped in _shipped()), *_own_files()]))


@cache
def shipped_language(code: str) -> Language:
    path = bundled("data", "languages", f"{code}.toml")
    return replace(_parse(path.read_text("utf-8"), path), code=code)


@cache
def _shipped() -> tuple[Language, ...]:
    codes = (path.stem for path in bundled("data", "languages").glob("*.toml"))
    return tuple(sorted(map(shipped_language, codes), key=lambda language: language.name))


def _own_files() -> dict[str, Path]:
    return {plain_name(file.stem): file for file in sorted((user_folder() / "languages").glob("*.toml"))}


class LanguageFile(Struct):
    """The keys of a language's TOML file. Only `alphabet` is needed."""

    name: Annotated[str, Meta(description="text in quotes")] = ""
    alphabet: Annotated[str, Meta(description='letters in quotes, such as "ABCÇD"')] = ""
    vowels: Annotated[str | None, Meta(description='letters in quotes, such as "AEIOU"')] = None
    keyboard: Annotated[list[str] | None, Meta(description='a list of rows, such as ["ABC", "DE"]')] = None
    fold: Annotated[dict[str, str], Meta(description='a table, such as { "Œ" = "OE" }')] = {}
    words: Annotated[str, Meta(description="the name of a word list, in quotes")] = ""
    code_page: Annotated[str, Meta(pattern="^cp125[0-8]$", description='"cp1250" to "cp1258"')] = "cp1252"
    own_name: Annotated[str, Meta(description="text in quotes")] = ""
    telltales: Annotated[str, Meta(description='words in quotes, such as "mots temps"')] = ""


def _read(path: Path) -> Language:
    return _parse(read_text(path), path)


@lru_cache(maxsize=32)
def _parse(text: str, path: Path) -> Language:
    file = parse_toml(text, path, LanguageFile, 'alphabet = "ABC"')

    def require(key: str, holds: bool, way_out: str) -> None:
        with naming_key(path, key):
            if not holds:
                raise InputError(way_out)

    def letters(typed: str) -> str:
        is_turkic = not {"İ", "ı"}.isdisjoint(file.alphabet)
        return "".join((_dotted(typed) if is_turkic else typed).replace(",", " ").split()).upper()

    order = "".join(dict.fromkeys(letters(file.alphabet)))
    usual_vowels = "".join(letter for letter in order if unicodedata.normalize("NFD", letter)[0] in "AEIOU")
    vowels = usual_vowels if file.vowels is None else letters(file.vowels)
    rows = [order[start : start + _KEYS_IN_A_ROW] for start in range(0, len(order), _KEYS_IN_A_ROW)]
    keyboard = tuple(map(letters, file.keyboard or rows))
    folds = {letter: letters(folded) for letter, folded in file.fold.items()}

    require("alphabet", order.isalpha(), 'Give its letters and nothing else, as in alphabet = "ABCÇD".')
    require("alphabet", len(order) <= MAX_ALPHABET, f"It is too large: the limit is {MAX_ALPHABET} letters.")
    require("vowels", set(vowels) <= set(order), "Each must be in the alphabet.")
    require("keyboard", sorted("".join(keyboard)) == sorted(order), "Its rows must hold each letter once.")
    require(
        "fold",
        all(len(letter) == 1 and set(folded) <= set(order) for letter, folded in folds.items()),
        'Each entry turns one letter into letters of the alphabet, as in "Œ" = "OE".',
    )
    capitals = {letter.upper(): folded for letter, folded in folds.items() if letter.upper() not in order}
    return Language(
        code=plain_name(path.stem),
        name=file.name or path.stem,
        alphabet="".join(sorted(order)),
        vowels=vowels,
        keyboard=keyboard,
        folds=tuple((capitals | folds).items()),
        word_list=path.absolute().parent / as_path(file.words) if file.words else None,
        code_page=file.code_page,
        own_name=file.own_name,
        telltales=tuple(file.telltales.replace(",", " ").split()),
    )


def _dotted(text: str) -> str:
    """Python's own `lower` makes İ an i with a second dot."""
    return unicodedata.normalize("NFC", text).replace("i\u0307", "i").replace("i", "İ")
