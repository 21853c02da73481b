import pytest

from workbench import InputError
from workbench.wordhunt import solve

WORDS = ["rat", "rate", "rates", "rated", "set", "tar"]


@pytest.fixture
def plays():
    return solve("rate xxds", WORDS)


def test_plays_are_found_by_place_slice_and_word(plays):
    assert plays[0] == plays["rates"]
    assert plays[:2].total == 1600
    assert "rat" in plays
    assert plays[-1] in plays
    with pytest.raises(InputError, match="DOG"):
        plays["dog"]


def test_a_family_shares_the_start_of_its_path(plays):
    assert [family.words for family in plays.families()] == [
        ("RAT", "RATE", "RATED", "RATES"),
        ("SET",),
        ("TAR",),
    ]


def test_each_play_is_in_exactly_one_family():
    plays = solve("pers latg sine ters")
    assert sorted(play for family in plays.families() for play in family) == sorted(plays)


def test_results_convert_to_pandas(plays):
    assert plays.to_pandas().iloc[0].tolist() == ["RATES", 800, 5, "A1 B1 C1 D1 D2", False, False]
    assert plays.families().to_pandas().score.sum() == plays.total


def test_results_show_as_tables_with_a_short_text(plays):
    assert repr(plays) == "<6 words, 2,300 points: RATES, RATED, RATE, …>"
    assert "A1 B1 C1 D1 C2" in plays._repr_html_()
    assert "RAT RATE RATED RATES" in plays.families()[:1]._repr_html_()


def test_a_board_with_no_words_still_shows():
    plays = solve("xx xx", WORDS)
    assert "0 words" in plays._repr_html_()
    assert plays.to_pandas().empty
    assert not plays.families()
