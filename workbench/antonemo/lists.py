"""Antonym lists: building them, ranking each word's antonyms into easy and hard, and the one-line format."""

import hashlib
import logging
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from workbench.antonemo.pairs import Row, as_rows, read_rows
from workbench.antonemo.words import bits, flaw, iou, rarity
from workbench.errors import InputError
from workbench.lexicon import is_delicate, parse_word
from workbench.lexicon.wordlist import MAX_LETTERS
from workbench.storage import StrPath, as_path, bundled, read_text, write_atomically

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from workbench.antonemo.neighbourhood import Neighbourhood

LISTS = ("small", "medium", "large", "synonyms")
DEFAULT = "medium"
CACHED_MODES = 12
"""Tables that are built from a list are kept for this many lists and modes."""

_log = logging.getLogger(__name__)


class AntonymList:
    """Words, each with an antonym for easy mode and one for hard. Make one with `load` or `build`."""

    name: str
    dropped: Mapping[str, str]
    """The entries that were left out, and why."""

    def __init__(self, entries: Mapping[str, tuple[str, ...]], name: str, dropped: Mapping[str, str]) -> None:
        if not any(entries.values()):
            why = f" All were dropped: {_summary(dropped)}." if dropped else ""
            raise InputError(
                f"{name} holds no pairs of words.{why}", "Write each pair on a line, as in hot,cold."
            )
        if dropped:
            _log.warning("%s: left out %s.", name, _summary(dropped))
        self._entries, self.name, self.dropped = entries, name, dropped
        self._modes = [MappingProxyType(_resolved(entries, hard)) for hard in (False, True)]

    @staticmethod
    def load(source: StrPath = DEFAULT) -> "AntonymList":
        """A shipped list by name, or exactly the pairs in a file, with no word held back.

        >>> wb.antonemo.AntonymList.load("small").mode()["DAY"]
        'NIGHT'
        """
        if source in LISTS:
            return _shipped(str(source))
        path = as_path(source)
        if not path.suffix and not path.exists():
            raise InputError(
                f"There is no list {str(source)!r}.", f"Name a file, or one of {', '.join(LISTS)}."
            )
        return _parsed(read_text(path), path.name)

    @classmethod
    def build(cls, pairs: Any, *, name: str | None = None, keep: Iterable[str] = ()) -> "AntonymList":
        """A list from a file, pairs, a dict or a DataFrame, without the words that are unfit for a puzzle.

        Those are short words, plurals, names, slang, phrases and offensive words, except any in `keep`.

        >>> wb.antonemo.AntonymList.build({"happy": ["glum", "unhappy"]}).mode(hard=True)["HAPPY"]
        'UNHAPPY'
        """
        if not isinstance(keep, Iterable):
            raise InputError(f"keep is a list of words, not {keep!r}.")
        if isinstance(pairs, str | os.PathLike):
            name = name or Path(pairs).name
            rows, _ = read_rows(read_text(pairs), name)
        else:
            name = name or "custom"
            rows = as_rows(pairs, name)
        kept = {parse_word(word) for word in (keep.split() if isinstance(keep, str) else keep)}
        rows, dropped = _screened(rows, lambda word: _unplayable(word) if word in kept else flaw(word))
        return cls(_ranked(rows), str(name), dropped)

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
            yield word, *others, *(other and iou(word, other) for other in others)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and any(word.upper() in mode for mode in self._modes)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<AntonymList {self.name}: {len(self):,} words>"

    def _repr_html_(self) -> str:
        from workbench.ui.table import table

        spread = [word for word in self.words[:: max(1, len(self) // 10)] if not is_delicate(word)]
        caption = f"{self.name}: {len(self):,} words{', such as' if len(spread) < len(self) else ''}"
        return table(["word", "easy", "hard", "easy IOU", "hard IOU"], self._rows(spread), caption)


AntonymsLike = AntonymList | StrPath | Iterable[Any] | None


def as_antonyms(antonyms: AntonymsLike) -> AntonymList:
    """What an `antonyms` argument means: a list, its name, a file, some pairs, or for None the default."""
    if isinstance(antonyms, AntonymList):
        return antonyms
    if antonyms is None or isinstance(antonyms, str | os.PathLike):
        return AntonymList.load(DEFAULT if antonyms is None else antonyms)
    rows, dropped = _screened(as_rows(antonyms, "your pairs"), _unplayable)
    return AntonymList(_ranked(rows), "custom", dropped)


@cache
def _shipped(name: str) -> AntonymList:
    return _parsed(read_text(bundled("data", "antonyms", f"{name}.txt")), name)


@lru_cache(maxsize=4)
def _parsed(text: str, name: str) -> AntonymList:
    rows, is_ranked = read_rows(text, name)
    rows, dropped = _screened(rows, _unplayable)
    entries = {word: tuple(others) for word, *others in rows} if is_ranked else _ranked(rows)
    return AntonymList(entries, name, dropped)


def _unplayable(word: str) -> str | None:
    if len(word) > MAX_LETTERS:
        return "too long"
    return None if word.isascii() and word.isalpha() else flaw(word)


def _screened(rows: list[Row], judge: Callable[[str], str | None]) -> tuple[list[Row], dict[str, str]]:
    """The rows without the words that `judge` faults, and those words with their faults."""
    dropped = {
        word: why for word in dict.fromkeys(word for row in rows for word in row) if (why := judge(word))
    }
    return [[word for word in row if word not in dropped] for row in rows if row[0] not in dropped], dropped


def _summary(dropped: Mapping[str, str]) -> str:
    examples = {why: word for word, why in reversed(list(dropped.items()))}
    return ", ".join(
        f"{count:,} {why}" + ("" if why == "offensive" else f" (such as {examples[why][:40].lower()!r})")
        for why, count in Counter(dropped.values()).most_common()
    )


def _ranked(rows: list[Row]) -> dict[str, tuple[str, ...]]:
    """Each word's antonyms of lowest and highest IOU. A word only named gets those that name it."""
    given: dict[str, set[str]] = {}
    named: dict[str, set[str]] = {}
    for word, *others in rows:
        given.setdefault(word, set()).update(set(others) - {word})
        for other in set(others) - {word}:
            named.setdefault(other, set()).add(word)
    return {
        word: _extremes(word, given.get(word) or named.get(word, set())) for word in sorted(given | named)
    }


def _extremes(word: str, others: set[str]) -> tuple[str, ...]:
    if len(others) < 2:
        return tuple(others)
    by_ties = sorted(
        others, key=lambda other: (-(bits(other) & ~bits(word)).bit_count(), rarity(other), other)
    )
    easy, hard = (pick(by_ties, key=lambda other: iou(word, other)) for pick in (min, max))
    return (easy,) if easy == hard else (easy, hard)


def _resolved(entries: Mapping[str, tuple[str, ...]], hard: bool) -> dict[str, str | None]:
    """An antonym with no entry of its own is playable too, and gives the last word that names it."""
    listed = {word: others[-1 if hard else 0] if others else None for word, others in entries.items()}
    return {antonym: word for word, antonym in listed.items() if antonym} | listed
