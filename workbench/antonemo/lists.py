"""Antonym lists: the shipped ones, a user's own, and the one-line format."""

import hashlib
import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from workbench.antonemo.building import Entries, Source, remedy, summary
from workbench.antonemo.letters import overlap
from workbench.antonemo.pairs import as_rows, one_line_rows, read_rows
from workbench.core.errors import InputError
from workbench.core.storage import StrPath, as_path, bundled, read_bytes, read_text, write_atomically
from workbench.core.wording import printable
from workbench.lexicon import Column, Language, LanguageLike, as_language, is_offensive, parse_word

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from workbench.antonemo.neighbourhood import Neighbourhood

LISTS = ("small", "medium", "large", "synonyms", "everyday")
DEFAULT = "medium"
EVERYDAY_LIST = "everyday"
"""The widgets' default. Functions and commands keep `DEFAULT`, so that their seeds keep their puzzles."""
CACHED_MODES = 12
"""Tables that are built from a list are kept for this many lists and modes."""

_log = logging.getLogger(__name__)


class AntonymList:
    """Words, each with an antonym for easy mode and one for hard. Make one with `load` or `build`."""

    name: str
    language: Language
    dropped: Mapping[str, str]
    """The entries that were left out, and why."""

    def __init__(self, source: Source, name: str, entries: Entries, dropped: Mapping[str, str]) -> None:
        if not any(entries.values()):
            why = f" It lost {summary(dropped)}." if dropped else ""
            way_out = remedy(dropped, source.language) or "Write each pair on a line, as in hot,cold."
            raise InputError(f"{name} holds no pairs of words.{why}", way_out)
        self._source, self._entries = source, entries
        self.name, self.language, self.dropped = name, source.language, dropped
        self._modes = [MappingProxyType(_resolved(entries, hard)) for hard in (False, True)]

    @staticmethod
    def load(
        source: StrPath = DEFAULT, *, language: LanguageLike = None, column: Column = None
    ) -> "AntonymList":
        """A shipped list by name, or exactly the pairs in a file, with no word held back.

        `language` gives the alphabet of a file's words, and `column` picks the antonyms' column of a table.

        >>> wb.antonemo.AntonymList.load("everyday").mode()["WET"]
        'DRY'
        """
        language = as_language(language)
        if source in LISTS:
            if language.code != "en":
                raise InputError(
                    f"The {source} list is in English.", f"Name a file of {language.name} pairs."
                )
            return _shipped(str(source))
        path = as_path(source)
        if not path.suffix and not path.exists():
            raise InputError(
                f"There is no list {str(source)!r}.", f"Name a file, or one of {', '.join(LISTS)}."
            )
        return _loaded(
            path, hashlib.sha256(read_bytes(path)).digest(), language, language.drops_accents, column
        )

    @classmethod
    def build(
        cls,
        pairs: Any,
        *,
        name: str | None = None,
        keep: Iterable[str] = (),
        language: LanguageLike = None,
        column: Column = None,
    ) -> "AntonymList":
        """A list from a file, pairs, a dict or a DataFrame, without the words that are unfit for a puzzle.

        Those are short words, plurals, names, slang, phrases and offensive words, except any in `keep`.
        Outside English, only short words and phrases are dropped.
        A word that loses all its antonyms goes too. `language` and `column` are as for `load`.

        >>> wb.antonemo.AntonymList.build({"happy": ["glum", "unhappy"]}).mode(hard=True)["HAPPY"]
        'UNHAPPY'
        """
        if not isinstance(keep, Iterable):
            raise InputError(f"keep is a list of words, not {keep!r}.")
        language = as_language(language)
        if isinstance(pairs, str | os.PathLike):
            name, (rows, is_ranked) = name or Path(pairs).name, read_rows(as_path(pairs), language, column)
        else:
            name, is_ranked = name or "custom", False
            rows = as_rows(pairs, name, column)
        kept = frozenset(
            parse_word(word, language) for word in (keep.split() if isinstance(keep, str) else keep)
        )
        source = Source(rows, language, is_ranked)
        return _reported(cls(source, str(name), *source.fit(kept)))

    @classmethod
    def from_wordnet(cls, folder: StrPath | None = None, *, synonyms: bool = False) -> "AntonymList":
        """A list from a WordNet database, by the rules of the shipped lists but without their corrections."""
        from workbench.antonemo import mining
        from workbench.antonemo.wordnet import WordNet

        found = (mining.synonyms if synonyms else mining.antonyms)(WordNet(folder))
        return cls.build((pair[:2] for pair in found), name="WordNet synonyms" if synonyms else "WordNet")

    def mode(self, hard: bool = False) -> Mapping[str, str | None]:
        """Each word that can be played in a mode, and its antonym if it has one."""
        return self._modes[bool(hard)]

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(sorted(self.mode(False).keys() | self.mode(True).keys()))

    @cached_property
    def fingerprint(self) -> str:
        """The same for two lists if and only if they play the same."""
        return hashlib.sha256(repr([sorted(mode.items()) for mode in self._modes]).encode()).hexdigest()

    @property
    def relation(self) -> str:
        """What a word's partner is called."""
        return "synonym" if "synonym" in self.name.lower() else "antonym"

    def around(self, word: str | None = None) -> "Neighbourhood":
        """The words within two pairs of a word, or else of one that has many."""
        from workbench.antonemo.neighbourhood import neighbourhood

        return neighbourhood(self, word)

    def save(self, path: StrPath) -> Path:
        """Write the one-line format: `word;word,antonym;word,easy,hard`."""
        line = ";".join(",".join((word, *others)) for word, others in self._entries.items())
        return write_atomically(path, line.lower())

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self._rows(self.words), columns=["word", "easy", "hard", "easy_iou", "hard_iou"])

    def plot(self) -> "Figure":
        """How many pairs have each IOU, in easy mode and in hard."""
        from workbench.antonemo.draw.plots import plot_ious

        return plot_ious(self)

    def _rows(self, words: Iterable[str]) -> Iterator[tuple[Any, ...]]:
        for word in words:
            others = [mode.get(word) for mode in self._modes]
            yield word, *others, *(other and overlap(word, other) for other in others)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and any(self.language.fold(word) in mode for mode in self._modes)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<AntonymList {self.name}: {len(self):,} words>"

    def _repr_html_(self) -> str:
        from workbench.ui.table import table

        spread = [
            word for word in self.words[:: max(1, len(self) // 10)] if not is_offensive(word, self.language)
        ]
        caption = f"{self.name}: {len(self):,} words{', such as' if len(spread) < len(self) else ''}"
        return table(["word", "easy", "hard", "easy IOU", "hard IOU"], self._rows(spread), caption)


AntonymsLike = AntonymList | StrPath | Iterable[Any] | None


def as_antonyms(antonyms: AntonymsLike, language: LanguageLike = None) -> AntonymList:
    """What an `antonyms` argument means: a list, its name, a file, some pairs, or for None the default."""
    if isinstance(antonyms, AntonymList):
        if language is not None and as_language(language) != antonyms.language:
            raise InputError(
                f"The {antonyms.name} list is in {antonyms.language.name}.",
                "Give the language when you make it.",
            )
        return antonyms
    if antonyms is None or isinstance(antonyms, str | os.PathLike):
        return AntonymList.load(DEFAULT if antonyms is None else antonyms, language=language)
    source = Source(as_rows(antonyms, "your pairs"), as_language(language))
    return _reported(AntonymList(source, "custom", *source.whole()))


def same_pairs(antonyms: AntonymList) -> Iterator[AntonymList]:
    """A list, and then what `build` and `load` would make of the pairs that it came from."""
    yield antonyms
    source = antonyms._source
    for make in (source.fit, source.whole) if antonyms.name not in LISTS else ():
        with suppress(InputError):
            yield AntonymList(source, antonyms.name, *make())


@cache
def _shipped(name: str) -> AntonymList:
    rows = one_line_rows(read_text(bundled("data", "antonyms", f"{name}.txt")).upper())
    entries = {word: tuple(others) for word, *others in rows}
    return AntonymList(Source(rows, as_language(None), True), name, entries, {})


@lru_cache(maxsize=4)
def _loaded(
    path: Path, digest: bytes, language: Language, drops_accents: bool, column: Column
) -> AntonymList:
    """`digest` and `drops_accents` are here so that the cache tells one file or language from another."""
    rows, is_ranked = read_rows(path, language, column)
    source = Source(rows, language, is_ranked)
    return _reported(AntonymList(source, path.name, *source.whole()))


def _reported(antonyms: AntonymList) -> AntonymList:
    if dropped := antonyms.dropped:
        note = f"{antonyms.name}: left out {summary(dropped)}. {remedy(dropped, antonyms.language)}"
        _log.warning("%s", printable(note.strip()))
    return antonyms


def _resolved(entries: Entries, hard: bool) -> dict[str, str | None]:
    """An antonym with no entry of its own is playable too, and gives the last word that names it."""
    listed = {word: others[-1 if hard else 0] if others else None for word, others in entries.items()}
    return {antonym: word for word, antonym in listed.items() if antonym} | listed
