from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

import workbench as wb
from tests.page import captions_of, shown_at
from workbench import InputError, hangman
from workbench.hangman.hosts import largest_family


def grouping(key, choose=max):
    def host(letter, words):
        families = defaultdict(list)
        for word in reversed(words):
            families[key(letter, word)].append(word)
        words.clear()
        return set(choose(families.values(), key=len))

    return host


def by_places(letter, word):
    return tuple(each == letter for each in word)


@pytest.mark.parametrize("language", ["en", "es"])
def test_any_host_that_keeps_a_largest_family_is_right(language):
    assert hangman.check_host(grouping(by_places), language=language)


@pytest.mark.parametrize(
    ("host", "mistake"),
    [
        (grouping(lambda letter, word: letter in word), "It lies: it kept"),
        (grouping(lambda letter, word: word.find(letter)), "also BEER, which shows _EE_"),
        (grouping(lambda letter, word: word.count(letter)), "It lies"),
        (grouping(by_places, min), "but _E__ has 4"),
        (lambda letter, words: largest_family(letter, words)[:3], "left out TEST"),
        (lambda letter, words: ["TENT"], "not among the words"),
        (lambda letter, words: [], "kept no word"),
        (lambda letter, words: "_E__", "returned '_E__'"),
        (lambda letter, words: largest_family(letter, words) if words[1] else [], "IndexError"),
    ],
)
def test_a_wrong_host_is_told_its_mistake(host, mistake):
    verdict = hangman.check_host(host)
    assert not verdict and mistake in verdict.remark


@given(st.sets(st.text("ABC", min_size=3, max_size=3), min_size=1), st.permutations("ABC"))
def test_the_stepper_s_host_is_the_game_s(words, guesses):
    game = hangman.Game.new(lexicon=words, evil=True)
    stepper = wb.EvilHostStepper("".join(guesses), words)
    for step in stepper.steps[1:]:
        game = game.play(guesses[step - 1])
        assert str(game.position) in shown_at(stepper, step)["picture"]
    stepper.close()
    assert game.won and stepper.report


def test_the_stepper_shows_the_families_and_opens_at_a_mistake():
    words = ["beer", "heat", "help", "cold"]
    stepper = wb.EvilHostStepper("ex", words, lives=1)
    assert all(shown in shown_at(stepper, 1)["picture"] for shown in ("E gives 3 families", "HEAT HELP"))
    assert "it was HEAT all along" in captions_of(stepper)[-1]
    wrong = wb.EvilHostStepper("xe", words, host=lambda letter, words: words)
    assert (wrong.step, len(wrong.steps), wrong.report.right) == (2, 3, False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"guesses": "e1"}, "'1'"), ({"length": 40}, "40 letters"), ({"host": []}, "not a host")],
)
def test_bad_input_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        wb.EvilHostStepper(**options)
