"""The antonyms round a word."""

import difflib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from workbench.antonemo.lists import AntonymList
from workbench.antonemo.words import iou, rarity
from workbench.errors import InputError
from workbench.lexicon import is_delicate, parse_word
from workbench.storage import StrPath, write_atomically

if TYPE_CHECKING:
    import networkx as nx
    import pandas as pd

    from workbench.ui.svg import Svg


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

    @classmethod
    def _of(cls, antonyms: AntonymList, word: str | None) -> "Neighbourhood":
        word = _example(antonyms) if word is None else parse_word(word)
        if word not in antonyms:
            like = difflib.get_close_matches(word, antonyms.words, 3)
            advice = f"Try {' or '.join(like)}" if like else "Try another word"
            raise InputError(f"{word} is not in the {antonyms.name} list. {advice}, or a larger list.")
        near = _partners(antonyms, word)
        seen, branches = {word, *near}, {}
        for partner in near:
            branches[partner] = tuple(far for far in _partners(antonyms, partner) if far not in seen)
            seen.update(branches[partner])
        return cls(antonyms, word, branches)

    @property
    def words(self) -> list[str]:
        return [self.word, *self.branches, *(far for branch in self.branches.values() for far in branch)]

    @property
    def links(self) -> list[Link]:
        """Every pair among the words."""
        members = set(self.words)
        return [link for word in self.words for link in self._links_from(word) if link.antonym in members]

    def _links_from(self, word: str) -> list[Link]:
        easy, hard = (self.antonyms.mode(mode).get(word) for mode in (False, True))
        modes = {easy: "both"} if easy == hard else {easy: "easy", hard: "hard"}
        return [Link(word, other, mode, iou(word, other)) for other, mode in modes.items() if other]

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

    def _to_svg(self) -> "Svg":
        from workbench.antonemo.draw.neighbourhood import draw_neighbourhood

        return draw_neighbourhood(self)

    def save_svg(self, path: StrPath) -> Path:
        return write_atomically(path, self._to_svg().in_light_theme())

    def __repr__(self) -> str:
        return f"<Neighbourhood of {self.word}: {len(self.words):,} words>"

    def _repr_svg_(self) -> str:
        return str(self._to_svg())


def _example(antonyms: AntonymList) -> str:
    """A short word with several partners."""
    words = (word for word in antonyms if not is_delicate(word))
    busiest = max(words, key=lambda w: (min(8, len(_partners(antonyms, w))), -len(w)), default=None)
    return busiest or antonyms.words[0]


def _partners(antonyms: AntonymList, word: str) -> list[str]:
    """The word's own antonyms, and then the words that give it, commonest first."""
    own = [antonyms.mode(hard).get(word) for hard in (False, True)]
    givers = [giver for hard in (False, True) for giver in antonyms._derived(_givers, hard).get(word, ())]
    ordered = [*own, *sorted(givers, key=lambda giver: (rarity(giver), giver))]
    return [other for other in dict.fromkeys(ordered) if other and other != word]


def _givers(antonyms: Mapping[str, str | None]) -> dict[str | None, list[str]]:
    givers = defaultdict(list)
    for word, antonym in antonyms.items():
        givers[antonym].append(word)
    return givers
