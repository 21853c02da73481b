import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.spellcast.oracle import FIRST, every_play, puzzles
from workbench import InputError
from workbench.spellcast import Board, advise, gem_values


@pytest.mark.slow
@settings(max_examples=40)
@given(puzzles(), st.integers(1, 5), st.integers(0, 10))
def test_the_advised_play_is_the_best_of_all_words_along_all_paths(puzzle, round, gems):
    (board, lexicon), to_come = puzzle, gem_values().to_come

    def expected(play):
        return play.score + to_come(round + 1, min(10, gems - play.gems_spent + play.gems_gained))

    best = max(map(expected, every_play(board, lexicon, gems // 3)), default=to_come(round + 1, gems))
    options = advise(board, lexicon, round=round, gems=gems).options
    assert next(o.expected for o in options if o.action != "shuffle") == pytest.approx(best, abs=0.002)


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
    lines = gem_values().plot().axes[0].lines
    assert np.allclose([line.get_ydata() for line in lines], (table - table[0]).T)
    assert f">{gem_values().to_come(2, 3):.0f}</td>" in gem_values()._repr_html_()
