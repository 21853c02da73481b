import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.page import has_axes
from workbench import InputError, grid
from workbench.wordhunt import solve, survey, total_scores

BEST = "pers latg sine ters"


@pytest.fixture(scope="module")
def boards():
    return survey(5_000, seed=1)


def test_a_seed_fixes_the_boards(boards):
    assert np.array_equal(boards.totals, survey(5_000, seed=1).totals)
    assert not np.array_equal(boards.totals, survey(5_000, seed=2).totals)


def test_each_total_is_its_boards(boards):
    frame = boards.to_pandas()
    assert total_scores(frame.board).tolist() == frame.total.tolist()
    assert solve(boards.best).total == frame.total.max()


def test_shape_letters_and_options_hold():
    boards = survey(50, shape="donut", letters="q e i t s", qu=True, min_length=4, seed=1)
    assert set("".join(boards.to_pandas().board)) == set("QEITS. ")
    assert len(boards.best.cells) == 20
    assert boards.totals.max() == solve(boards.best, min_length=4).total


def test_a_rank_is_the_share_of_boards_beaten(boards):
    assert boards.rank(BEST).beats == 1
    assert "more than any of" in repr(boards.rank(BEST))
    assert boards.rank("xxxx xxxx xxxx xxxx").beats == 0
    assert repr(boards.rank(boards.best)).endswith("more than 99.9% of 5,000 random boards>")


def test_a_board_of_another_shape_has_no_rank(boards):
    with pytest.raises(InputError, match="shape"):
        boards.rank("ca ts")


def test_a_letters_value_is_its_boards_mean_less_the_mean_of_all():
    # Of the eight boards only AAA scores, so the mean is 12.5, and 25 where a given tile is A.
    values = survey(20_000, ["aaa"], shape="1x3", letters="ab", seed=1).letter_values()
    assert dict(values) == {"A": pytest.approx(12.5, abs=1), "B": pytest.approx(-12.5, abs=1)}
    assert values["a"] == values.to_pandas().gain[0]


def test_every_result_shows_itself_and_plots(boards):
    for result in (boards, boards.rank(BEST), boards.letter_values()):
        assert "points" in result._repr_html_()
        assert len(repr(result)) < 100
        assert has_axes(result.plot()._repr_png_())


def test_a_survey_with_no_words_still_plots():
    assert survey(1, ["cat"], letters="x").plot().axes[0].patches[0].get_data().values.sum() == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": 0}, "1 or more"),
        ({"count": 1e5}, "whole number"),
        ({"count": 10**9}, "large"),
        ({"shape": "17x17"}, "large"),
        ({"letters": "a1"}, "bag"),
        ({"seed": "one"}, "seed"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        survey(**options)


@given(st.text("abZ é1") | st.text())
def test_any_text_is_a_bag_or_is_refused(text):
    try:
        assert "".join(grid.deal(lexicon=["cat"], letters=text).rows).isalpha()
    except InputError as error:
        assert "bag of tiles" in str(error) or text.lower().endswith(".toml")  # that names a file of rules


def test_a_preset_s_name_means_its_dice():
    boards = survey(300, letters="boggle", seed=1).to_pandas().board
    assert len(set("".join(boards)) - set("() ")) == 26
    assert max(board.count("Z") + board.count("X") for board in boards) == 2


@pytest.mark.parametrize("rules", ["wordhunt", "ruzzle", "boggle"])
def test_a_survey_under_rules_agrees_with_solving_each_board(rules):
    boards = grid.survey(40, rules=rules, seed=1)
    solved = [grid.solve(boards.board(index)) for index in range(40)]
    assert [plays.total for plays in solved] == boards.totals.tolist()
    assert grid.total_scores(boards.to_pandas().board, rules=rules).tolist() == boards.totals.tolist()
    every = pd.concat(plays.to_pandas() for plays in solved).groupby("word").score
    words = boards.words().set_index("word")
    assert (words.share * 40).round().to_dict() == every.count().to_dict()
    assert (words.points * 40).round().to_dict() == every.sum().to_dict()
    assert words.points.is_monotonic_decreasing


def test_a_survey_can_keep_to_a_range_of_richness():
    usual, rich = (grid.survey(5000, seed=1, richness=shares) for shares in (None, (0.75, 1)))
    assert len(rich) == 5000
    assert rich.totals.min() == pytest.approx(np.quantile(usual.totals, 0.75), rel=0.05)
