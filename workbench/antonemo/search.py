"""The fewest steps from some active letters to a target's letters.

Letters only ever join, so a set that lies inside another, reached in as many steps, can be forgotten. The
search keeps only the best sets, from both ends: forward, those that can be active; backward, those that would
be enough. It ends when a forward set holds a backward one. All its sums are on integers and all its sorts
are stable, so every machine finds the same solution.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.antonemo.letters import bits, spelled
from workbench.antonemo.words import rarity
from workbench.lexicon import COMMON, EVERYDAY, LIKELY, UNRANKED, Language, is_offensive
from workbench.lexicon.language import MAX_ALPHABET, letter_set

Sets = NDArray[np.unsignedinteger[Any]]
Indices = NDArray[np.intp]

_RARITIES = (10, 20, EVERYDAY, COMMON, LIKELY, UNRANKED)
_CELLS_AT_ONCE = 2**18
# A backward set has several times the moves of a forward one.
_BACKWARD_COST = 4


@dataclass(frozen=True, eq=False)
class Moves:
    """The words whose antonyms bring new letters, commonest first."""

    alphabet: str
    words: tuple[str, ...]
    needs: Sets
    gains: Sets
    rarities: NDArray[np.uint8]
    """Of the word or of its antonym, whichever is rarer."""

    @classmethod
    def of(cls, antonyms: Mapping[str, str | None], language: Language) -> "Moves":
        paired = {word for pair in antonyms.items() if pair[1] for word in pair if word}
        rarities = {w: UNRANKED + 1 if is_offensive(w, language) else rarity(w, language) for w in paired}
        letters = {word: bits(word, language.alphabet) for word in paired}
        rows = sorted(
            (max(rarities[word], rarities[other]), len(word), word, letters[word], gain)
            for word, other in antonyms.items()
            if other and (gain := letters[other] & ~letters[word])
        )
        ranks, _, words, needs, gains = zip(*rows, strict=True) if rows else [()] * 5
        sets = np.array([needs, gains], letter_set(language.alphabet))
        return cls(language.alphabet, words, sets[0], sets[1], np.array(ranks, np.uint8))

    def bits(self, letters: str) -> int:
        return bits(letters, self.alphabet)

    def spelled(self, letters: int) -> str:
        return spelled(letters, self.alphabet)

    def lacking(self, letters: int) -> Any:
        """All other letters, as a set of the same kind as `needs`."""
        return ~self.needs.dtype.type(letters)

    def up_to(self, rarity: int) -> "Moves":
        count = int(np.count_nonzero(self.rarities <= rarity))
        return Moves(
            self.alphabet, self.words[:count], self.needs[:count], self.gains[:count], self.rarities[:count]
        )

    def useful(self, active: int) -> Indices:
        """The moves that can be played, and that bring a letter which isn't active yet."""
        lacking = self.lacking(active)
        return np.flatnonzero((self.needs & lacking == 0) & (self.gains & lacking != 0))

    def reach(self, active: int) -> int:
        """Every letter that can ever become active."""
        while len(useful := self.useful(active)):
            active |= int(np.bitwise_or.reduce(self.gains[useful]))
        return active


class _Layer(NamedTuple):
    """The best sets after some steps; and for each, its set in the layer before, and the move between."""

    sets: Sets
    parents: Indices
    moves: Indices

    def only(self, rows: Indices) -> "_Layer":
        return _Layer(self.sets[rows], self.parents[rows], self.moves[rows])


def commonest_path(moves: Moves, active: int, target: int) -> list[int] | None:
    """Of the shortest paths, one whose rarest word is as common as can be."""
    path = shortest_path(moves, active, target)
    if not path:
        return path
    for limit in (tier for tier in _RARITIES if tier < moves.rarities[path].max()):
        if commoner := shortest_path(moves.up_to(limit), active, target, len(path)):
            return _with_commonest_words(moves, commoner, active, target)
    return _with_commonest_words(moves, path, active, target)


def shortest_path(moves: Moves, active: int, target: int, limit: int = MAX_ALPHABET) -> list[int] | None:
    """The moves of a shortest solution, if there is one within `limit` steps."""
    if target & ~moves.reach(active):
        return None
    needs, gains = moves.needs & moves.lacking(active), moves.gains & moves.lacking(active)
    none = np.zeros(0, np.intp)
    forward, backward = (
        [_Layer(np.array([letters], needs.dtype), none, none)] for letters in (0, target & ~active)
    )
    while not (meeting := _meeting(forward[-1].sets, backward[-1].sets)):
        ahead, behind = forward[-1].sets, backward[-1].sets
        if len(forward) + len(backward) - 2 == limit:
            return None
        if len(ahead) <= _BACKWARD_COST * len(behind):
            forward.append(_advance(ahead, needs, gains))
        else:
            backward.append(_retreat(behind, needs, gains))
    return _moves_to(forward, meeting[0])[::-1] + _moves_to(backward, meeting[1])


def _advance(actives: Sets, needs: Sets, gains: Sets) -> _Layer:
    """The largest sets that one more step can make active."""
    found = []
    for start, lacking in _blocks(~actives, len(needs)):
        rows, moves = np.nonzero((needs & lacking == 0) & (gains & lacking != 0))
        found.append(_distinct(_Layer(lacking[rows, 0] & ~gains[moves], start + rows, moves)))
    lacks = _smallest(found)
    return lacks._replace(sets=~lacks.sets)


def _retreat(goals: Sets, needs: Sets, gains: Sets) -> _Layer:
    """The smallest sets from which one step makes one of the goals active."""
    found = []
    for start, goal in _blocks(goals, len(needs)):
        rows, moves = np.nonzero(gains & goal != 0)
        found.append(_distinct(_Layer(goal[rows, 0] & ~gains[moves] | needs[moves], start + rows, moves)))
    return _smallest(found)


def _distinct(layer: _Layer) -> _Layer:
    _, firsts = np.unique(layer.sets, return_index=True)
    return layer.only(firsts)


def _smallest(parts: list[_Layer]) -> _Layer:
    """Only the sets that hold no other."""
    layer = _distinct(_Layer(*map(np.concatenate, zip(*parts, strict=True))))
    waiting = np.argsort(np.bitwise_count(layer.sets), kind="stable")
    kept = [waiting[:0]]
    while len(waiting):
        sizes = np.bitwise_count(layer.sets[waiting])
        smallest, larger = waiting[sizes == sizes[0]], waiting[sizes > sizes[0]]
        kept.append(smallest)
        waiting = larger[~_hold_any(layer.sets[larger], layer.sets[smallest])]
    return layer.only(np.concatenate(kept))


def _hold_any(sets: Sets, parts: Sets) -> NDArray[np.bool_]:
    holds = np.zeros(len(sets), bool)
    for start, lacking in _blocks(~sets, len(parts)):
        holds[start : start + len(lacking)] = (parts & lacking).min(axis=1) == 0
    return holds


def _meeting(actives: Sets, goals: Sets) -> tuple[int, int] | None:
    for active in np.flatnonzero(_hold_any(actives, goals))[:1]:
        return int(active), int(np.argmin(goals & ~actives[active]))
    return None


def _blocks(sets: Sets, width: int) -> Iterator[tuple[int, Sets]]:
    """Slices as columns, each short enough that its table against `width` others stays in the CPU's cache."""
    size = _CELLS_AT_ONCE // width + 1
    return ((start, sets[start : start + size, None]) for start in range(0, len(sets), size))


def _moves_to(layers: list[_Layer], index: int) -> list[int]:
    path = []
    for layer in reversed(layers[1:]):
        path.append(int(layer.moves[index]))
        index = int(layer.parents[index])
    return path


def _with_commonest_words(moves: Moves, path: list[int], active: int, target: int) -> list[int]:
    """The path with each word changed for the commonest that serves as well."""
    path = list(path)
    for step in range(len(path)):
        wanted = target
        for later in reversed(path[step + 1 :]):
            wanted = wanted & ~int(moves.gains[later]) | int(moves.needs[later])
        useful = moves.useful(active)
        path[step] = int(useful[np.argmin(wanted & ~active & ~moves.gains[useful])])
        active |= int(moves.gains[path[step]])
    return path
