from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import Board, Lexicon, Rules, solve
from workbench.grid import HOLE, rules_and_words
from workbench.grid.fast.batch import Batch
from workbench.grid.fast.scorer import Scorer

pytestmark = pytest.mark.slow

TILES = (HOLE, "A", "B", "AB", "BA", "C")


def with_wildcard(rows, cell, tiles=TILES):
    batch = Batch.of([Board(rows)], tiles)
    batch.codes[0, cell] = len(tiles)
    return batch


@given(
    st.lists(st.sampled_from(TILES), min_size=5, max_size=5),
    st.integers(0, 5),
    st.lists(st.text("ABC", min_size=2, max_size=6), min_size=15, max_size=40),
    st.sampled_from(["wordhunt", "count", "squaredle"]),
)
def test_each_total_is_that_of_the_board_with_that_tile(others, cell, words, rules):
    def rows(tile):
        tiles = [*others[:cell], tile, *others[cell:]]
        return [tiles[:3], tiles[3:]]

    lexicon = Lexicon(words)
    scorer = Scorer(rules_and_words(rules, lexicon))
    wanted = [solve(Board(rows(tile)), lexicon, rules=rules).total for tile in TILES[1:]]
    for _ in range(2):  # the search writes in the trie, and must leave it as it was
        assert scorer.by_wildcard(with_wildcard(rows("A"), cell)).tolist() == [wanted]


@pytest.mark.parametrize("shape", [(4, 4), (7, 7), (9, 9)])
def test_it_agrees_with_the_kernel_on_the_whole_alphabet(shape):
    scorer = Scorer(rules_and_words("boggle", None))
    tiles = (HOLE, *map(scorer.rules.tile, scorer.rules.language.alphabet))
    rows = np.random.default_rng(1).choice([*"AEIRSTLN", "QU"], shape).tolist()
    batch = with_wildcard(rows, 6, tiles)
    each = np.tile(batch.codes, (26, 1))
    each[:, 6] = range(1, 27)
    assert scorer.by_wildcard(batch).tolist() == [scorer.totals(replace(batch, codes=each)).tolist()]


def test_it_gives_up_on_a_board_with_too_many_paths():
    scorer = Scorer(rules_and_words("count", ["A" * 12, "A" * 8 + "B"]))
    assert scorer.by_wildcard(with_wildcard(["A" * 5] * 5, 12)).tolist() == [[-1] * 5]


def test_it_is_only_for_plain_tiles_and_words_that_score_by_length():
    boggle, ruzzle = (Scorer(rules_and_words(Rules.load(name), None)) for name in ("boggle", "ruzzle"))
    assert boggle.has_wildcard(TILES)
    assert not ruzzle.has_wildcard(TILES) and not boggle.has_wildcard((*TILES, "-ING"))
