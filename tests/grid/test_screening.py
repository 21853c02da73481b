import codecs

import numpy as np
import pytest

import workbench as wb
from workbench import grid
from workbench.grid.search import all_paths
from workbench.lexicon.shipped import GRAVELY, offensive_words

ENGLISH = codecs.decode("PHAG SHPX FUVG FYHG JUBER QNTB JBC FCVP GJNG CVFF NFF GVGF", "rot13").split()


def holding_any(boards, words):
    return [str(board) for board in boards if any(all_paths(words, board).values())]


@pytest.mark.parametrize(
    ("rules", "shape", "count"),
    [
        ("boggle", None, 200),
        ("wordhunt", "donut", 50),
        ("boggle", "2x2", 500),
        ("boggle", "16x16", 2),
        ("anagrams", None, 200),
    ],
)
def test_no_dealt_board_holds_a_slur_though_those_that_are_surveyed_do(rules, shape, count):
    dealer = grid.Dealer(grid.rules_and_words(rules, None, None), shape)
    assert not holding_any(dealer.deal(count, seed=1), ENGLISH)
    unscreened = dealer.draw(count, np.random.default_rng(1))
    assert holding_any(map(unscreened.board, range(count)), ENGLISH)


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_each_language_is_screened_for_its_own(language):
    boards = grid.Dealer(grid.rules_and_words("boggle", None, language)).deal(20, seed=1)
    assert not holding_any(boards, [word for word in offensive_words(language, GRAVELY) if 2 < len(word) < 7])


def test_held_words_stay_and_the_rest_is_screened(caplog):
    boards = [wb.deal(holding="grape shirt", seed=seed) for seed in range(30)]
    assert all(all(all_paths(["GRAPE", "SHIRT"], board).values()) for board in boards)
    assert not holding_any(boards, ENGLISH) and not caplog.text
    wb.deal(shape="2x2", holding="this")
    assert "S**T" in caplog.text


@pytest.mark.parametrize("words", ["ears nose rets", "tare haet eths", "earn rose sate"])
def test_words_that_lie_near_an_offensive_one_are_laid_clear_of_it(words, caplog):
    dealer = grid.Dealer(grid.rules_and_words(None, None, None))
    assert not holding_any(dealer.deal(60, seed=1, holding=words), ["ARSE", "SHAT"]) and not caplog.text


def test_spellcast_s_deals_shuffles_and_refills_are_screened():
    games = [wb.spellcast.Game.new(seed=seed) for seed in range(25)]
    refilled = [game.play(wb.spellcast.solve(game.board, limit=1)[0]) for game in games]
    assert not holding_any(
        [game.board for game in (*games, *refilled, *(g.shuffle() for g in games))], ENGLISH
    )
