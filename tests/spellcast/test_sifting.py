import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.spellcast.oracle import puzzles, solve_by_every_path
from workbench.spellcast.adviser import best_expected_play, expectation
from workbench.spellcast.sifting import best_path, best_plays
from workbench.spellcast.values import gem_values

pytestmark = pytest.mark.slow


@given(puzzles(), st.integers(0, 3), st.integers(1, 6), st.randoms(use_true_random=False))
def test_the_search_with_no_kernel_gives_the_same_plays(puzzle, swaps, limit, chance):
    board, lexicon = puzzle
    expected = solve_by_every_path(board, lexicon, swaps)
    assert best_plays(board, lexicon, swaps, limit) == (tuple(expected[:limit]), True)
    paths = {play.word: play.path for play in expected}
    assert all(best_path(board, word, swaps) == paths.get(word) for word in lexicon)

    usable = sorted(set(board.cells) - board.frozen)
    through = frozenset(chance.sample(usable, min(len(usable), 1)))
    expected = solve_by_every_path(board, lexicon, swaps, through)[:limit]
    assert best_plays(board, lexicon, swaps, limit, through=through)[0] == tuple(expected)


@given(puzzles(), st.integers(1, 4), st.integers(0, 10))
def test_it_advises_as_well_as_the_kernel(puzzle, round, gems):
    outlook = gem_values()._after_play(round, gems)
    plays, _ = best_plays(*puzzle, gems // 3, 1, outlook)
    wanted = expectation(best_expected_play(*puzzle, outlook, gems // 3), outlook)
    assert expectation(next(iter(plays), None), outlook) == pytest.approx(wanted, abs=0.002)
