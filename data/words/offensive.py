"""Which words are offensive, from the public lists and a language's review file, offensive-CODE.txt.

Each review file has the same sections:

- `endings`: named sets of endings. A name ends with a colon, and `-` is no ending at all.
- `harmless`: ordinary words that a public list flags or that a pattern matches.
- `mildly`, `plainly`, `gravely`: the three levels of workbench/lexicon/shipped.py.
- `left out`: slurs and obscenities with no innocent sense, which are not in the word list at all. They are
  gravely offensive, unless another section names them.

An entry, in lower case and in the language's own letters, is one of these:

- A word, such as `murder`. Its plural follows it.
- A stem and a set of endings, such as `asesin+ar`, for each such form that is a known word.
- A pattern, such as `^p(a)?edophil`: a regular expression to look for in each known word. One that is only
  letters needs brackets, as in `(sexual)`.

A word that is named outranks a plural, and that outranks a stem or a pattern. Between equals `harmless` wins,
and then the higher level. What a public list flags and no entry covers is plainly offensive.
"""

import re
from collections.abc import Callable
from pathlib import Path

from workbench.lexicon.shipped import GRAVELY, MILDLY, PLAINLY

HARMLESS = 0
# Each section overrules those before it.
LEVELS = {"mildly": MILDLY, "plainly": PLAINLY, "gravely": GRAVELY, "left out": GRAVELY, "harmless": HARMLESS}


class Review:
    """A language's review file, applied to the words that are known. All words are in lower case.

    Attributes:
        named: The words that the file names one by one, with their plurals.
        left_out: The words to leave out of the word list.
    """

    def __init__(self, code: str, known: set[str], plural: Callable[[str], str]) -> None:
        sections = _sections(Path(__file__).with_name(f"offensive-{code}.txt"))
        endings = _endings(sections["endings"])
        self._known, self._plural = known, plural
        words = {name: set(filter(str.isalpha, sections[name])) for name in LEVELS}
        plurals = {name: self.with_plurals(words[name]) for name in LEVELS}
        families = {name: _families({*sections[name]} - words[name], endings, known) for name in LEVELS}

        self._levels = {word: LEVELS[name] for name in LEVELS for word in families[name]}
        for rank in (plurals, words):
            self._levels |= dict.fromkeys(rank["left out"], GRAVELY)
            self._levels |= {w: LEVELS[name] for name in LEVELS if name != "left out" for w in rank[name]}
        self.named = set().union(*plurals.values())
        spared = self.named | families["harmless"]
        self.left_out = plurals["left out"] | (families["left out"] - spared)

    def with_plurals(self, words: set[str]) -> set[str]:
        return words | (set(map(self._plural, words)) & self._known)

    def lines(self, flagged: set[str]) -> list[str]:
        """`WORD LEVEL` for each offensive word, given the words that the public lists flag."""
        levels = dict.fromkeys(flagged, PLAINLY) | self._levels
        return sorted(f"{word.upper()} {level}" for word, level in levels.items() if level != HARMLESS)


def _sections(path: Path) -> dict[str, list[str]]:
    _, *parts = re.split(r"(?m)^== (.+) ==$", re.sub("#.*", "", path.read_text(encoding="utf-8")))
    if sorted(parts[::2]) != sorted(wanted := ["endings", *LEVELS]):
        raise ValueError(f"{path.name} must have each of these sections once: {', '.join(wanted)}.")
    return {name: body.split() for name, body in zip(parts[::2], parts[1::2], strict=True)}


def _endings(entries: list[str]) -> dict[str, list[str]]:
    _, *parts = re.split(r"(\w+):", " ".join(entries))
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return {name: [ending.strip("-") for ending in body.split()] for name, body in pairs}


def _families(entries: set[str], endings: dict[str, list[str]], known: set[str]) -> set[str]:
    """The known words that these stems and patterns cover."""
    stems = {entry: found.groups() for entry in entries if (found := re.fullmatch(r"(\w+)\+(\w+)", entry))}
    covered = {stem + ending for stem, name in stems.values() for ending in endings[name]} & known
    if patterns := entries - set(stems):
        covered.update(filter(re.compile("|".join(patterns)).search, known))
    return covered
