from collections import Counter
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from IPython.core.formatters import DisplayFormatter

from tests.spellcast.oracle import FIRST, REAL_GAME
from workbench import InputError, NoSolutionError, spellcast
from workbench.spellcast import Board, Game, dealing

WORDS = ["at", "cat", "cats", "zap"]
SMALL = Board.parse("CAT XXS", dl="A1", gems="A1 B1 C2")


def holding(gems, board=SMALL, words=WORDS):
    return replace(Game.new(board, words, seed=0), purses=(gems,))


def test_three_rounds_of_a_real_game_add_up_to_its_scoreboard():
    game = Game.new(seed=0)
    for board, word, route, score in REAL_GAME:
        game = replace(game, board=board).play(route.split())
        assert (game.turns[-1].play.word, game.turns[-1].score) == (word, score)
    assert (game.score, game.round) == (87, 4)


def test_the_real_game_refilled_only_the_tiles_that_ours_does():
    (before, _, route, _), (after, *_) = REAL_GAME[1:]
    ours = Game.new(before, seed=0).play(route.split()).board
    unused = [cell for cell in before.cells if cell.name not in route]
    assert ours.spell(unused) == after.spell(unused)


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.integers(1, 3))
def test_every_board_of_a_game_has_ten_gems_one_letter_bonus_and_a_moving_2x(seed, players):
    game, chance = Game.new(seed=seed, players=players), Random(seed)
    doubled = {}
    while not game.over:
        if game.gems and chance.random() < 0.3:
            game = game.shuffle()
        board = game.board
        assert (len(board.gems), len(board.dl | board.tl), len(board.x2)) == (10, 1, game.round > 1)
        assert doubled.setdefault(game.round, board.x2) == board.x2 != doubled.get(game.round - 1)
        game = game.play(spellcast.solve(game, game.lexicon, swaps=chance.randint(0, game.gems // 3))[0])
        assert all(0 <= gems <= 10 for gems in game.purses)
    assert [turn.player for turn in game.turns] == list(range(players)) * 5
    assert game.score == sum(turn.score for turn in game.turns[::players]) + game.purses[0]


def test_a_seed_fixes_the_whole_game_and_a_move_leaves_the_old_position():
    start = Game.new(seed=4)
    word = spellcast.solve(start)[0].word
    assert start.play(word).shuffle() == Game.new(seed=4).play(word).shuffle()
    assert (start.round, start.gems, start.score) == (1, 3, 0)
    assert start.board != Game.new(seed=5).board


def test_a_shuffle_carries_gems_and_bonuses_with_their_letters_but_not_2x_or_frozen_tiles():
    board = Board.parse("abcde fghij klmno", dl="A1", tl="B2", x2="C3", gems="A1 E2", frozen="D1")
    after = holding(3, board).shuffle()
    moved = after.board
    assert (after.gems, after.round) == (2, 1)
    assert moved.rows != board.rows
    assert Counter(str(moved)) == Counter(str(board))
    assert [sorted(moved.spell(cells)) for cells in (moved.dl, moved.tl, moved.gems)] == [
        ["A"],
        ["G"],
        ["A", "J"],
    ]
    assert (moved.x2, moved.frozen, moved["D1"]) == (board.x2, board.frozen, "D")


def test_a_used_bonus_moves_and_is_a_dl_three_times_in_four():
    boards = [dealing.deal(Random(seed)) for seed in range(400)]
    assert 270 < sum(bool(board.dl) for board in boards) < 330
    assert len({cell for board in boards for cell in board.dl | board.tl}) == 25


def test_swapping_by_hand_and_playing_a_play_with_swaps_cost_the_same():
    by_hand = holding(7).swap("A1", "z").swap("C1", "p").play("zap")
    at_once = holding(7).play(spellcast.best_play(SMALL, "zap", swaps=2))
    assert (by_hand.score, by_hand.gems, by_hand.turns[0].swaps) == (21, 3, 2)
    assert (at_once.score, at_once.turns[0].swaps) == (21, 2)
    assert at_once.gems == 1 + at_once.turns[0].play.gems_gained


def test_the_purse_holds_ten_and_each_gem_is_a_point_at_the_end():
    game = holding(9).play("cats")
    assert (game.gems, game.score) == (10, 15)
    game = game.skip().skip().skip().skip()
    assert (game.over, game.score) == (True, 25)
    with pytest.raises(InputError, match="over"):
        game.shuffle()


def test_a_hint_is_paid_for_once_and_is_free_when_there_is_no_word():
    game = holding(9).hint().hint()
    assert (game.hinted.word, game.gems) == ("CATS", 5)
    assert game.shuffle().hinted is None
    with pytest.raises(NoSolutionError, match="free"):
        holding(4, "QX XJ").hint()


def test_offensive_words_are_played_but_offered_only_from_the_users_own_list():
    board = Board(("TURD",))
    assert Game.new(board).play("turd").score == 11
    assert holding(0, board, None).advise().play.word != "TURD"
    assert holding(4, board, ["turd"]).hint().hinted.word == "TURD"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda game: game.play("tax"), "not in the word list"),
        (lambda game: game.play("zap"), "can't be traced"),
        (lambda game: game.play("a"), "2 letters"),
        (lambda game: game.play([]), "2 letters"),
        (lambda game: game.play(None), "None"),
        (lambda game: game.play(["A1", "C1"]), "touching"),
        (lambda game: game.play(["B1", "A1", "B1"]), "twice"),
        (lambda game: game.play(["C1", "C2"]), "frozen"),
        (lambda game: game.play(["A1", "F9"]), "F9"),
        (lambda game: game.play(spellcast.solve(FIRST)[0]), "another board"),
        (lambda game: game.play(spellcast.best_play(game, "zap", swaps=2)), "costs 6 gems"),
        (lambda game: game.swap("A1", "c"), "already C"),
        (lambda game: game.swap("A1", "zz"), "one letter"),
        (lambda game: game.swap("C2", "z"), "can't be swapped"),
        (lambda game: game.hint(), "costs 4 gems, and you hold 3"),
        (lambda game: game.shuffle().follow(game.advise()), "another position"),
        (lambda game: game.review(1), "player"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(move, cause):
    with pytest.raises(InputError, match=cause):
        move(holding(3, SMALL.with_marks(frozen="C2")))


def test_the_review_counts_what_a_word_and_its_gems_gave_up():
    game = Game.new(SMALL, WORDS, seed=0)
    (best,), (poor,) = game.play("cats").review(), game.play("at").review()
    to_come = spellcast.gem_values().to_come
    assert (best.lost, poor.best.word) == (0, "CATS")
    assert poor.lost == pytest.approx(15 + to_come(2, 6) - 3 - to_come(2, 4))
    review = game.play("at").skip().review()
    assert list(review.to_pandas().score) == [3, 0]
    assert "CATS" in review._repr_html_()


def test_the_review_can_keep_to_common_words():
    game = Game.new(seed=1).skip().skip().skip()
    assert any(verdict.best.obscure for verdict in game.review())
    assert not any(verdict.best.obscure for verdict in game.review(common=True))


def test_a_game_shows_itself():
    game = holding(3).play("cats")
    assert repr(game) == "<SpellCast game 0: round 2, 15 points, 6 gems>"
    shown, _ = DisplayFormatter().format(game)
    assert set(shown) == {"text/plain", "image/svg+xml"}
    assert {"Round 2 of 5", "15 points", "6 gems", "CATS"} <= set(
        ElementTree.fromstring(shown["image/svg+xml"]).itertext()
    )
    assert list(game.to_pandas().iloc[0]) == [1, 0, "CATS", 15, 0, 0, 6]
