from collections import Counter

import pytest
from hypothesis import given

import workbench as wb
from tests.hangman import plain
from workbench import hangman
from workbench.lexicon import is_offensive

WORDS = ["BAT", "CAT", "COT", "DOG", "HAT", "TOT"]


@given(plain.word_lists())
def test_badness_and_rank_follow_their_definitions(words):
    popularity = Counter(letter for word in words for letter in set(word))
    expected = {word: sum(1000 / popularity[letter] for letter in set(word)) for word in words}
    worst = hangman.worst_words(3, words, limit=None)
    assert [score.badness for score in worst] == pytest.approx(sorted(expected.values(), reverse=True))
    for score in worst:
        assert score == hangman.badness(score.word, words)
        assert score.rank == 1 + sum(other > expected[score.word] + 1e-6 for other in expected.values())


def test_guessed_letters_are_left_out_and_narrow_the_candidates():
    assert hangman.badness("cat", WORDS, guessed="td").letters == {"C": 500, "A": 1000 / 3}
    assert hangman.worst_words("__t", WORDS, wrong="b").words == ("COT", "HAT", "CAT")


def test_a_word_that_the_lexicon_lacks_is_scored_as_if_added():
    score = hangman.badness("zzz", WORDS)
    assert (score.badness, score.among, score.listed) == (1000, 7, False)
    assert "lacks" in score._repr_html_()


def test_three_are_listed_by_default_and_none_for_a_length_with_no_words():
    assert list(hangman.worst_words(3, WORDS).to_pandas().word) == ["DOG", "BAT", "HAT"]
    assert not hangman.worst_words(9, WORDS)


def test_the_shipped_lexicon_lists_nothing_offensive():
    assert not any(map(is_offensive, hangman.worst_words(4, limit=None).words))


def test_badness_is_the_same_by_every_door():
    worst = hangman.worst_words(4)[0]
    assert worst == hangman.badness(worst.word) == wb.BadnessScorer(length=4).score
    assert worst.among == len(hangman.candidates("____"))
    assert hangman.tournament("fixed", secrets=[worst.word]).badness.tolist() == [worst.badness]
