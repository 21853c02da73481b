import math
import random
from collections import Counter

import pytest
from hypothesis import given

import workbench as wb
from tests.hangman import plain
from workbench import InputError, Lexicon, hangman
from workbench.lexicon import as_language

WORDS = ["BAT", "CAT", "COT", "DOG", "HAT", "TOT"]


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
def test_the_model_wins_most_words_that_it_has_not_seen():
    common = Lexicon.default().common(35)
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


def test_likely_is_the_default_by_every_door(cli):
    assert hangman.strategy().name == hangman.Run.new(3, lexicon=WORDS).strategy.name == "likely"
    assert hangman.solve("cat", lexicon=WORDS).strategy.name == "likely"
    assert list(hangman.tournament(lexicon=WORDS)) == ["likely"]
    assert wb.HangmanStepper("cat", lexicon=WORDS).run.strategy.name == "likely"
    assert cli("hangman", "suggest", "_ater", "--json").json["strategy"] == "likely"
    assert "likely wins" in cli("hangman", "solve", "water").out
    assert [row["strategy"] for row in cli("hangman", "bench", "--length", 2, "--json").json] == ["likely"]
