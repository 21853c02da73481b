from itertools import pairwise
from string import ascii_uppercase

import pytest

from workbench import InputError
from workbench.wordhunt import Board, climb, solve, total_scores


def test_each_step_is_one_change_or_swap_uphill_and_the_last_is_a_peak():
    climbed = climb(".at xex nq.")
    (run,) = climbed.runs
    assert len(run) > 2
    assert str(run[0].board) == ".AT XEX NQ."
    for (board, total), (higher, higher_total) in pairwise(run):
        assert solve(higher).total == higher_total > total
        assert higher.cells == board.cells
        assert sum(board[cell] != higher[cell] for cell in board.cells) in (1, 2)
    peak = climbed.board
    changed = [peak.with_letter(cell, letter) for cell in peak.cells for letter in ascii_uppercase]
    assert total_scores(changed).max() == climbed.total


def test_a_swap_can_be_the_only_way_up():
    assert climb(Board(("ACT",)), ["cat"]).board.rows[0] in ("CAT", "TAC")


def test_several_starts_come_best_first_and_follow_the_seed():
    told = []
    climbed = climb(shape="3x3", starts=4, seed=1, progress=lambda done, _: told.append(done))
    peaks = [run[-1].total for run in climbed.runs]
    assert peaks == sorted(peaks, reverse=True)
    assert climbed == climb(shape="3x3", starts=4, seed=1)
    assert told == [1, 2, 3, 4]
    assert climbed.to_pandas().total.max() == climbed.total
    assert f"{climbed.total:,}" in climbed._repr_html_()
    assert len(climbed.plot().axes[0].lines) == 4


def test_options_hold():
    climbed = climb("qi tx", qu=True, min_length=4, common=True)
    assert climbed.board.qu
    assert climbed.total == solve(climbed.board, min_length=4, common=True).total


@pytest.mark.parametrize("starts", [0, 2.5, 10**9])
def test_a_bad_number_of_starts_is_refused(starts):
    with pytest.raises(InputError, match="starts"):
        climb(starts=starts)
