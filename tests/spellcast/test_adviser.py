from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.spellcast.test_solver import FIRST, puzzles
from workbench import InputError, spellcast
from workbench.spellcast import Board, Game, advise, gem_values, plain
from workbench.spellcast.adviser import expectation, play_options


@pytest.mark.slow
@settings(max_examples=50)
@given(puzzles(), st.integers(1, 5), st.integers(0, 10))
def test_the_advised_play_is_the_best_of_all_words_along_all_paths(puzzle, round, gems):
    board, lexicon = puzzle
    outlook = gem_values()._outlook(round, gems)
    plays = [*plain.every_play(board, lexicon, gems // 3)] or [None]
    best = max(expectation(play, outlook) for play in plays)
    assert play_options(board, lexicon, round, gems)[0].expected == pytest.approx(best, abs=0.002)


def test_a_small_gain_is_worth_a_swap_in_the_last_round_only():
    board, words = Board(("CAT",)), ["cat", "caz"]
    early, late = (advise(board, words, round=round, gems=3) for round in (1, 5))
    assert (early.action, early.play.word) == ("play", "CAT")
    assert "CAZ scores 14, but leaves 0 gems" in early.reason
    assert (late.action, late.play.word, late.expected) == ("swap", "CAZ", 14)
    assert late.reason.startswith("Swap C1 to Z and play CAZ.")


def test_advice_marks_an_obscure_word():
    advice = advise("CAT ...", ["cat", "caz"], round=5, gems=3)
    assert advice.reason.endswith("CAZ is an obscure word.")
    assert ("play CAZ (obscure)" in advice._repr_html_(), "CAT (obscure)" in advice._repr_html_()) == (
        True,
        False,
    )
    assert advice.to_pandas().obscure[0]


def test_gems_on_the_path_outweigh_a_few_points_early_on():
    board = Board.parse("AT.BY .....", gems="A1 B1")
    assert [advise(board, ["at", "by"], round=round, gems=0).play.word for round in (1, 5)] == ["AT", "BY"]


def test_it_shuffles_when_the_letters_are_good_and_their_order_is_bad():
    advice = advise("ZIEP ....", ["zip", "pi"], round=5, gems=2)
    assert (advice.action, advice.play) == ("shuffle", None)
    assert "above skipping the turn" in advice.reason
    assert advise("ZIEP ....", ["zip"], round=5, gems=0).action == "skip"


def test_it_keeps_its_gems_when_no_order_of_the_letters_has_a_word():
    assert advise("QX XJ", ["cat"], gems=2).action == "skip"


def test_advice_repeats_converts_and_shows():
    advice = advise(Board.parse(FIRST, dl="A1", gems="A1 C3 D4"), round=2, gems=7)
    assert advice == advise(advice.board, round=2, gems=7)
    assert list(advice.to_pandas().expected) == sorted((o.expected for o in advice.options), reverse=True)
    assert advice.play.word in advice._repr_html_()
    assert repr(advice).startswith("<Advice: ")


@pytest.mark.parametrize("options", [{"round": 0}, {"round": 6}, {"gems": -1}, {"gems": 11}, {"gems": "3"}])
def test_a_position_that_the_game_lacks_is_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        advise(FIRST, **options)


def test_values_rise_with_gems_and_fall_with_rounds_as_the_search_assumes():
    table = gem_values().to_pandas().to_numpy()
    assert (np.diff(table, axis=0) > 0).all()
    assert (np.diff(table, axis=1) < 0).all()
    assert gem_values().to_come(6, 7) == 7
    assert len(gem_values().plot().axes[0].lines) == 5


@cache
def results():
    return spellcast.tournament(games=12, progress=False)


@pytest.mark.slow
def test_the_adviser_beats_both_baselines_and_scores_as_it_expects_to():
    assert list(results()) == ["adviser", "all swaps", "no swaps"]
    lead, mean = results().lead("adviser", "all swaps"), results().mean("adviser")
    assert lead.mean > lead.margin
    assert mean.mean == pytest.approx(gem_values().to_come(1, 3), abs=2 * mean.margin)


@pytest.mark.slow
def test_a_tournament_converts_and_shows():
    turns = results().to_pandas()
    assert len(turns) == 3 * 12 * 5
    assert turns.groupby("strategy").swaps.sum()["no swaps"] == 0
    assert str(results().mean("adviser")) in results()._repr_html_()
    assert results().plot()._repr_png_().startswith(b"\x89PNG")


def test_a_strategy_of_ones_own_plays_the_same_seeds():
    def idle(game):
        return game.skip()

    told = []
    played = spellcast.tournament([idle, idle], games=3, seed=7, progress=lambda *done: told.append(done))
    assert (list(played), told[-1]) == (["idle", "idle 2"], (3, 3))
    assert played["idle"][2].turns[0].choice.board == Game.new(seed=9).board
    assert played.mean("idle") == (3, 0)
    assert list(spellcast.tournament({"a": idle, "b": "no swaps"}, games=2)) == ["b", "a"]


@pytest.mark.parametrize(("strategies", "cause"), [("best", "not a strategy"), ([], "or more")])
def test_what_is_no_strategy_is_refused(strategies, cause):
    with pytest.raises(InputError, match=cause):
        spellcast.tournament(strategies, games=2)


@pytest.mark.slow
def test_faulty_strategies_lose_their_games_and_the_rest_get_their_standings(tmp_path):
    entries = {
        "sound": "return game.skip()",
        "unlucky": "return game.skip() if game.seed != 1 or game.round < 3 else game.turns[9]",
        "still": "return game",
        "word": "return '<b>'",
        "endless": "while True: pass",
        "unreadable": "return (",
    }
    for name, body in entries.items():
        (tmp_path / f"{name}.py").write_text(f"def strategy(game):\n    {body}\n")
    played = spellcast.tournament(tmp_path, ["at"], games=3, seconds=0.5)
    assert [(name, list(played.scores(name))) for name in played][:3] == [
        ("sound", [3, 3, 3]),
        ("unlucky", [3, 0, 3]),
        ("endless", [0, 0, 0]),
    ]
    position, error, games = played.faults["unlucky"]
    assert (position.seed, position.round, games) == (1, 3, 1)
    assert "line 2" in error
    assert "IndexError" in error
    causes = {
        "still": "never ends",
        "word": "returned '<b>'",
        "endless": "did not return",
        "unreadable": "Syntax",
    }
    for name, cause in causes.items():
        assert (cause in played.faults[name].error, played.faults[name].games) == (True, 3)
    assert "unlucky lost 1 game by a fault. In round 3 of seed 1" in played._repr_html_()
    assert "<b>" not in played._repr_html_()
    assert len(played.plot().axes[1].lines) == len(entries)
