"""The antonyms round a word."""

from __future__ import annotations

import difflib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from workbench.antonemo.draw.neighbourhood import draw_neighbourhood
from workbench.antonemo.letters import overlap
from workbench.antonemo.words import rarity
from workbench.core.errors import InputError, SetupError
from workbench.core.storage import StrPath, write_atomically
from workbench.lexicon import is_offensive, parse_word
from workbench.ui.table import Table, Tabular

if TYPE_CHECKING:
    import networkx as nx

    from workbench.antonemo.lists import AntonymList


class Link(NamedTuple):
    """Playing `word` gives `antonym` in the "easy" mode, the "hard" one, or "both"."""

    word: str
    antonym: str
    mode: str
    iou: float


@dataclass(frozen=True, repr=False, eq=False)
class Neighbourhood(Tabular):
    """A word, the words paired with it, and those paired with them. Get one from `AntonymList.around`.

    Its picture shows 40 partners, and 12 of each partner's. `to_pandas()` has a row for every `Link`.

    Attributes:
        antonyms: The list.
        word: The word at the centre.
        branches: Each partner of that word, with its own partners that no earlier branch has.
    """

    antonyms: AntonymList
    word: str
    branches: Mapping[str, tuple[str, ...]]

    @property
    def words(self) -> list[str]:
        """The centre, its partners, and then theirs."""
        return [self.word, *self.branches, *(far for branch in self.branches.values() for far in branch)]

    @property
    def links(self) -> list[Link]:
        """Every pair among the words."""
        members = set(self.words)
        return [link for word in self.words for link in self._links_from(word) if link.antonym in members]

    def to_networkx(self) -> nx.DiGraph:
        """The words, and an edge for each link. It needs the extra `graphs`."""
        graph = import_networkx().DiGraph(centre=self.word)
        graph.add_nodes_from(self.words)
        graph.add_edges_from(
            (link.word, link.antonym, {"mode": link.mode, "iou": link.iou}) for link in self.links
        )
        return graph

    def save_svg(self, path: StrPath) -> Path:
        """Save the picture, and give its path."""
        return write_atomically(path, draw_neighbourhood(self).in_light_theme())

    def _links_from(self, word: str) -> list[Link]:
        easy, hard = (self.antonyms.mode(mode).get(word) for mode in (False, True))
        modes = {easy: "both"} if easy == hard else {easy: "easy", hard: "hard"}
        return [Link(word, other, mode, overlap(word, other)) for other, mode in modes.items() if other]

    def _table(self) -> Table:
        return Table(Link._fields, self.links)

    def __repr__(self) -> str:
        return f"<Neighbourhood of {self.word}: {len(self.words):,} words>"

    def _repr_svg_(self) -> str:
        return str(draw_neighbourhood(self))


def neighbourhood(antonyms: AntonymList, word: str | None) -> Neighbourhood:
    word = _well_linked_word(antonyms) if word is None else parse_word(word, antonyms.language)
    if word not in antonyms:
        like = difflib.get_close_matches(word, antonyms.words, 3)
        advice = f"Try {' or '.join(like)}" if like else "Try another word"
        raise InputError(f"{word} is not in the {antonyms.name} list.", f"{advice}, or a larger list.")
    near = _partners(antonyms, word)
    seen, branches = {word, *near}, {}
    for partner in near:
        branches[partner] = tuple(far for far in _partners(antonyms, partner) if far not in seen)
        seen.update(branches[partner])
    return Neighbourhood(antonyms, word, branches)


def import_networkx() -> ModuleType:
    try:
        import networkx
    except ImportError:
        raise SetupError(
            "to_networkx needs networkx, which is in the extra `graphs`.",
            "In a checkout, run `uv sync --extra graphs`; anywhere else, `pip install networkx`.",
        ) from None
    return networkx


def _well_linked_word(antonyms: AntonymList) -> str:
    """A short word with several partners."""
    words = (word for word in antonyms if not is_offensive(word, antonyms.language))
    busiest = max(words, key=lambda w: (min(8, len(_partners(antonyms, w))), -len(w)), default=None)
    return busiest or antonyms.words[0]


def _partners(antonyms: AntonymList, word: str) -> list[str]:
    """The word's own antonyms, and then the words that give it, commonest first."""
    own = [antonyms.mode(hard).get(word) for hard in (False, True)]
    givers = [giver for hard in (False, True) for giver in _givers(antonyms, hard).get(word, ())]
    ordered = [*own, *sorted(givers, key=lambda giver: (rarity(giver, antonyms.language), giver))]
    return [other for other in dict.fromkeys(ordered) if other and other != word]


@lru_cache(maxsize=4)
def _givers(antonyms: AntonymList, hard: bool) -> dict[str | None, list[str]]:
    """For each antonym, the words that give it."""
    givers = defaultdict(list)
    for word, antonym in antonyms.mode(hard).items():
        givers[antonym].append(word)
    return givers
