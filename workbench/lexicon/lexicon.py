"""A set of words, in the forms that the solvers need."""

import os
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import compress, groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from workbench.core.cache import cached_arrays, source_digest
from workbench.core.channel import SentOnce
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
from workbench.ui.table import Table, Tabular

T = TypeVar("T")
_Changes = tuple[tuple[str, bool], ...]  # each word, and whether it is added

_SAMPLE = 200
_LEAST_KNOWN = 0.25  # of a list's words; with fewer in the shipped list, its ranks say nothing about them


class Lexicon(Tabular, SentOnce):
    """A word list: distinct upper-case words in Unicode's order. It never changes.

    It has a `len`, can be looped over, and answers `word in lexicon` in any letter case. `to_pandas()` gives
    each `word` with its `length` and `rarity`. Wherever a call takes a `lexicon`, a file's name or a list of
    words serves too.

    Args:
        words: Up to 5 million texts, which are folded into the language's letters: in English, CAFÉ is CAFE.
            Those that are not 1 to 64 letters are left out, with a warning.
        name: What tables and messages call it.
        language: A code such as "es", a language's TOML file, or a `Language`. The default is English.

    Attributes:
        words (tuple[str, ...]): The words.
        name (str): What tables and messages call it.
        language (Language): Its language.

    Examples:
        >>> wb.Lexicon(["año", "ano", "árbol"], language="es").words
        ('ANO', 'ARBOL', 'AÑO')
    """

    words: tuple[str, ...]
    name: str
    language: Language
    is_default = False
    """Whether it came from `default`, and so is no list of the user's own."""

    def __init__(self, words: Iterable[str], name: str = "your words", language: LanguageLike = None) -> None:
        if isinstance(words, str | os.PathLike) or not isinstance(words, Iterable):
            raise InputError("Lexicon takes a list of words.", "For a file, use Lexicon.load.")
        self.name, self.language = str(name), as_language(language)
        self.words = _distinct(keep_words(words, self.name, self.language))

    @classmethod
    def load(cls, *paths: StrPath, language: LanguageLike = None, column: Column = None) -> "Lexicon":
        """Exactly the words in these files: no user edits, and nothing held back.

        A file has one word a line, or is a table, an Excel workbook, JSON or a hunspell `.dic`. It may be
        gzipped, and holds up to 256 MB of text. Whatever is left out, such as a title, is told in a warning.

        Args:
            *paths: The files.
            language: The words' language. The default is English.
            column: The words' column in a table, by its heading or by its number from 1. By default it is
                the one with a heading such as `word`, or else the first, if the rest are numbers or
                definitions. "all" stands for every column.

        Raises:
            InputError: A file can't be read, holds no words, leaves its column open, or is too large.

        Examples:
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
        return Lexicon._from_sorted(words, name, language)

    @staticmethod
    def default(game: str | None = None, language: LanguageLike = None) -> "Lexicon":
        """A language's own list, with the user's edits for all games and for this one.

        Args:
            game: "spellcast", "hangman", a preset such as "wordhunt" or "ruzzle", or a rules file.
            language: The default is English. Lists also ship for Spanish, French and German, and a
                language of your own has the one that its file names.

        Raises:
            InputError: The language has no list.

        Examples:
            >>> "HOUSE" in wb.Lexicon.default("wordhunt")
            True
        """
        game, language = edits.parse_game(game, language), as_language(language)
        changes = [(e.word, e.added) for e in edits.in_force(game, language) if game or not e.game]
        if shipped.has_list(language):
            return _shipped_with(language, tuple(changes))
        lexicon = _edited(_named_list(language), tuple(changes))
        lexicon.is_default = True
        return lexicon

    @classmethod
    def _from_sorted(
        cls, words: tuple[str, ...], name: str, language: Language, rarities: NDArray[np.uint8] | None = None
    ) -> "Lexicon":
        lexicon = cls.__new__(cls)
        lexicon.words, lexicon.name, lexicon.language = words, name, language
        if rarities is not None:
            lexicon.rarities, lexicon.ranked = rarities, True
        return lexicon

    def index(self, word: str) -> int | None:
        """A word's place in `words`, or None."""
        return _index_in(self.words, self._folded(word))

    def has_prefix(self, prefix: str) -> bool:
        """Whether any word starts with these letters."""
        prefix = self._folded(prefix)
        index = bisect_left(self.words, prefix)
        return index < len(self.words) and self.words[index].startswith(prefix)

    def rarity(self, word: str) -> int:
        """How rare a word is, from 10 for the commonest to 100 for those that no ranked list holds.

        A word above 50 is obscure. A list of your own takes its rarities from its language's shipped list.
        """
        index = self.index(word)
        if index is None:
            return UNRANKED
        if "rarities" in self.__dict__:
            return int(self.rarities[index])
        return int(self.rarities_at(np.array([index]))[0])

    def rarities_at(self, places: NDArray[np.int64]) -> NDArray[np.uint8]:
        """The rarities of the words at these places in `words`."""
        if "rarities" in self.__dict__ or not self.ranked:
            return self.rarities[places]
        # Ranking a whole list of the user's, to answer for a few words, would be the slowest part of a solve.
        known = self.derived(_ranks_so_far)
        new = places[known[places] == 0]
        known[new] = _ranks(map(self.words.__getitem__, new.tolist()), self.language)
        return known[places]

    def common(self, rarity: int = COMMON) -> "Lexicon":
        """The words that are no rarer than this. Where commonness is not known, that is all of them."""
        rarity = whole_number("rarity", rarity, 1)
        return self.derived(_common, rarity) if self.ranked else self

    def inoffensive(self) -> "Lexicon":
        """The words that are not offensive, for a secret, a puzzle or a classroom."""
        return self.derived(_inoffensive)

    def of_length(self, length: int) -> "Lexicon":
        """The words that have this many letters."""
        return self.derived(_of_length, whole_number("length", length, 1))

    def derived(self, build: Callable[..., T], *options: Any) -> T:
        """`build(lexicon, *options)`, made once and then kept: for an index that your own solver needs."""
        kept = self.__dict__.setdefault("_kept", {})
        if (build, options) not in kept:
            kept[build, options] = build(self, *options)
        return kept[build, options]

    @cached_property
    def ranked(self) -> bool:
        """Whether commonness is known: the language's shipped list holds a quarter of these words."""
        if not shipped.has_list(self.language):
            return False
        known, _ = shipped.ranked_words(self.language.code)
        sample = self.words[:: max(1, len(self) // _SAMPLE)]
        return sum(_index_in(known, word) is not None for word in sample) >= _LEAST_KNOWN * len(sample)

    @cached_property
    def rarities(self) -> NDArray[np.uint8]:
        """Each word's rarity. Where commonness is not known, every word counts as an everyday one."""
        return _ranks(self.words, self.language) if self.ranked else np.full(len(self), EVERYDAY, np.uint8)

    @cached_property
    def lengths(self) -> NDArray[np.intp]:
        """Each word's length."""
        return np.fromiter(map(len, self.words), np.intp, len(self))

    @cached_property
    def packed(self) -> Packed:
        """The words as the flat arrays `letters`, `starts` and `trie`, for a compiled solver."""
        return Packed(
            self.language.encode("".join(self.words)), _starts(self.lengths), self.language.alphabet
        )

    def _subset(self, keep: NDArray[np.bool_], name: str) -> "Lexicon":
        part = Lexicon._from_sorted(tuple(compress(self.words, keep.tolist())), name, self.language)
        part.ranked = self.ranked
        if "rarities" in self.__dict__:
            part.rarities = self.rarities[keep]
        return part

    def _with_words(self, words: Iterable[str]) -> "Lexicon":
        larger = _edited(self, tuple((word, True) for word in words))
        larger.name, larger.is_default = self.name, self.is_default
        return larger

    def _folded(self, word: str) -> str:
        if not isinstance(word, str):
            raise InputError(f"A word is text, not {word!r}.")
        return self.language.fold(word)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name not in ("_kept", "packed")}

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.index(word) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {counted(len(self), 'word')}>"

    def _table(self) -> Table:
        rows = zip(self.words, self.lengths.tolist(), self.rarities.tolist(), strict=True)
        return Table(("word", "length", "rarity"), rows)

    def _summary(self) -> Table:
        spread = self.words[:: max(1, len(self) // 8)]
        sample = ", ".join(word for word in spread if not shipped.is_offensive(word, self.language))
        return Table(("lexicon", "words", "such_as"), [(self.name, len(self), sample)])


class _ShippedLexicon(Lexicon):
    """A shipped list with some edits. Its arrays come from the cache, and they are all that a solve needs."""

    is_default = ranked = True

    def __init__(self, language: Language, changes: _Changes) -> None:
        self.name, self.language, self._changes = _edited_name(language.name, changes), language, changes
        spelling = language.code, language.alphabet, language.folds
        key = source_digest("lexicon"), shipped.list_digest(language.code), spelling, changes
        letters, lengths, self.rarities = cached_arrays(key, self._arrays)
        self.lengths = lengths.astype(np.intp)
        self.packed = Packed(letters, _starts(self.lengths), language.alphabet, key)

    @cached_property
    def words(self) -> tuple[str, ...]:  # type: ignore[override]
        return self._in_full().words

    def _arrays(self) -> tuple[NDArray[np.uint8], ...]:
        whole = self._in_full()
        return whole.packed.letters, whole.lengths.astype(np.uint8), whole.rarities

    def _in_full(self) -> Lexicon:
        return _edited(_shipped_list(self.language), self._changes)

    def __len__(self) -> int:
        return len(self.lengths)


_shipped_with = lru_cache(maxsize=4)(_ShippedLexicon)

LexiconLike = Lexicon | StrPath | Iterable[str] | None


def as_lexicon(
    lexicon: LexiconLike, game: str, common: bool = False, language: LanguageLike = None
) -> Lexicon:
    """What a `lexicon` argument means: a lexicon, a file, some words, or for None the game's default."""
    if lexicon is None:
        lexicon = Lexicon.default(game, language)
    elif isinstance(lexicon, str | os.PathLike):
        lexicon = Lexicon.load(lexicon, language=language)
    elif not isinstance(lexicon, Lexicon):
        lexicon = Lexicon(lexicon, language=language)
    elif language is not None and (wanted := as_language(language)) != lexicon.language:
        raise InputError(
            f"The lexicon is in {lexicon.language.name}, not {wanted.name}.",
            f"Load it with language={wanted.code!r}.",
        )
    return lexicon.common() if common else lexicon


def _index_in(words: tuple[str, ...], word: str) -> int | None:
    index = bisect_left(words, word)
    return index if words[index : index + 1] == (word,) else None


def _distinct(words: list[str]) -> tuple[str, ...]:
    words.sort()
    return tuple(map(itemgetter(0), groupby(words)))


def _ranks(words: Iterable[str], language: Language) -> NDArray[np.uint8]:
    """The rarity that the language's shipped list gives each word."""
    known, rarities = shipped.ranked_words(language.code)
    places = np.array(
        [-1 if (place := _index_in(known, word)) is None else place for word in words], np.int64
    )
    return np.where(places < 0, np.uint8(UNRANKED), rarities[places])


def _ranks_so_far(lexicon: Lexicon) -> NDArray[np.uint8]:
    return np.zeros(len(lexicon), np.uint8)


def _starts(lengths: NDArray[np.intp]) -> NDArray[np.intp]:
    return np.concatenate([np.zeros(1, np.intp), np.cumsum(lengths)])


def _named_list(language: Language) -> Lexicon:
    if language.word_list is None:
        raise InputError(
            f"No word list ships for {language.name}.", "Name one with --words, or as `lexicon`."
        )
    file = language.word_list
    return _own_list(language, file, file.stat().st_mtime_ns if file.exists() else None)


@lru_cache(maxsize=4)
def _shipped_list(language: Language) -> Lexicon:
    words, rarities = shipped.ranked_words(language.code)
    return Lexicon._from_sorted(words, language.name, language, rarities)


@lru_cache(maxsize=2)
def _own_list(language: Language, file: Path, saved_at: int | None) -> Lexicon:
    """`saved_at` is only there so that the cache misses once the file has changed."""
    return Lexicon._from_sorted(Lexicon.load(file, language=language).words, language.name, language)


@lru_cache(maxsize=4)
def _edited(whole: Lexicon, changes: _Changes) -> Lexicon:
    if not changes:
        return whole
    keep = np.ones(len(whole), bool)
    keep[[index for word, _ in changes if (index := whole.index(word)) is not None]] = False
    kept = whole._subset(keep, whole.name)
    added = sorted(word for word, is_added in changes if is_added)
    edited = Lexicon._from_sorted(
        tuple(sorted([*kept.words, *added])), _edited_name(whole.name, changes), whole.language
    )
    if whole.ranked:
        # A word that the user added is one that they know, so it is never hidden as obscure.
        places = np.array([bisect_left(kept.words, word) for word in added], int)
        edited.rarities = np.insert(
            kept.rarities, places, [min(whole.rarity(word), COMMON) for word in added]
        )
    return edited


def _edited_name(name: str, changes: _Changes) -> str:
    return f"{name} with your edits" if changes else name


def _common(lexicon: Lexicon, rarity: int) -> Lexicon:
    return lexicon._subset(lexicon.rarities <= rarity, f"{lexicon.name}, common words")


def _inoffensive(lexicon: Lexicon) -> Lexicon:
    offensive = shipped.offensive_words(lexicon.language.code)
    return lexicon._subset(np.array([word not in offensive for word in lexicon.words], bool), lexicon.name)


def _of_length(lexicon: Lexicon, length: int) -> Lexicon:
    return lexicon._subset(lexicon.lengths == length, f"{lexicon.name}, {length} letters")
