from itertools import product

import numpy as np
import pytest

from workbench import InputError, Lexicon
from workbench.grid import Board, Rules, best, solve, total_scores
from workbench.grid.richest import spare_dice

pytestmark = pytest.mark.slow

WORDS = Lexicon(
    ["tea", "eat", "ate", "seat", "east", "set", "tease", "asset", "state", "taste", "test", "sea"]
)


def search(*arguments, until=None, **options):
    """`best`, given longer each time that a busy machine leaves it short of a total."""
    for seconds in (0.3, 2, 20):
        found = best(*arguments, seconds=seconds, seed=1, progress=False, **options)
        if until is None or found.total >= until:
            break
    return found


def turns_and_mirrors(board):
    tiles = np.array(board.tiles)
    return {np.rot90(side, turns).tobytes() for side in (tiles, tiles.T) for turns in range(4)}


@pytest.mark.parametrize("rules", ["boggle", "wordament"])
def test_it_finds_what_trying_every_board_finds(rules):
    every = np.array(list(product("AEST", repeat=6))).reshape(-1, 2, 3)
    richest = total_scores(every, WORDS, rules=rules).max()
    found = search(rules, WORDS, shape="2x3", until=richest)
    assert found.total == richest == solve(found, WORDS).total


def test_its_boards_are_ranked_and_no_two_are_turns_or_mirrors():
    found = search("boggle", shape="3x3")
    totals = [total for _, total in found.boards]
    assert (
        totals == sorted(totals, reverse=True) == total_scores([board for board, _ in found.boards]).tolist()
    )
    assert len({min(turns_and_mirrors(board)) for board, _ in found.boards}) == 10
    assert [total for _, total in found.history] == sorted({total for _, total in found.history})
    assert found.history[-1][1] == found.total == found.to_pandas().total[0]
    assert f"{found.total:,}" in found._repr_html_()
    assert found.plot().axes[0].lines[0].get_ydata()[-1] == found.total


def test_it_keeps_to_the_dice_and_to_a_word():
    for board, _ in search("boggle", dice=True, holding="quartz").boards:
        assert spare_dice(Rules.load("boggle").dice, "".join(board.rows)) == []
        assert "QUARTZ" in solve(board)


def test_a_given_board_lends_its_holes_and_bonuses():
    found = search("ruzzle", ["año", "ñoño"], language="es", shape=Board.parse("aaa a.a", tw="A1"))
    assert (len(found.board.cells), found.board.bonuses) == (5, {"tw": {(0, 0)}})
    assert found.total == solve(found.board, ["año", "ñoño"]).total > 0


def test_ctrl_c_gives_the_best_so_far_and_any_other_stop_is_raised():
    def raising(error):
        def progress(done, _):
            if done:
                raise error

        return progress

    found = best("boggle", WORDS, seconds=500, progress=raising(KeyboardInterrupt))
    assert found.stopped and found.total > 0
    with pytest.raises(TimeoutError):
        best("boggle", WORDS, seconds=500, progress=raising(TimeoutError))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"seconds": 0}, "seconds"),
        ({"seconds": float("inf")}, "seconds"),
        ({"dice": True, "language": "es"}, "no dice in Spanish"),
        ({"dice": True, "holding": "jazz"}, "can't show JAZZ"),
        ({"shape": "2x2", "holding": "zebra"}, "no room"),
    ],
)
def test_a_search_that_can_t_be_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        best("boggle", **options)
