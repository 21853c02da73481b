import pytest

import workbench as wb
from workbench.autoplay import Timing, plan
from workbench.autoplay.planning import ranked
from workbench.grid import Cell
from workbench.lexicon import LIKELY

BEST = "pers latg sine ters"


def test_the_plan_fits_the_time_and_is_within_a_word_of_the_most_that_can():
    lexicon, timing = wb.Lexicon.default().common(), Timing(0.03, 0.03, 0.06)
    plays = plan(BEST, lexicon, seconds=20, timing=timing)
    most = [0] * 667  # the most points in each number of ticks of 30 ms
    for play in wb.wordhunt.solve(BEST, lexicon):
        ticks = len(play.path) + 2
        for time in range(666, ticks - 1, -1):
            most[time] = max(most[time], most[time - ticks] + play.score)
    assert sum(map(timing.of, plays)) <= 20
    assert most[-1] - 1000 <= plays.total <= most[-1]


def test_a_rare_word_comes_after_a_likely_one_of_its_length_or_not_at_all():
    rarity = wb.Lexicon.default().rarity
    rare = [rarity(play.word) > LIKELY for play in plan(BEST, seconds=999) if len(play.word) == 6]
    assert rare == sorted(rare) and len(set(rare)) == 2
    assert max(rarity(play.word) for play in plan(BEST, likely_only=True)) <= LIKELY


def test_risky_words_are_played_last():
    marks = [play.risky for play in plan(BEST, seconds=999)]
    assert marks == sorted(marks) and any(marks)


def test_a_list_of_the_users_is_played_as_it_is():
    assert "SHIT" not in plan("sh ti")
    assert plan("sh ti", ["shit", "hti", "this"]).words == ("THIS", "SHIT", "HTI")


def test_a_doubted_tile_is_put_off_and_an_unreadable_one_is_left_out():
    def words(confidence):
        return ranked(
            "cat xxx dog", wb.Lexicon(["cat", "dog"]), Timing(), False, {Cell(0, 0): confidence}
        ).words

    assert [words(confidence) for confidence in (1, 0.7, 0.3)] == [("CAT", "DOG"), ("DOG", "CAT"), ("DOG",)]


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: Timing(tile=30),
        lambda: Timing(gap=0),
        lambda: Timing(press="fast"),
        lambda: plan(BEST, seconds=float("nan")),
        lambda: plan(BEST, timing=0.03),
    ],
)
def test_bad_times_are_refused(attempt):
    with pytest.raises(wb.InputError):
        attempt()
