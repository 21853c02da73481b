import pytest

import workbench as wb
from tests.page import act, state

pytestmark = pytest.mark.slow

WORDS = ["rate", "note", "tone", "heat", "seat", "east", "tea", "ten"]


def targets_of(drill):
    return state(drill, "_round")["targets"]


def finish(drill, *words):
    for word in words:
        act(drill, "play", move=word)
    act(drill, "finish")
    act(drill, "deal")
    assert not drill.message and all(word in drill.game.answers for word in targets_of(drill))


@pytest.mark.parametrize("words", [None, WORDS])
def test_a_missed_word_comes_back_and_a_found_one_makes_room(words):
    drill = wb.Drill(words, WORDS, seed=1, at_once=2)
    found, missed = targets_of(drill)
    finish(drill, found)
    assert targets_of(drill)[0] == missed and found not in targets_of(drill)
    assert [(each.kind, each.targets) for each in wb.practice.history()] == [("drill", (found, missed))]


def test_it_remembers_after_a_restart_and_also_a_drill_with_no_find():
    first = wb.Drill(lexicon=WORDS, seed=1, at_once=4)
    targets = targets_of(first)
    finish(first)
    assert (
        wb.practice.history()[0].targets == targets_of(wb.Drill(lexicon=WORDS, seed=2, at_once=4)) == targets
    )


def test_a_round_in_a_language_with_no_shipped_list_brings_its_missed_word_back():
    words = ["tår", "åra", "rät", "tät"]
    game = wb.PracticeGame("tå ra", words, language="sv")
    act(game, "play", move="åra")
    act(game, "finish")
    assert targets_of(wb.Drill(lexicon=words, language="sv", at_once=1, seed=1)) == ("TÅR",)


def test_a_small_board_gets_as_many_words_as_fit():
    assert targets_of(wb.Drill("rate note", shape="2x2")) == ("RATE",)


@pytest.mark.parametrize(
    ("words", "said"), [("zzzz", "not in the word list"), ("at", "short"), ([], "one word or more")]
)
def test_words_that_cannot_be_drilled_are_refused(words, said):
    with pytest.raises(wb.InputError, match=said):
        wb.Drill(words)


def test_a_drill_of_ones_own_words_remembers_its_misses_after_a_restart():
    first = wb.Drill(WORDS, WORDS, seed=1, at_once=2)
    found, missed = targets_of(first)
    finish(first, found)
    again = targets_of(wb.Drill(WORDS, WORDS, seed=2, at_once=2))
    assert again[0] == missed and found not in again
