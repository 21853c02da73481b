import math
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.hangman import plain
from workbench import InputError, Lexicon, hangman
from workbench.hangman import likely, optimal, search
from workbench.lexicon import as_language

WORDS = ["BAT", "CAT", "COT", "DOG", "HAT", "TOT"]


@pytest.fixture(scope="module")
def common():
    return Lexicon.default().common(35)


def test_popularity_counts_words_not_occurrences_and_breaks_ties_by_alphabet():
    guess = hangman.strategy("popularity", WORDS)
    assert guess.explain("___").merits["T"] == 5
    assert guess("__t") == "A"
    assert guess("_at", "b") == "C"


@given(plain.word_lists())
def test_entropy_follows_its_definition(words):
    explanation = hangman.strategy("entropy", words).explain("___")
    for letter, bits in explanation.merits.items():
        shares = [n / len(words) for n in Counter(plain.masked(word, letter) for word in words).values()]
        assert bits == pytest.approx(-sum(share * math.log2(share) for share in shares), abs=1e-8)
    assert explanation.merits[explanation.letter] == max(explanation.merits.values())


def test_vowels_opens_with_two_vowels_and_never_repeats():
    games = [
        [step.letter for step in hangman.solve("jazzy", "vowels", WORDS, lives=26, seed=n)] for n in range(30)
    ]
    assert all(set(letters[:2]) <= set("AEIOU") and len(set(letters)) == len(letters) for letters in games)
    assert any(letters[2] not in "AEIOU" for letters in games)
    assert games[0] == [step.letter for step in hangman.solve("jazzy", "vowels", WORDS, lives=26, seed=0)]


def test_fixed_takes_the_first_untried_letter():
    assert hangman.strategy("fixed")("_e_", "s") == "I"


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
    candidates = hangman.candidates("___", "", words)._arrays[0]
    letters = candidates.by_popularity("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    plan = search.Search(candidates, letters, 4, search.new_memo(slots)).exactly()
    assert plan.wins == plain.most_wins(words, 4)


def test_within_a_budget_moves_do_not_depend_on_earlier_games(common, monkeypatch):
    monkeypatch.setattr(search, "NODES", 200_000)
    fresh, used = optimal.Optimal(common, 6), optimal.Optimal(common, 6)
    used("____", "A"), used("_A__", "")
    assert fresh.explain("____") == used.explain("____")
    assert not fresh.explain("____").proven
    assert "Not proven" in fresh.explain("____").reason
    assert fresh.explain("_AT_", "E").proven


@pytest.mark.slow
def test_looking_ahead_beats_popularity_on_a_large_lexicon(common, monkeypatch):
    monkeypatch.setattr(search, "NODES", 200_000)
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


def test_likely_says_when_looking_ahead_changes_its_guess(common):
    guess = likely.Likely(common, 6)
    asked = (guess.explain(pattern) for pattern in ("___", "_A_", "_O_", "____", "_A__", "_O__", "_I__"))
    changed = next(explanation for explanation in asked if "wins more" in explanation.reason)
    assert changed.merits[changed.letter] == max(changed.merits.values())


def test_in_a_phrase_popularity_is_the_share_of_phrases_that_hold_the_letter():
    merits = hangman.strategy("popularity", WORDS).explain("___/___").merits
    phrases = [first + second for first in WORDS for second in WORDS]
    assert merits == pytest.approx({x: 100 * sum(x in each for each in phrases) / 36 for x in merits})


@pytest.mark.parametrize("name", hangman.STRATEGIES)
@pytest.mark.parametrize("code", ["ru", "pl"])
def test_every_strategy_plays_an_alphabet_of_32_letters_as_it_would_its_last_letters_in_english(name, code):
    alphabet, chance = as_language(code).alphabet, random.Random(1)
    english = sorted({"".join(chance.choices("STUVWXYZ", k=3)) for _ in range(30)})
    words = [word.translate(str.maketrans("STUVWXYZ", alphabet[-8:])) for word in english]
    assert hangman.solve(alphabet[::-3], name, words, lives=32, language=code).won
    if name in ("popularity", "entropy", "optimal"):
        theirs = hangman.tournament(name, words, lives=3, language=code).misses(name)
        assert theirs.tolist() == hangman.tournament(name, english, lives=3).misses(name).tolist()


def test_the_blind_strategies_follow_the_language():
    words = ["кот", "кит", "как"]
    assert hangman.strategy("fixed", words, language="ru")("___") == words[0][0].upper()
    assert hangman.strategy("vowels", language="ru")("___") in as_language("ru").vowels


def test_an_own_functions_scores_choose_its_letter_and_show_as_bars():
    guess = hangman.strategy(lambda pattern, wrong: {"t": 9, "c": -2, "a": -0.5, "z": -math.inf}).explain(
        "__T"
    )
    assert (guess.letter, guess.merits) == ("A", {"A": -0.5, "C": -2})
    assert guess._repr_html_().count("<rect") == 2


@pytest.mark.slow
def test_the_model_wins_most_words_that_it_has_not_seen(common):
    unseen = set(common.words[::400])
    known = [word for word in common if word not in unseen]
    results = hangman.tournament(["model", "fixed"], known, secrets=unseen, lives=6)
    assert results["model"].wins > 0.8 * len(unseen) > 2 * results["fixed"].wins


def test_the_model_expects_a_word_that_the_lexicon_lacks():
    words = [stem + ending for stem in ("WALK", "TALK", "JUMP") for ending in ("ED", "ER")] + ["LOOKED"]
    assert hangman.strategy("model", words)("LOOKE_") == "R"


@pytest.mark.parametrize("name", ["popularity", "entropy", "optimal", "likely"])
def test_with_no_candidate_left_the_model_plays_and_says_so(name):
    explanation = hangman.strategy(name, WORDS).explain("z__")
    assert (explanation.strategy, explanation.candidates) == ("model", 0)
    assert "model" in explanation.reason


@pytest.mark.parametrize("name", hangman.STRATEGIES)
@pytest.mark.parametrize("word", ["Q", "CAT", "QZXJ" * 16, "CAT/CAT/Q/ZAP"])
def test_every_strategy_finishes_any_word_without_a_repeat(name, word):
    run = hangman.solve(word, name, ["CAT"], lives=26)
    assert run.won
    assert not any(step.repeated for step in run)


@pytest.mark.parametrize("name", hangman.STRATEGIES)
def test_an_explanation_matches_the_guess_and_shows_itself(name):
    explanation = hangman.strategy(name, WORDS, seed=1).explain("__t", "o")
    assert explanation.letter == hangman.strategy(name, WORDS, seed=1)("__t", "o")
    assert explanation.to_pandas().letter[0] == explanation.letter
    assert "<svg" in explanation._repr_html_()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: hangman.strategy("best"), "Choose from"),
        (lambda: hangman.strategy("fixed", lives=0), "lives"),
        (lambda: hangman.strategy("fixed")("cat"), "no blank"),
        (lambda: hangman.strategy("fixed")("a_", "bcdefghijklmnopqrstuvwxyz"), "Every letter"),
        (lambda: hangman.solve("cat", lambda pattern, wrong: None, WORDS), "gave None"),
        (lambda: hangman.solve("cat", lambda pattern, wrong: {"A": "1"}, WORDS), "score is a number"),
        (lambda: hangman.solve("cat", lambda pattern, wrong: {"A": 1}, WORDS), "no score to any untried"),
        (lambda: hangman.solve("año", hangman.strategy("fixed"), ["año"], language="es"), "plays in English"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
