from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.grid import Board, solve
from workbench.grid.search import all_paths

TILES = st.sampled_from(["A", "B", "AB", "A/B", "AB-", "-BA", "."])
WORDS = ["ABA", "BAB", "ABBA", "AABB", "BABA", "ABABA"]


@settings(max_examples=30)
@given(st.lists(TILES, min_size=5, max_size=5))
def test_it_traces_the_words_that_the_solver_finds_and_no_others(tiles):
    board = Board([["A", *tiles[:2]], tiles[2:]])
    paths, plays = all_paths(WORDS, board), solve(board, WORDS)
    assert {word for word in WORDS if paths[word]} == set(plays.words)
    assert all(play.path in paths[play.word] for play in plays)


def test_a_board_of_one_letter_does_not_take_for_ever():
    assert all_paths(["A" * 12 + "B"], Board(["A" * 8] * 8)) == {"A" * 12 + "B": []}
