"""Reading Princeton's WordNet database: its senses, the links between them, and how often each is meant."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from workbench.core.errors import InputError, SetupError
from workbench.core.storage import StrPath, as_path, read_text

ANTONYM, SIMILAR, USAGE = "!", "&", ";u"

_USUAL_FOLDERS = ("/usr/share/wordnet", "/usr/local/WordNet-3.0/dict", "~/nltk_data/corpora/wordnet")
_PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_KEY_DIGITS = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
_SLANG = {"slang", "obscenity", "ethnic_slur", "disparagement", "archaism"}


class Pointer(NamedTuple):
    """A link to another sense. `source` and `target` number a word from 1, or are 0 for all of them."""

    symbol: str
    sense: str
    source: int
    target: int


@dataclass(frozen=True, eq=False)
class Sense:
    """One meaning (a synset), and the words that have it."""

    part: str
    satellite: bool
    words: tuple[str, ...]
    keys: tuple[str, ...]
    links: tuple[Pointer, ...]
    definition: str


class WordNet:
    """The database in `folder`, or else wherever it is usually installed."""

    def __init__(self, folder: StrPath | None = None) -> None:
        self.folder = _find(folder)
        try:
            self.senses = {
                part + line[:8]: _sense(line) for part in _PARTS for line in self._lines("data", part)
            }
            weights = self._weigh()
        except (LookupError, ValueError):
            raise InputError(
                f"The WordNet files in {self.folder} are damaged.", "Install them again."
            ) from None
        self.uses = {word: sum(counts.values()) for word, counts in weights.items()}
        self.meanings = {
            word: {sense: count / self.uses[word] for sense, count in counts.items()}
            for word, counts in weights.items()
        }

    def share(self, word: str, sense: Sense) -> float:
        """How much of a word's use is in this sense, from 0 to 1."""
        return self.meanings.get(word, {}).get(sense, 0)

    def main_sense(self, word: str) -> Sense | None:
        shares = self.meanings.get(word)
        return max(shares, key=shares.__getitem__) if shares else None

    def linked(self, sense: Sense, symbol: str) -> list[Sense]:
        return [self.senses[link.sense] for link in sense.links if link.symbol == symbol]

    def is_slang(self, word: str, sense: Sense) -> bool:
        """Whether WordNet marks a word in a sense as slang, abuse or archaic."""
        usages = (link for link in sense.links if link.symbol == USAGE)
        ours = (link for link in usages if not link.source or sense.words[link.source - 1] == word)
        return any(_SLANG.intersection(self.senses[link.sense].words) for link in ours)

    def inflections(self, part: str) -> dict[str, str]:
        """Irregular forms and their base words, such as mice: mouse."""
        lines = read_text(self.folder / f"{_PARTS[part]}.exc").splitlines()
        return {form: base for form, base, *_ in map(str.split, lines)}

    def _weigh(self) -> dict[str, dict[Sense, float]]:
        """Each word's uses by sense in the tagged texts. The order of senses stands in for small counts."""
        lines = map(str.split, read_text(self.folder / "cntlist.rev").splitlines())
        counts = {re.sub(r"\(.*\)", "", key): int(count) for key, _, count in lines}
        weights: dict[str, dict[Sense, float]] = defaultdict(dict)
        for part in _PARTS:
            for word, _, size, *rest in map(str.split, self._lines("index", part)):
                for rank, offset in enumerate(rest[-int(size) :], 1):
                    sense = self.senses[part + offset]
                    if word in sense.words:
                        weights[word][sense] = counts.get(self._key(word, sense), 0) + 1 / rank
        return weights

    def _key(self, word: str, sense: Sense) -> str:
        head = self.linked(sense, SIMILAR)[0] if sense.satellite else None
        ending = f"{head.words[0].lower()}:{head.keys[0][-2:]}" if head else ":"
        return f"{word}%{sense.keys[sense.words.index(word)]}:{ending}"

    def _lines(self, kind: str, part: str) -> Iterator[str]:
        lines = read_text(self.folder / f"{kind}.{_PARTS[part]}").splitlines()
        return (line for line in lines if not line.startswith(" "))


def _find(folder: StrPath | None) -> Path:
    places: list[StrPath | None] = (
        [as_path(folder)] if folder else [os.environ.get("WNSEARCHDIR"), *_USUAL_FOLDERS]
    )
    for place in filter(None, places):
        for path in (as_path(place), as_path(place) / "dict"):
            if (path / "data.adj").is_file():
                return path
    raise SetupError(
        f"There is no WordNet database {f'in {folder}' if folder else 'on this machine'}.",
        "Install it (on Debian, wordnet-base), or name the folder that holds data.adj.",
    )


def _sense(line: str) -> Sense:
    head, _, gloss = line.partition(" | ")
    _, topic, kind, size, *fields = head.split()
    end = 2 * int(size, 16)
    pointers = fields[end + 1 : end + 1 + 4 * int(fields[end])]
    links = (
        Pointer(symbol, part.replace("s", "a") + offset, int(ends[:2], 16), int(ends[2:], 16))
        for symbol, offset, part, ends in zip(*[iter(pointers)] * 4, strict=True)
        if symbol in (ANTONYM, SIMILAR, USAGE)
    )
    return Sense(
        part=kind.replace("s", "a"),
        satellite=kind == "s",
        words=tuple(word.partition("(")[0] for word in fields[:end:2]),
        keys=tuple(f"{_KEY_DIGITS[kind]}:{topic}:{int(number, 16):02}" for number in fields[1:end:2]),
        links=tuple(links),
        definition=gloss.partition('"')[0].strip("; "),
    )
