"""The antonyms round a word."""

import difflib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from workbench.antonemo.letters import overlap
from workbench.antonemo.lists import CACHED_MODES, AntonymList
from workbench.antonemo.words import rarity
from workbench.core.errors import InputError
from workbench.core.storage import StrPath, write_atomically
from workbench.lexicon import is_offensive, parse_word
from workbench.ui.svg import Svg

if TYPE_CHECKING:
    import networkx as nx
    import pandas as pd


class Link(NamedTuple):
    """Playing `word` gives `antonym` in the "easy" mode, the "hard" one, or "both"."""

    word: str
    antonym: str
    mode: str
    iou: float


@dataclass(frozen=True, repr=False, eq=False)
class Neighbourhood:
    """A word, the words paired with it, and those paired with them. Get one from `AntonymList.around`."""

    antonyms: AntonymList
    word: str
    branches: Mapping[str, tuple[str, ...]]
    """Each word paired with the centre, and the further words that it is the first to be paired with."""

    @property
    def words(self) -> list[str]:
        return [self.word, *self.branches, *(far for branch in self.branches.values() for far in branch)]

    @property
    def links(self) -> list[Link]:
        """Every pair among the words."""
        members = set(self.words)
        links = (link for word in self.words for link in links_from(self.antonyms, word))
        return [link for link in links if link.antonym in members]

    def to_networkx(self) -> "nx.DiGraph":
        import networkx as nx

        graph = nx.DiGraph(centre=self.word)
        graph.add_nodes_from(self.words)
        graph.add_edges_from(
            (link.word, link.antonym, {"mode": link.mode, "iou": link.iou}) for link in self.links
        )
        return graph

    def to_pandas(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.links, columns=list(Link._fields))

    def save_svg(self, path: StrPath) -> Path:
        return write_atomically(path, Svg(self._repr_svg_()).in_light_theme())

    def __repr__(self) -> str:
        return f"<Neighbourhood of {self.word}: {len(self.words):,} words>"

    def _repr_svg_(self) -> str:
        from workbench.antonemo.draw.neighbourhood import draw_neighbourhood

        return str(draw_neighbourhood(self))


def neighbourhood(antonyms: AntonymList, word: str | None) -> Neighbourhood:
    word = _example(antonyms) if word is None else parse_word(word, antonyms.language)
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


def links_from(antonyms: AntonymList, word: str) -> list[Link]:
    easy, hard = (antonyms.mode(mode).get(word) for mode in (False, True))
    modes = {easy: "both"} if easy == hard else {easy: "easy", hard: "hard"}
    return [Link(word, other, mode, overlap(word, other)) for other, mode in modes.items() if other]


def _example(antonyms: AntonymList) -> str:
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


@lru_cache(maxsize=CACHED_MODES)
def _givers(antonyms: AntonymList, hard: bool) -> dict[str | None, list[str]]:
    """For each antonym, the words that give it."""
    givers = defaultdict(list)
    for word, antonym in antonyms.mode(hard).items():
        givers[antonym].append(word)
    return givers
