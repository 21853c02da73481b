import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.hangman import plain
from workbench import Lexicon, hangman
from workbench.hangman.strategies import optimal, optimal_search
from workbench.hangman.word_array import WordArray


@pytest.fixture(scope="module")
def common():
    return Lexicon.default().common(35)


@given(plain.word_lists(), st.integers(1, 4))
def test_optimal_wins_as_many_as_trying_everything(words, lives):
    guess = hangman.strategy("optimal", words, lives=lives)
    assert sum(plain.misses(guess, word, lives) < lives for word in words) == plain.most_wins(
        tuple(words), lives
    )


@given(plain.word_lists(4, "ABCDEFGHIJ", 40), st.integers(1, 3))
def test_optimal_gives_each_letters_exact_wins(words, lives):
    explanation = hangman.strategy("optimal", words, lives=lives).explain("____")
    assert explanation.proven
    assert explanation.merits == {
        letter: plain.wins_after(letter, words, lives) for letter in set("".join(words))
    }
    assert explanation.merits[explanation.letter] == max(explanation.merits.values())


@pytest.mark.slow
@pytest.mark.parametrize("slots", [1, 1 << 12])
@pytest.mark.parametrize("seed", range(2))
def test_the_search_is_exact_on_real_words_even_when_its_memo_overflows(common, seed, slots):
    words = tuple(sorted(random.Random(seed).sample(common.of_length(3).words, 28)))
    candidates = WordArray.of_length(Lexicon(words), 3)
    letters = candidates.by_popularity("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    plan = optimal_search.Search(candidates, letters, 4, optimal_search.new_memo(slots)).exactly()
    assert plan.wins == plain.most_wins(words, 4)


def test_within_a_budget_moves_do_not_depend_on_earlier_games(common, monkeypatch):
    monkeypatch.setattr(optimal_search, "NODES", 200_000)
    fresh, used = optimal.Optimal(common, 6), optimal.Optimal(common, 6)
    used("____", "A"), used("_A__", "")
    assert fresh.explain("____") == used.explain("____")
    assert not fresh.explain("____").proven
    assert "Not proven" in fresh.explain("____").reason
    assert fresh.explain("_AT_", "E").proven


@pytest.mark.slow
def test_looking_ahead_beats_popularity_on_a_large_lexicon(common, monkeypatch):
    monkeypatch.setattr(optimal_search, "NODES", 200_000)
    results = hangman.tournament(["popularity", optimal.Optimal(common, 6)], common, lives=6, length=3)
    assert results["optimal"].wins > results["popularity"].wins


def test_a_long_exact_search_reports_progress_and_stops():
    def stop(done, total):
        raise KeyboardInterrupt

    guess = hangman.strategy("optimal", Lexicon.default().of_length(4).words[::8], lives=12)
    with pytest.raises(KeyboardInterrupt):
        guess.explain("____", progress=stop)
    words, wrong = hangman.candidates("_A__", "BCDEFGHI", guess.lexicon).words, "BCDEFGHI"
    fresh = hangman.strategy("optimal", words, lives=12)
    assert guess.explain("_A__", wrong).merits == fresh.explain("_A__", wrong).merits
