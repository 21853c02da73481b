"""A set of words, in the forms that the solvers need."""

import os
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import compress, groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from markupsafe import escape
from numpy.typing import NDArray

from workbench.core.errors import InputError
from workbench.core.options import whole_number
from workbench.core.storage import StrPath, as_path
from workbench.core.wording import counted
from workbench.lexicon import edits, shipped
from workbench.lexicon.columns import Column
from workbench.lexicon.language import Language, LanguageLike, as_language
from workbench.lexicon.shipped import COMMON, EVERYDAY, UNRANKED
from workbench.lexicon.tables import too_large
from workbench.lexicon.trie import Packed
from workbench.lexicon.wordlist import MAX_WORDS, keep_words, read_words

if TYPE_CHECKING:
    import pandas as pd

T = TypeVar("T")

_SAMPLE = 200
_LEAST_KNOWN = 0.25  # of a list's words; with fewer in the shipped list, its ranks say nothing about them


class Lexicon:
    """Distinct upper-case words in alphabetical order. It never changes, so what is built from it is kept.

    Parameters
    ----------
    words : any texts. Those that are not words of the language are left out, with a warning.
    name : what tables and messages call it.
    language : a code such as "es", a language's TOML file, or a `Language`. The default is English.

    >>> wb.Lexicon(["año", "ano", "árbol"], language="es").words
    ('ANO', 'ARBOL', 'AÑO')
    """

    words: tuple[str, ...]
    name: str
    language: Language

    def __init__(self, words: Iterable[str], name: str = "your words", language: LanguageLike = None) -> None:
        if isinstance(words, str | os.PathLike) or not isinstance(words, Iterable):
            raise InputError("Lexicon takes a list of words.", "For a file, use Lexicon.load.")
        self.name, self.language = str(name), as_language(language)
        self.words = _distinct(keep_words(words, self.name, self.language))

    @classmethod
    def load(cls, *paths: StrPath, language: LanguageLike = None, column: Column = None) -> "Lexicon":
        """Exactly the words in these files: no user edits, and nothing held back.

        `column` picks the words' column of a table, by its heading or by its number from 1.

        >>> from pathlib import Path
        >>> _ = Path("pets.csv").write_text("name,kind\\nRex,dog\\nTom,cat\\n")
        >>> wb.Lexicon.load("pets.csv", column="kind").words
        ('CAT', 'DOG')
        """
        if not paths:
            raise InputError(
                "No word list is named.", "Name one, or use Lexicon.default() for the shipped one."
            )
        name, language = " + ".join(as_path(path).name for path in paths), as_language(language)
        words: tuple[str, ...] = ()
        for path in paths:
            words = _distinct([*words, *read_words(path, language, column)])
            if len(words) > MAX_WORDS:
                raise too_large(name, MAX_WORDS)
        return cls._of(words, name, language)

    @staticmethod
    def default(game: str | None = None, language: LanguageLike = None) -> "Lexicon":
        """A language's own list, with the user's edits for all games and for this one.

        >>> "HOUSE" in wb.Lexicon.default("wordhunt")
        True
        """
        game, language = edits.parse_game(game), as_language(language)
        changes = [(e.word, e.added) for e in edits.in_force(game, language) if game or not e.game]
        return _edited(_whole_list(language), tuple(changes))

    @classmethod
    def _of(
        cls, words: tuple[str, ...], name: str, language: Language, rarities: NDArray[np.uint8] | None = None
    ) -> "Lexicon":
        lexicon = cls.__new__(cls)
        lexicon.words, lexicon.name, lexicon.language = words, name, language
        if rarities is not None:
            lexicon.rarities, lexicon.ranked = rarities, True
        return lexicon

    def index(self, word: str) -> int | None:
        """Where a word is in `words`, if it is."""
        return _place(self.words, self._folded(word))

    def has_prefix(self, prefix: str) -> bool:
        """Whether any word starts so."""
        prefix = self._folded(prefix)
        index = bisect_left(self.words, prefix)
        return index < len(self.words) and self.words[index].startswith(prefix)

    def rarity(self, word: str) -> int:
        """From 10 for the commonest words to 100 for those that no ranked list holds."""
        index = self.index(word)
        if index is None:
            return UNRANKED
        if "rarities" in self.__dict__ or not self.ranked:
            return int(self.rarities[index])
        # Ranking a whole list of the user's, to answer for a few words, would be the slowest part of a solve.
        return int(_ranks([self.words[index]], self.language)[0])

    def common(self, rarity: int = COMMON) -> "Lexicon":
        """The words that are no rarer than this. Where commonness is not known, that is all of them."""
        rarity = whole_number("rarity", rarity, 1)
        return self.derived(_common, rarity) if self.ranked else self

    def inoffensive(self) -> "Lexicon":
        """The words that are fit for a secret, a puzzle or a classroom."""
        return self.derived(_inoffensive)

    def of_length(self, length: int) -> "Lexicon":
        return self.derived(_of_length, whole_number("length", length, 1))

    def derived(self, build: Callable[..., T], *options: Any) -> T:
        """`build(self, *options)`, made once and kept for as long as this lexicon is."""
        kept = self.__dict__.setdefault("_kept", {})
        if (build, options) not in kept:
            kept[build, options] = build(self, *options)
        return kept[build, options]

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame({"word": self.words, "length": self.lengths, "rarity": self.rarities})

    @cached_property
    def ranked(self) -> bool:
        """Whether commonness is known: the language has a shipped list, and these words look like its own."""
        if not shipped.has_list(self.language):
            return False
        known, _ = shipped.ranked_words(self.language.code)
        sample = self.words[:: max(1, len(self) // _SAMPLE)]
        return sum(_place(known, word) is not None for word in sample) >= _LEAST_KNOWN * len(sample)

    @cached_property
    def rarities(self) -> NDArray[np.uint8]:
        """Each word's rarity. Where commonness is not known, every word counts as an everyday one."""
        return _ranks(self.words, self.language) if self.ranked else np.full(len(self), EVERYDAY, np.uint8)

    @cached_property
    def lengths(self) -> NDArray[np.int64]:
        return np.fromiter(map(len, self.words), np.int64, len(self))

    @cached_property
    def packed(self) -> Packed:
        """The words as flat arrays of letter numbers, for kernels."""
        starts = np.concatenate([np.zeros(1, np.int64), np.cumsum(self.lengths)])
        return Packed(self.language.encode("".join(self.words)), starts, self.language.alphabet)

    def _where(self, keep: NDArray[np.bool_], name: str) -> "Lexicon":
        part = self._of(tuple(compress(self.words, keep.tolist())), name, self.language)
        part.ranked = self.ranked
        if "rarities" in self.__dict__:
            part.rarities = self.rarities[keep]
        return part

    def _folded(self, word: str) -> str:
        if not isinstance(word, str):
            raise InputError(f"A word is text, not {word!r}.")
        return self.language.fold(word)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.index(word) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {counted(len(self), 'word')}>"

    def _repr_html_(self) -> str:
        spread = self.words[:: max(1, len(self) // 8)]
        sample = ", ".join(word for word in spread if not shipped.is_offensive(word, self.language))
        return (
            "<table><tr><th>lexicon</th><th>words</th><th>such as</th></tr>"
            f"<tr><td>{escape(self.name)}</td><td>{len(self):,}</td><td>{sample}</td></tr></table>"
        )


LexiconLike = Lexicon | StrPath | Iterable[str] | None


def as_lexicon(
    lexicon: LexiconLike,
    game: str,
    common: bool = False,
    language: LanguageLike = None,
    column: Column = None,
) -> Lexicon:
    """What a `lexicon` argument means: a lexicon, a file, some words, or for None the game's default."""
    if lexicon is None:
        lexicon = Lexicon.default(game, language)
    elif isinstance(lexicon, str | os.PathLike):
        lexicon = Lexicon.load(lexicon, language=language, column=column)
    elif not isinstance(lexicon, Lexicon):
        lexicon = Lexicon(lexicon, language=language)
    elif language is not None and (wanted := as_language(language)) != lexicon.language:
        raise InputError(
            f"The lexicon is in {lexicon.language.name}, not {wanted.name}.",
            f"Load it with language={wanted.code!r}.",
        )
    return lexicon.common() if common else lexicon


def _place(words: tuple[str, ...], word: str) -> int | None:
    index = bisect_left(words, word)
    return index if words[index : index + 1] == (word,) else None


def _distinct(words: list[str]) -> tuple[str, ...]:
    words.sort()
    return tuple(map(itemgetter(0), groupby(words)))


def _ranks(words: Iterable[str], language: Language) -> NDArray[np.uint8]:
    """The rarity that the language's shipped list gives each word."""
    known, rarities = shipped.ranked_words(language.code)
    places = np.array([-1 if (place := _place(known, word)) is None else place for word in words], np.int64)
    return np.where(places < 0, np.uint8(UNRANKED), rarities[places])


def _whole_list(language: Language) -> Lexicon:
    if shipped.has_list(language):
        return _shipped_list(language, language.drops_accents)
    if language.word_list is None:
        raise InputError(
            f"No word list ships for {language.name}.", "Name one with --words, or as `lexicon`."
        )
    file = language.word_list
    return _own_list(language, file, file.stat().st_mtime_ns if file.exists() else None)


@lru_cache(maxsize=4)
def _shipped_list(language: Language, drops_accents: bool) -> Lexicon:
    words, rarities = shipped.ranked_words(language.code)
    return Lexicon._of(words, language.name, language, rarities)


@lru_cache(maxsize=2)
def _own_list(language: Language, file: Path, saved_at: int | None) -> Lexicon:
    return Lexicon._of(Lexicon.load(file, language=language).words, language.name, language)


@lru_cache(maxsize=4)
def _edited(whole: Lexicon, changes: tuple[tuple[str, bool], ...]) -> Lexicon:
    if not changes:
        return whole
    keep = np.ones(len(whole), bool)
    keep[[index for word, _ in changes if (index := whole.index(word)) is not None]] = False
    kept = whole._where(keep, whole.name)
    added = sorted(word for word, is_added in changes if is_added)
    edited = Lexicon._of(
        tuple(sorted([*kept.words, *added])), f"{whole.name} with your edits", whole.language
    )
    if whole.ranked:
        # A word that the user added is one that they know, so it is never hidden as obscure.
        places = np.array([bisect_left(kept.words, word) for word in added], int)
        edited.rarities = np.insert(
            kept.rarities, places, [min(whole.rarity(word), COMMON) for word in added]
        )
    return edited


def _common(lexicon: Lexicon, rarity: int) -> Lexicon:
    return lexicon._where(lexicon.rarities <= rarity, f"{lexicon.name}, common words")


def _inoffensive(lexicon: Lexicon) -> Lexicon:
    offensive = shipped.offensive_words(lexicon.language.code)
    return lexicon._where(np.array([word not in offensive for word in lexicon.words], bool), lexicon.name)


def _of_length(lexicon: Lexicon, length: int) -> Lexicon:
    return lexicon._where(lexicon.lengths == length, f"{lexicon.name}, {length} letters")
