import pytest

import workbench as wb

pytestmark = pytest.mark.slow

WORDS = ["rate", "note", "tone", "heat", "seat", "east", "tea", "ten"]


def finish(drill, *words):
    for word in words:
        drill._act("play", move=word)
    drill._act("finish")
    drill._act("deal")
    assert not drill.message and all(word in drill.game.answers for word in drill._targets)


@pytest.mark.parametrize("words", [None, WORDS])
def test_a_missed_word_comes_back_and_a_found_one_makes_room(words):
    drill = wb.Drill(words, WORDS, seed=1, at_once=2)
    found, missed = drill._targets
    finish(drill, found)
    assert drill._targets[0] == missed and found not in drill._targets
    assert [(each.kind, each.targets) for each in wb.practice.history()] == [("drill", (found, missed))]


def test_it_remembers_after_a_restart_and_also_a_drill_with_no_find():
    first = wb.Drill(lexicon=WORDS, seed=1, at_once=4)
    targets = first._targets
    finish(first)
    assert wb.practice.history()[0].targets == wb.Drill(lexicon=WORDS, seed=2, at_once=4)._targets == targets


def test_a_round_in_a_language_with_no_shipped_list_brings_its_missed_word_back():
    words = ["tår", "åra", "rät", "tät"]
    game = wb.PracticeGame("tå ra", words, language="sv")
    game._act("play", move="åra")
    game._act("finish")
    assert wb.Drill(lexicon=words, language="sv", at_once=1, seed=1)._targets == ("TÅR",)


def test_a_small_board_gets_as_many_words_as_fit():
    assert wb.Drill("rate note", shape="2x2")._targets == ("RATE",)


@pytest.mark.parametrize(
    ("words", "said"), [("zzzz", "not in the word list"), ("at", "short"), ([], "one word or more")]
)
def test_words_that_cannot_be_drilled_are_refused(words, said):
    with pytest.raises(wb.InputError, match=said):
        wb.Drill(words)
