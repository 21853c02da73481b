from collections import Counter

import numpy as np
import pytest

from workbench import InputError
from workbench.grid import Board, Dealer, Rules, deal, rules_and_words, solve, survey, total_scores
from workbench.grid.game import Game
from workbench.grid.richest import spare_dice


def deal_many(count, rules=None, lexicon=None, language=None, seed=None, richness=None):
    return Dealer(rules_and_words(rules, lexicon, language), richness=richness).deal(count, seed)


def tiles_of(board):
    return [board.tile(cell) for cell in board.cells]


def test_dice_are_matched_even_where_the_first_choice_is_wrong():
    assert spare_dice(["AB", "A", "C"], "AB") == ["C"]
    assert spare_dice(["AB", "A", "C"], "BB") is None


@pytest.mark.parametrize("name", ["boggle", "bigboggle"])
def test_each_tile_comes_from_a_die_of_its_own(name):
    boards = deal_many(100, name, seed=1)
    assert all(spare_dice(Rules.load(name).dice, "".join(board.rows)) == [] for board in boards)
    assert len(set(boards)) == 100
    assert {tile for board in boards for tile in tiles_of(board) if "Q" in tile} == {"QU"}


def test_a_seed_fixes_the_board_on_any_shape():
    assert deal(seed=1) == deal(seed=1) != deal(seed=2)
    assert [len(deal("boggle", shape=shape).cells) for shape in ("donut", "6x6", "1x3", ".#. ###")] == [
        20,
        36,
        3,
        4,
    ]


def test_word_hunt_s_deal_holds_no_letter_thrice_and_is_richer_than_english_odds():
    assert max(max(Counter(tiles_of(board)).values()) for board in deal_many(200, seed=1)) == 2
    real, plain = (survey(2000, letters=letters, seed=1).median for letters in (None, "english"))
    assert 1.15 < real / plain < 1.6


def test_a_language_without_dice_is_dealt_by_its_list_s_odds():
    tiles = Counter(
        tile
        for board in deal_many(50, "boggle", ["añaña", "que"], language="es", seed=1)
        for tile in tiles_of(board)
    )
    assert [tile for tile, _ in tiles.most_common(2)] == ["A", "Ñ"]
    assert set(tiles) == {*"AÑUE", "QU"}


def test_bonuses_are_dealt_onto_tiles_or_kept_from_a_given_board():
    board = deal("ruzzle", shape="donut", seed=1)
    assert {bonus: len(cells) for bonus, cells in board.bonuses.items()} == dict(Rules.load("ruzzle").bonuses)
    assert deal("ruzzle", shape=Board.parse("aa aa", tw="B2")).bonuses == {"tw": {(1, 1)}}


def test_richness_is_a_range_of_shares():
    low, high = np.quantile(survey(2000, rules="boggle", seed=1).totals, [0.3, 0.7])
    poor, rich = (
        total_scores(deal_many(20, "boggle", seed=1, richness=shares)) for shares in [(0, 0.2), (0.8, 1)]
    )
    assert poor.max() < low < high < rich.min()


@pytest.mark.parametrize("holding", ["quiz", ["zebra", "brazen", "maze"], "counterrevolution"])
def test_a_deal_can_hold_given_words(holding):
    words = [holding] if isinstance(holding, str) else holding
    board = deal("boggle", shape="4x5", holding=holding, seed=1)
    assert len(solve(board, words)) == len(words)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"holding": "counterrevolution"}, "no room"),
        ({"holding": "qat"}, "Q without a U"),
        ({"holding": 5}, "holding"),
        ({"richness": (50_000, 90_000)}, "shares"),
        ({"richness": (0.6, 0.5)}, "shares"),
        ({"richness": 0.5}, "shares"),
        ({"shape": "star"}, "not a shape"),
        ({"shape": "17x17"}, "large"),
    ],
)
def test_a_deal_that_can_t_be_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        deal("boggle", **options)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_words_that_only_just_fit_are_given_room(seed):
    words = ["PLASTERING", "STRAITENS", "GREASIER", "PARTNERS", "PLEASING"]
    assert set(solve(deal(holding=words, seed=seed), words).words) == set(words)


def test_a_held_word_that_the_list_lacks_counts_in_a_game():
    game = Game.new(lexicon=["cat"], holding=["zorp", "cat"], seed=1)
    assert set(game.missed.words) == {"ZORP", "CAT"} and game.play("zorp").score == 400
