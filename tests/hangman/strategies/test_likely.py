from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.hangman import plain
from workbench import Lexicon, hangman


@pytest.mark.slow
def test_likely_wins_the_words_that_people_think_of():
    assert all(hangman.solve(word, "likely").won for word in ("water", "happy", "money", "love"))
    secrets = Lexicon.default().common(10).of_length(5).words[::3]
    results = hangman.tournament(["likely", "popularity"], secrets=secrets, lives=6)
    assert results["likely"].wins > 0.85 * len(secrets) > 1.15 * results["popularity"].wins


def test_likely_shows_its_weights():
    explanation = hangman.strategy("likely", ["oater", "water", "eater"]).explain("_ATER")
    assert (explanation.letter, list(explanation.weights)) == ("W", ["WATER", "OATER"])
    assert explanation.merits["W"] == pytest.approx(100 * explanation.weights["WATER"])
    assert sum(explanation.weights.values()) == pytest.approx(1)
    assert "WATER 100%" in explanation._repr_html_()


@given(plain.word_lists(), st.integers(1, 4))
def test_looking_ahead_never_wins_less_than_the_likeliest_hit(words, lives):
    """Made-up words all weigh the same, so the likeliest hit is the most popular letter."""
    words = [f"QX{word}" for word in words]
    results = hangman.tournament(["likely", "popularity"], words, lives=lives)
    assert results["likely"].wins >= results["popularity"].wins


def test_likely_says_when_looking_ahead_changes_its_guess():
    guess = hangman.strategy("likely", Lexicon.default().common(35), lives=6)
    asked = (guess.explain(pattern) for pattern in ("___", "_A_", "_O_", "____", "_A__", "_O__", "_I__"))
    changed = next(explanation for explanation in asked if "wins more" in explanation.reason)
    assert changed.merits[changed.letter] == max(changed.merits.values())


def test_in_a_list_of_unknown_commonness_all_words_weigh_the_same():
    explanation = hangman.strategy("likely", ["qxa", "qxb", "qzb", "zzb"]).explain("___")
    assert set(explanation.weights.values()) == {0.25}
    assert "all words counting alike" in explanation.reason


def test_among_many_words_of_equal_weight_it_plays_out_the_whole_alphabet():
    """The first 1,500 words all start with A, so among them alone Z would seem to win nothing."""
    first = ["A" + "".join(rest) for rest in product("BCDEFGH", repeat=4)]
    last = ["Z" + "".join(rest) for rest in product("STUVWXYZ", repeat=4)]
    assert hangman.strategy("likely", first + last, lives=1)("_____") == "Z"
