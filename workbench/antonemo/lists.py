"""Antonym lists: the shipped ones, a user's own, and the one-line format."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from workbench.antonemo.building import Entries, Source, dropped_summary, how_to_keep
from workbench.antonemo.letters import overlap
from workbench.antonemo.neighbourhood import Neighbourhood, neighbourhood
from workbench.antonemo.pairs import as_rows, language_line, language_of, one_line_rows, read_rows
from workbench.core.errors import InputError
from workbench.core.storage import StrPath, as_path, bundled, read_bytes, read_text, write_atomically
from workbench.core.wording import warn
from workbench.lexicon import Column, Language, LanguageLike, as_language, is_offensive, parse_word
from workbench.lexicon.language import NAME_THE_LANGUAGE
from workbench.ui.table import Table, Tabular

if TYPE_CHECKING:
    from matplotlib.figure import Figure

DEFAULT = "everyday"
LISTS = (DEFAULT, "small", "medium", "large", "synonyms")
"""The names of the shipped lists.

| name | holds |
|---|---|
| `everyday` | the default: about 15,600 common words, of which 4,500 have an opposite |
| `small` | about 500 everyday words, with direct antonyms only |
| `medium` | about 5,000 words, adding those that are like a word with an antonym: SCORCHING gives COLD |
| `large` | about 7,400 words, adding rarer ones and inflected pairs such as HUGEST and TINIEST |
| `synonyms` | about 4,700 words that share their main sense |

They come from Princeton's WordNet 3.0, with model-labelled corrections. `everyday` adds model-labelled pairs.
"""
CACHED_MODES = 12
"""Tables that are built from a list are kept for this many lists and modes."""


class AntonymList(Tabular):
    """Words, each with an antonym for easy mode and one for hard. Make one with `load` or `build`.

    Easy mode gives the antonym of lowest `iou` with the word, and hard mode that of highest. Ties go to more
    new letters, then to the commoner word. A word may have no antonym. The user's dictionary edits play no
    part, so that everyone gets the same puzzle. A list has at most 200,000 entries.

    `to_pandas()` has the columns `word`, `easy`, `hard`, `easy_iou` and `hard_iou`.

    Attributes:
        name: A shipped list's name, a file's name, or the name given to `build`.
        language: Its alphabet and keyboard.
        dropped: Each word that was left out, and why.
    """

    def __init__(self, source: Source, name: str, entries: Entries, dropped: Mapping[str, str]) -> None:
        if not any(entries.values()):
            why = f" It lost {dropped_summary(dropped)}." if dropped else ""
            way_out = how_to_keep(dropped, source.language) or "Write each pair on a line, as in hot,cold."
            raise InputError(f"{name} holds no pairs of words.{why}", way_out)
        self._source, self._entries = source, entries
        self.name, self.language, self.dropped = name, source.language, dropped
        self._modes = [MappingProxyType(_resolved(entries, hard)) for hard in (False, True)]

    @staticmethod
    def load(
        source: StrPath = DEFAULT, *, language: LanguageLike = None, column: Column = None
    ) -> "AntonymList":
        """A shipped list, or exactly the pairs in a file. Only words outside the alphabet are dropped.

        A file is in one of these forms:

        - the one-line format, which `save` writes: `idle;hot,cold;happy,sad,unhappy` has a word alone, one
          with an antonym, and one with its easy and hard antonyms;
        - a word and its antonyms on each line, such as `hot,cold,cool`;
        - a table or Excel workbook with the column `word`, and others named `antonym`, `opposite`, `easy` or
          `hard`, or else `synonym`;
        - JSON: `[["hot", "cold"]]`, `{"hot": ["cold"]}` or `[{"word": "hot", "antonyms": ["cold"]}]`.

        An antonym with no entry of its own can be played too, and gives a word that names it.

        Args:
            source: One of `LISTS`, or a file.
            language: The language of a file's words, if it is not English. One that `save` wrote knows it.
            column: The heading or number of a table's column of antonyms.

        Examples:
            >>> wb.antonemo.AntonymList.load().mode()["WET"]
            'DRY'
        """
        if source in LISTS:
            if (language := as_language(language)).code != "en":
                raise InputError(
                    f"The {source} list is in English.", f"Name a file of {language.name} pairs."
                )
            return _shipped(str(source))
        path = as_path(source)
        if not path.suffix and not path.exists():
            raise InputError(
                f"There is no list {str(source)!r}.", f"Name a file, or one of {', '.join(LISTS)}."
            )
        return _loaded(path, hashlib.sha256(read_bytes(path)).digest(), language_of(path, language), column)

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
        """A list from your pairs, without the words that would spoil a puzzle. `dropped` says which went.

        It drops words under three letters, phrases and offensive words. In English it also drops plurals,
        names, slang and words that the shipped dictionary lacks. A word that loses all its antonyms goes.

        Args:
            pairs: A file that `load` could read, a list of pairs, a dict or a DataFrame.
            name: The list's name. The default is the file's, or "custom".
            keep: Words to keep even so.
            language: The language of the words, if it is not English.
            column: The heading or number of a table's column of antonyms.

        Examples:
            >>> wb.antonemo.AntonymList.build({"happy": ["glum", "unhappy"]}).mode(hard=True)["HAPPY"]
            'UNHAPPY'
        """
        if not isinstance(keep, Iterable):
            raise InputError(f"keep is a list of words, not {keep!r}.")
        if isinstance(pairs, str | os.PathLike):
            language = language_of(as_path(pairs), language)
            name, (rows, is_ranked) = name or Path(pairs).name, read_rows(as_path(pairs), language, column)
        else:
            name, is_ranked, language = name or "custom", False, as_language(language)
            rows = as_rows(pairs, name, column)
        kept = frozenset(
            parse_word(word, language) for word in (keep.split() if isinstance(keep, str) else keep)
        )
        source = Source(rows, language, is_ranked)
        return _reported(cls(source, str(name), *source.built(kept)))

    @classmethod
    def from_wordnet(cls, folder: StrPath | None = None, *, synonyms: bool = False) -> "AntonymList":
        """A list from WordNet 3.0, by the rules of the shipped lists but without their corrections.

        Args:
            folder: The folder that holds `data.adj`. By default, wherever WordNet is usually installed.
            synonyms: Whether to pair words with their synonyms.

        Raises:
            SetupError: If there is no WordNet database there.
        """
        from workbench.antonemo import mining
        from workbench.antonemo.wordnet import WordNet

        found = (mining.synonyms if synonyms else mining.antonyms)(WordNet(folder))
        return cls.build((pair[:2] for pair in found), name="WordNet synonyms" if synonyms else "WordNet")

    def mode(self, hard: bool = False) -> Mapping[str, str | None]:
        """Each word that can be played in a mode, and its antonym if it has one."""
        return self._modes[bool(hard)]

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Every word that can be played in either mode, in alphabetical order."""
        return tuple(sorted(self.mode(False).keys() | self.mode(True).keys()))

    @cached_property
    def fingerprint(self) -> str:
        """A hash that two lists share if and only if they play the same."""
        return hashlib.sha256(repr([sorted(mode.items()) for mode in self._modes]).encode()).hexdigest()

    @property
    def relation(self) -> str:
        """What its pairs are: "synonym" if the list's name has that word in it, or else "antonym"."""
        return "synonym" if "synonym" in self.name.lower() else "antonym"

    def around(self, word: str | None = None) -> Neighbourhood:
        """The words within two pairs of a word; by default, of one that has many partners."""
        return neighbourhood(self, word)

    def save(self, path: StrPath) -> Path:
        """Write the one-line format, under a line that names any language but English, and give the path."""
        line = ";".join(",".join((word, *others)) for word, others in self._entries.items())
        # In Turkish, Python's small i would come back as İ.
        return write_atomically(
            path, language_line(self.language) + (line.lower() if self.language.dotted("i") == "i" else line)
        )

    def plot(self) -> "Figure":
        """How many pairs have each IOU, in easy mode and in hard."""
        from workbench.antonemo.draw.plots import plot_ious

        return plot_ious(self)

    def _table(self) -> Table:
        return self._table_of(self.words)

    def _summary(self) -> Table:
        spread = self.words[:: max(1, len(self) // 10)]
        shown = [word for word in spread if not is_offensive(word, self.language)]
        caption = f"{self.name}: {len(self):,} words{', such as' if len(shown) < len(self) else ''}"
        return self._table_of(shown, caption)

    def _table_of(self, words: Iterable[str], caption: str = "") -> Table:
        def row(word: str) -> tuple[object, ...]:
            others = [mode.get(word) for mode in self._modes]
            return word, *others, *(other and overlap(word, other) for other in others)

        return Table(["word", "easy", "hard", "easy_iou", "hard_iou"], map(row, words), caption)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and any(self.language.fold(word) in mode for mode in self._modes)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<AntonymList {self.name}: {len(self):,} words>"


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
    return _reported(AntonymList(source, "custom", *source.loaded()))


def remade(antonyms: AntonymList) -> Iterator[AntonymList]:
    """What `build` and `load` would each make of the pairs that a list came from.

    Then the same without their accented words, which version 0.1 left out of the lists that its codes name.
    """
    source = antonyms._source
    unaccented = source._replace(
        rows=[[word if word.isascii() else "" for word in row] for row in source.rows]
    )
    for make in (source.built, source.loaded, unaccented.built, unaccented.loaded):
        with suppress(InputError):
            yield AntonymList(source, antonyms.name, *make())


@cache
def _shipped(name: str) -> AntonymList:
    rows = one_line_rows(read_text(bundled("data", "antonyms", f"{name}.txt")).upper())
    entries = {word: tuple(others) for word, *others in rows}
    return AntonymList(Source(rows, as_language(None), True), name, entries, {})


@lru_cache(maxsize=4)
def _loaded(path: Path, digest: bytes, language: Language, column: Column) -> AntonymList:
    """`digest` is here so that a file that has changed is read again."""
    rows, is_ranked = read_rows(path, language, column)
    source = Source(rows, language, is_ranked)
    return _reported(AntonymList(source, path.name, *source.loaded()))


def _reported(antonyms: AntonymList) -> AntonymList:
    """Warn of words that were left out, and of one that seems to be in another language."""
    language, notes = antonyms.language, []
    if dropped := antonyms.dropped:
        notes.append(f"left out {dropped_summary(dropped)}. {how_to_keep(dropped, language)}".strip())
    accented = (word for row in antonyms._source.rows for word in row if not word.isascii())
    if word := next((word for word in accented if word in antonyms and language.foreign_letters(word)), None):
        notes.append(f"in {language.name}, {word!r} is {language.fold(word)}. {NAME_THE_LANGUAGE}")
    for note in notes:
        warn(antonyms.name, note)
    return antonyms


def _resolved(entries: Entries, hard: bool) -> dict[str, str | None]:
    """An antonym with no entry of its own is playable too, and gives the last word that names it."""
    listed = {word: others[-1 if hard else 0] if others else None for word, others in entries.items()}
    return {antonym: word for word, antonym in listed.items() if antonym} | listed
