import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import InputError
from workbench.grid import deal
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
        assert result.plot()._repr_png_().startswith(b"\x89PNG")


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
        assert "".join(deal(lexicon=["cat"], letters=text).rows).isalpha()
    except InputError as error:
        assert "bag of tiles" in str(error)
