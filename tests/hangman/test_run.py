import pytest

from workbench import InputError, hangman
from workbench.hangman.draw.steps import draw_step

WORDS = ["BAT", "CAT", "COT", "DOG", "HAT", "TOT"]


def test_each_step_says_what_it_removed_and_left():
    run = hangman.solve("hat", "popularity", WORDS)
    assert [(step.letter, list(step.removed), len(step.left)) for step in run] == [
        ("T", ["DOG", "TOT"], 4),
        ("A", ["COT"], 3),
        ("B", ["BAT"], 2),
        ("C", ["CAT"], 1),
        ("H", [], 1),
    ]
    assert (run.won, run.misses) == (True, 2)
    assert list(run.to_pandas().pattern) == ["__T", "_AT", "_AT", "_AT", "HAT"]
    assert "wins after 5 guesses and 2 misses" in run._repr_html_()


def test_a_function_that_repeats_itself_loses():
    run = hangman.solve("cat", lambda pattern, wrong: "a", WORDS, lives=3)
    assert (run.won, len(run.steps), run.position.pattern) == (False, 4, "_A_")


def test_undo_brings_back_the_same_guess_even_by_chance():
    run = hangman.Run.new(3, "vowels", WORDS)
    assert run.answer([1]).undo() == run == run.undo()


def test_contradictions_are_named():
    run = hangman.Run.new(3, "popularity", WORDS).answer([2])
    with pytest.raises(InputError, match="letter 3 is T, so it can't be A"):
        run.answer([2])
    with pytest.raises(InputError, match="place must be a whole number from 0 to 2, not 3"):
        run.answer([3])
    with pytest.raises(
        InputError, match=r"Answer 2 contradicts CAT.*A is not in the word, but it is letter 2"
    ):
        run.answer().check_against("cat")


def test_denying_all_26_letters_is_a_contradiction():
    run = hangman.Run.new(2, "fixed", WORDS, lives=26)
    for _ in range(25):
        run = run.answer()
    with pytest.raises(InputError, match="contradict"):
        run.answer([0])


@pytest.mark.parametrize("shape", [[3, 3], "3 3", "3,3", "___/___", "--- / ---"])
def test_a_phrase_in_the_head_is_given_by_its_lengths_or_its_pattern(shape):
    run = hangman.Run.new(shape, "popularity", WORDS)
    assert run.answer([2]).position.pattern == "__T/___"
    with pytest.raises(InputError, match="gap"):
        run.answer([3])
    with pytest.raises(InputError, match="T is letter 3, but it is letters 3 and 6"):
        run.answer([2]).check_against("cat-hat")


def test_a_phrase_with_words_of_one_letter_loses_few_lives():
    assert hangman.solve("I am a cat", "likely", ["am", "cat", "dog"]).misses == 0


def test_play_speeds_up_at_ten_candidates():
    run = hangman.solve("zat", "popularity", [first + "AT" for first in "BCDEFGHIJKLZ"], lives=12)
    seconds = {len(step.left): draw_step(run, number).seconds for number, step in enumerate(run, 1)}
    assert seconds[12] == seconds[11] > seconds[10] == seconds[1]
