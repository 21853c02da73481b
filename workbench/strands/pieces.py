"""All that a cover can be made of: each word along each of its paths, and the phrases that span the board."""

from bisect import bisect
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from workbench.core.errors import InputError
from workbench.grid import Board
from workbench.lexicon import Lexicon, edits
from workbench.strands.bits import MAX_CELLS, SHORTEST, Array, Layout
from workbench.strands.likelihood import CROSSING, TWO_PLACES, Vocabulary, unlisted_words
from workbench.strands.solutions import Strand

SPANGRAM = np.uint64(1 << MAX_CELLS)
"""The bit that only a spangram covers. Each found word has one of those above it."""

MAX_PATHS = 200_000
_JOINS_TRIED = (1_000_000, 200_000)  # to make phrases of two words and of three, the likeliest first
_FREE_CELL, _NO_SPANGRAM = 4, 30  # what they cost a partial cover


class Pieces(NamedTuple):
    """Arrays with a row for each piece.

    Attributes:
        covers: The bits of its cells, and any others that it stands for.
        corners: The corners that its path goes through.
        parts: The numbers of its words' paths, of which a phrase has up to three, and then -1s.
    """

    covers: Array
    corners: Array
    costs: Array
    parts: Array

    def only(self, chosen: Array) -> "Pieces":
        return Pieces(*(column[chosen] for column in self))

    @staticmethod
    def joined(*pieces: "Pieces") -> "Pieces":
        return Pieces(*map(np.concatenate, zip(*pieces, strict=True)))


class PieceFinder:
    """The pieces of one board. `found` are words that the answer has, and `wrong` some that it lacks."""

    def __init__(self, board: Board, lexicon: Lexicon, found: Sequence[str], wrong: Sequence[str]) -> None:
        self.layout, self._found, self._wrong = Layout(board), found, set(wrong)
        walks = [_walk(board, self.layout, lexicon)]
        if lexicon.is_default and lexicon.language.code == "en":
            walks.append(_walk(board, self.layout, unlisted_words()))
            self._wrong |= {edit.word for edit in edits.in_force("strands") if not edit.added}
        walks.append(_walk(board, self.layout, Lexicon(found, language=lexicon.language)))
        self._texts = [word for words, _ in walks for word in words]
        self._paths = np.concatenate([paths for _, paths in walks])
        self._first_found = len(self._paths) - len(walks[-1][1])
        distinct, words = np.unique(np.array(self._texts, str), return_inverse=True)
        self.vocabulary, self._words = Vocabulary(distinct.tolist(), lexicon), np.r_[words, -1]
        self._last = self._paths[np.arange(len(words)), (self._paths >= 0).sum(axis=1) - 1]
        self._singles = self._traced()

    @property
    def needed(self) -> int:
        """The bits that a cover has: the cells, the spangram and each found word."""
        return int(self.layout.tiles) | (2 ** (len(self._found) + 1) - 1) * int(SPANGRAM)

    def pieces(self, effort: int) -> Pieces:
        """Every word, and the likeliest phrases. With twice the `effort`, twice as many are tried."""
        singles = self._singles.only(np.arange(self._first_found))
        phrases = [self._priced(singles, self.vocabulary.phrase_costs)]
        for joins in _JOINS_TRIED:
            phrases.append(self._extended(phrases[-1], phrases[0], effort * joins))
        every = self._playable(singles, Pieces.joined(*phrases))
        return Pieces.joined(self._found_pieces(), self._less_the_wrong(every))

    def gaps(self) -> Pieces:
        """For a partial cover: a piece for each cell and for the spangram, that leaves it uncovered."""
        bits = np.r_[self.layout.bits[self.layout.bits & self.layout.tiles > 0], SPANGRAM]
        costs = np.where(bits == SPANGRAM, _NO_SPANGRAM, _FREE_CELL)
        return Pieces(bits, bits * 0, costs, np.full((len(bits), 3), -1))

    def words_of(self, parts: Array) -> Array:
        """The numbers in `vocabulary` of the words that these `parts` spell, with -1 for none."""
        return self._words[parts]

    def strand(self, parts: Array, is_spangram: bool) -> Strand:
        numbers = [number for number in self._paths[parts[parts >= 0]].ravel().tolist() if number >= 0]
        return Strand(self._text(parts), tuple(map(self.layout.cell, numbers)), is_spangram)

    def _text(self, parts: Array) -> str:
        return "".join(self._texts[part] for part in parts.tolist() if part >= 0)

    def _traced(self) -> Pieces:
        """A piece for each path, which costs only what it does to cross itself."""
        paths, layout = self._paths, self.layout
        steps = layout.corners[paths[:, :-1], paths[:, 1:]] * (paths[:, 1:] >= 0)
        corners = np.bitwise_or.reduce(steps, axis=1)
        crossings = np.count_nonzero(steps, axis=1) - np.bitwise_count(corners)
        parts = np.full((len(paths), 3), -1)
        parts[:, 0] = np.arange(len(paths))
        return Pieces((layout.bits[paths] * (paths >= 0)).sum(axis=1), corners, CROSSING * crossings, parts)

    def _priced(self, singles: Pieces, word_costs: Array) -> Pieces:
        return singles._replace(costs=singles.costs + word_costs[self._words[singles.parts[:, 0]]])

    def _playable(self, singles: Pieces, phrases: Pieces) -> Pieces:
        """The single words as theme words, and the phrases that span the board as spangrams."""
        themes = self._marking_two_places(self._priced(singles, self.vocabulary.theme_costs))
        spanning = self._marking_two_places(phrases).only(self.layout.spans(phrases.covers))
        every = Pieces.joined(themes, spanning._replace(covers=spanning.covers | SPANGRAM))
        return every.only(np.bitwise_count(every.covers & self.layout.tiles) >= SHORTEST)

    def _marking_two_places(self, pieces: Pieces) -> Pieces:
        """Those whose words also lie on other cells cost more."""
        texts = (self.words_of(pieces.parts) + 1) @ (len(self._words) + 1) ** np.arange(3, dtype=np.int64)
        _, firsts, kinds = np.unique(texts, return_index=True, return_inverse=True)
        has_two_places = np.bincount(kinds, pieces.covers != pieces.covers[firsts[kinds]]) > 0
        return pieces._replace(costs=pieces.costs + TWO_PLACES * has_two_places[kinds])

    def _extended(self, phrases: Pieces, words: Pieces, most: int) -> Pieces:
        """Phrases with one more word. Only the cheapest `most` that lie end to end are tried."""
        place, layout = (phrases.parts[:1] >= 0).sum(), self.layout
        ends, starts = self._last[phrases.parts[:, place - 1]], self._paths[words.parts[:, 0], 0]
        heads, tails = phrases.costs.argsort(), words.costs.argsort()
        ends_in_order, starts_in_order = ends[heads], starts[tails]
        by_cell = [
            (heads[ends_in_order == cell], tails[near[starts_in_order]])
            for cell, near in enumerate(layout.touching)
        ]

        def counts(dearest: float) -> list[Array]:
            return [
                words.costs[after].searchsorted(dearest - phrases.costs[before]) for before, after in by_cell
            ]

        dearest = bisect(range(1, 128), most, key=lambda cost: sum(map(np.sum, counts(cost))))
        pairs = [
            (before.repeat(count), after[np.arange(count.sum()) - (count.cumsum() - count).repeat(count)])
            for (before, after), count in zip(by_cell, counts(dearest), strict=True)
        ]
        heads, tails = map(np.concatenate, zip(*pairs, strict=True))
        are_apart = phrases.covers[heads] & words.covers[tails] == 0
        heads, tails = heads[are_apart], tails[are_apart]
        head, tail, step = phrases.only(heads), words.only(tails), layout.corners[ends[heads], starts[tails]]
        crossings = np.bitwise_count(head.corners & tail.corners | (head.corners | tail.corners) & step)
        head.parts[:, place] = tail.parts[:, 0]
        costs = head.costs + tail.costs + CROSSING * crossings.astype(int)
        return Pieces(head.covers | tail.covers, head.corners | tail.corners | step, costs, head.parts)

    def _less_the_wrong(self, pieces: Pieces) -> Pieces:
        words = self.vocabulary.words
        wrong = " ".join(self._wrong)  # there are too many phrases to spell them all out
        is_within = np.array([*(word in wrong for word in words), True])
        suspects = np.flatnonzero(is_within[self.words_of(pieces.parts)].all(axis=1)).tolist()
        struck = [place for place in suspects if self._text(pieces.parts[place]) in self._wrong]
        return pieces.only(np.delete(np.arange(len(pieces.covers)), struck))

    def _found_pieces(self) -> Pieces:
        """Each has its word's own bit too. It may be a theme word, or the spangram."""
        texts = self._texts[self._first_found :]
        if missing := [word for word in self._found if word not in texts]:
            raise InputError(
                f"{missing[0]} is not on the board.", "Check its spelling, and the board's letters."
            )
        singles = self._singles.only(np.arange(self._first_found, len(self._texts)))
        own = SPANGRAM << np.array([1 + self._found.index(text) for text in texts], np.uint64)
        singles = singles._replace(covers=singles.covers | own)
        # One that the list lacks is likely to be a phrase, and so the spangram, however rare it looks.
        words = self.vocabulary
        costs = np.where(words.traits["unlisted"], words.theme_costs, words.phrase_costs)
        return self._playable(singles, self._priced(singles, costs))


def _walk(board: Board, layout: Layout, lexicon: Lexicon) -> tuple[list[str], Array]:
    """Every path that spells a word, as cell numbers and then -1s. All paths of one length go on together."""
    trie = lexicon.packed.trie
    letters = np.array(
        [1 << trie.alphabet.index(tile) if tile in trie.alphabet else 0 for tile in "".join(board.rows)],
        trie.children.dtype,
    )
    paths, nodes, onward = np.zeros((1, 0), int), np.zeros(1, int), np.ones((1, len(letters)), bool)
    words, found, tried = [], [], 0
    while len(nodes):
        parents, cells = np.nonzero(onward & (trie.children[nodes, None] & letters > 0))
        if (tried := tried + len(cells)) > MAX_PATHS:
            raise InputError(
                f"This search is too large: the limit is {MAX_PATHS:,} paths.", "Use fewer words."
            )
        nodes, paths = nodes[parents], np.column_stack([paths[parents], cells])
        nodes = trie.first_child[nodes] + np.bitwise_count(trie.children[nodes] & letters[cells] - 1)
        onward = layout.touching[cells]
        np.put_along_axis(onward, paths, False, axis=1)
        ends = np.flatnonzero(trie.word[nodes] >= 0)
        words += [lexicon.words[place] for place in trie.word[nodes[ends]].tolist()]
        padded = np.full((len(ends), MAX_CELLS + 1), -1, np.int8)
        padded[:, : paths.shape[1]] = paths[ends]
        found.append(padded)
    return words, np.concatenate(found)
