import datetime
import os
import subprocess
import sys
from collections import Counter

import pytest

from tests.antonemo.oracle import CHAIN, wins
from workbench import InputError
from workbench.antonemo import LISTS, AntonymList, Game, Puzzle, calendar, daily, generate, solve
from workbench.antonemo.walk import SeededDraws
from workbench.antonemo.words import rarity
from workbench.lexicon import EVERYDAY


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True], ids=["easy", "hard"])
@pytest.mark.parametrize("name", LISTS)
def test_dailies_are_solvable_at_their_par_and_have_common_targets(name, hard):
    days = calendar("2027-01-01", 3 if hard else 15, name, hard=hard, progress=False)
    assert all(wins(p.antonyms.mode(hard), p.letters, p.target, p.solution) for p in days)
    assert all(puzzle.par >= 4 if hard else puzzle.par in (2, 3) for puzzle in days)
    assert max(rarity(puzzle.target) for puzzle in days) <= EVERYDAY


@pytest.mark.slow
def test_the_targets_of_a_year_hardly_repeat():
    assert len({puzzle.target for puzzle in calendar("2027-01-01", 365, "small", progress=False)}) >= 355


def test_every_call_has_the_everyday_list_as_its_default():
    everyday = AntonymList.load("everyday")
    puzzles = [daily(), generate(1), Game.new().puzzle, Puzzle.custom("wet", "dry"), *calendar(days=1)]
    assert {AntonymList.load(), *(puzzle.antonyms for puzzle in puzzles)} == {everyday}
    assert solve("yes", "nosy")[0].antonym == "NO"


def test_a_lists_name_does_not_change_its_puzzles(tmp_path):
    copy = AntonymList.load().save(tmp_path / "copy.txt")
    assert [p.code for p in calendar("2027-01-01", 5, copy)] == [p.code for p in calendar("2027-01-01", 5)]


def test_a_target_has_an_antonym_and_is_short_only_where_many_words_are(load):
    antonyms = load(CHAIN + ";told;table;to,bold")
    targets = {generate(seed, antonyms, method="walk").target for seed in range(60)}
    assert targets == {word for word, other in antonyms.mode().items() if other} - {"TO"}
    assert daily("2027-01-01", [("up", "on"), ("in", "out")], method="walk").par == 1


def test_another_process_makes_the_same_puzzle():
    code = "import workbench; p = workbench.antonemo.daily('2027-03-14', 'small')\n"
    code += "print(p.code, p.solution, p.walk)"
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONUTF8": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, encoding="utf-8")
    puzzle = daily("2027-03-14", "small")
    assert printed == f"{puzzle.code} {puzzle.solution} {puzzle.walk}\n"


def test_a_date_may_be_given_in_several_ways():
    dates = ["2027-03-04", " 2027/3/4", datetime.date(2027, 3, 4), datetime.datetime(2027, 3, 4, 23, 59)]
    assert len({daily(date, "small") for date in dates}) == 1


def test_a_seed_fixes_a_puzzle_and_a_par_can_be_chosen():
    assert generate(5, "small") == generate(5, "small") != generate(6, "small")
    assert [generate(1, "small", par=par).par for par in (1, 2, 3, 4, 5)] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("seed", range(5))
def test_the_walk_wins_and_stops_at_three_quarters_of_the_alphabet(seed):
    puzzle = generate(seed, method="walk")
    assert wins(puzzle.antonyms.mode(), puzzle.letters, puzzle.target, puzzle.walk)
    assert len(puzzle.walk[-2].active) < 20 <= len(puzzle.walk[-1].active)
    assert puzzle.par >= 1


def test_draws_favour_a_low_iou():
    draws = SeededDraws(1)
    draws = Counter(draws.favouring_low_iou(0b001111, [0b000011, 0b110000]) for _ in range(1000))
    assert 750 < draws[1] < 850


def test_a_list_too_small_for_hard_mode_gives_its_nearest_and_says_so(puzzle, caplog):
    assert daily("2027-01-01", puzzle.antonyms, hard=True).par < 4
    assert "the nearest takes" in caplog.text


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: daily("2027-02-30"), "2027-02-30"),
        (lambda: daily(method="dice"), "dice"),
        (lambda: generate(par=0), "par"),
        (lambda: generate(par=2.0), "par"),
        (lambda: generate(par=2, method="walk"), "par"),
        (lambda: generate(1, [("hot", "cold")], par=9), "9 steps"),
        (lambda: daily(antonyms=[("add", "dad")]), "no puzzle"),
        (lambda: calendar(days=0), "days must be"),
        (lambda: calendar(days=1.5), "days must be"),
        (lambda: calendar("9999-12-31", 2), "days must be"),
    ],
)
def test_what_cannot_be_made_is_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        make()
