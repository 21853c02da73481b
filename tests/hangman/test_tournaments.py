import random
import threading
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.hangman import plain
from tests.page import has_axes
from workbench import InputError, Lexicon, hangman

WORDS = ["AT", "BAT", "CAT", "COT", "DOG", "HAT", "TOT", "JAZZ"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["fixed", "popularity", "entropy", "optimal", "likely"])
@given(words=plain.word_lists(), others=plain.word_lists(most=3), lives=st.integers(1, 6))
def test_sharing_work_changes_no_game(name, words, others, lives):
    secrets = sorted({*words[::2], *others})
    results = hangman.tournament(name, words, secrets=secrets, lives=lives)
    guess = hangman.strategy(name, words, lives=lives)
    assert results.misses(name).tolist() == [plain.misses(guess, word, lives) for word in secrets]


@pytest.mark.parametrize(("planned", "lives"), [(3, 3), (2, 26)])
def test_likely_plays_real_words_as_it_does_one_by_one(planned, lives):
    words = Lexicon.default().common().of_length(3).words[::4]
    guess = hangman.strategy("likely", words, lives=planned)
    results = hangman.tournament(guess, words, lives=lives)
    assert results.misses("likely").tolist() == [plain.misses(guess, word, lives) for word in words]


def test_a_function_without_chance_is_not_asked_once_for_each_word():
    asked = []

    def alphabet(pattern, wrong):
        asked.append(pattern)
        return next(letter for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" if letter not in pattern + wrong)

    results = hangman.tournament(alphabet, length=4)
    assert asked.count("____") < results["alphabet"].words / 2


def test_a_function_with_chance_plays_each_word_afresh():
    chance = random.Random(0)
    words = [first + second for first in "AB" for second in "CDEFGHIJKLMNOPQRSTUVWXYZ"]
    openings = []

    def coin(pattern, wrong):
        openings.append(pattern + wrong == "__")
        return chance.choice("AB")

    hangman.tournament(coin, words, lives=1)
    assert sum(openings) > len(words)


def test_a_repeat_is_a_miss_and_functions_of_one_name_stay_apart():
    results = hangman.tournament([lambda *_: "A", lambda *_: "T"], WORDS, lives=6)
    assert [(row.wins, row.misses) for row in results.standings] == [(0, 48), (0, 48)]


@pytest.mark.slow
def test_a_faulty_entry_loses_its_games_and_the_rest_play_on(student_clock):
    sound = hangman.strategy("popularity", WORDS)

    def never_returns(pattern, wrong):
        student_clock.now += 1 if pattern == "__T" else 0
        while pattern == "__T":
            pass
        return sound(pattern, wrong)

    entries = {
        "raises": lambda pattern, wrong: pattern[9] if pattern == "_AT" else sound(pattern, wrong),
        "no letter": lambda pattern, wrong: None,
        "repeats": lambda pattern, wrong: "T",
        "never returns": never_returns,
        "sound": "popularity",
    }
    results = hangman.tournament(entries, WORDS, seconds=0.5)
    assert [row.wins for row in results.standings] == [8, 5, 1, 0, 0]
    assert {name: (fault.pattern, fault.games) for name, fault in results.faults.items()} == {
        "raises": ("_AT", 3),
        "no letter": ("__", 8),
        "repeats": ("_T", 8),
        "never returns": ("__T", 7),
    }
    for error in ("IndexError", "gave None", "repeated T", "did not return within 0.5 s"):
        assert error in results._repr_html_() and error in repr(results)


def test_a_function_that_outlives_its_time_limit_is_asked_no_more():
    released, threads = threading.Event(), []

    def stubborn(pattern, wrong):
        threads.append(threading.current_thread())
        while True:
            with suppress(BaseException):
                released.wait()
                return "A"

    results = hangman.tournament(stubborn, WORDS, seconds=0.05)
    released.set()
    threads[0].join(30)
    assert (len(threads), results.faults["stubborn"].games) == (1, 8)


@pytest.mark.parametrize("answer", [dict, {"T": 10**400}, {"T": np.ones(2)}])
def test_scores_that_cannot_be_read_lose_only_their_own_games(answer):
    results = hangman.tournament({"odd": lambda *_: answer, "sound": "popularity"}, WORDS)
    assert (results["sound"].wins, results.faults["odd"].games) == (8, 8)


@pytest.mark.parametrize("name", ["popularity", "entropy", "optimal", "likely"])
def test_phrases_are_played_as_they_are_one_by_one(name):
    secrets = ["at bat", "cat-dog", "hat", "hat cot", "jazz cat"]
    results = hangman.tournament(name, WORDS, secrets=secrets, lives=3)
    assert results.misses(name).tolist() == [hangman.solve(s, name, WORDS, lives=3).misses for s in secrets]
    assert results.to_pandas().badness.notna().tolist() == [False, False, True, False, False]
    assert list(results.win_rates(name)) == [3, 5, 6, 7]


def test_results_as_tables_and_plots():
    results = hangman.tournament({"<b>$x^$": "popularity", "_fixed": "fixed"}, WORDS, lives=2)
    assert results["<b>$x^$"] == ("<b>$x^$", 7, 8, 5)
    assert results.win_rates("<b>$x^$") == {2: 1, 3: 5 / 6, 4: 1}
    assert results.hardest("<b>$x^$").word[0] == "HAT"
    assert results.to_pandas().groupby("strategy").won.sum().to_dict() == {"<b>$x^$": 7, "_fixed": 0}
    assert "<b>" not in results._repr_html_()
    assert [list(line.get_ydata()) for line in results.plot().axes[0].lines] == [[1, 5 / 6, 1], [0, 0, 0]]
    dots = results.plot_badness().axes[0].collections[0].get_offsets()
    assert dots[:, 1].round().tolist() == results.misses("<b>$x^$").tolist()
    assert all(has_axes(plot._repr_png_()) for plot in (results.plot(), results.plot_badness()))


def test_a_phrase_is_no_formula_in_a_spreadsheet():
    assert list(hangman.tournament("fixed", WORDS, secrets=["-ing"]).to_pandas().word) == ["'-ING"]


def test_progress_counts_every_game():
    told = []
    hangman.tournament(["popularity", "vowels"], WORDS, sample=5, progress=lambda *now: told.append(now))
    assert told == sorted(told)
    assert told[-1] == (10, 10)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"length": 9}, "9 letters"), ({"sample": 0}, "sample"), ({"strategies": []}, "strategy")],
)
def test_bad_input_is_refused_with_its_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        hangman.tournament(lexicon=WORDS, **options)


def test_ready_made_strategies_play_the_list_that_they_share():
    popular, informed = (hangman.strategy(name, WORDS) for name in ("popularity", "entropy"))
    assert hangman.tournament([popular, informed], sample=len(WORDS)).secrets.words == tuple(sorted(WORDS))
    for other in ("entropy", hangman.strategy("entropy", WORDS[:2])):
        assert hangman.tournament([popular, other], secrets=["cat"]).lexicon is Lexicon.default("hangman")
