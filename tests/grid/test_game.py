import pytest

from workbench import InputError
from workbench.grid import Board
from workbench.grid.game import Game


@pytest.fixture
def game():
    return Game.new("cat xxs", ["at", "cat", "cats", "act", "sat"])


def test_a_move_gives_a_new_game(game):
    later = game.play("cats").play(["A1", "B1", (0, 2)])
    assert (game.score, later.score) == (0, 500)
    assert (later.found.words, later.missed.words) == (("CATS", "CAT"), ("SAT",))
    assert later.to_pandas().path.tolist() == ["A1 B1 C1 C2", "A1 B1 C1"]
    assert "500 points" in later._repr_html_()


@pytest.mark.parametrize(
    ("move", "verdict"),
    [
        ("cat", "already found"),
        ("at", "too short"),
        ("tac", "not a word"),
        ("act", "not on the board"),
        (["B1", "A1", "C1"], "not on the board"),
        (["A1", "B1", "A1"], "not on the board"),
    ],
)
def test_a_refusal_says_why_and_costs_nothing(game, move, verdict):
    game = game.play("cat").play(move)
    assert ([swipe.verdict for swipe in game.swipes if not swipe.score], game.score) == ([verdict], 100)


def test_a_round_that_is_over_takes_no_word(game):
    with pytest.raises(InputError, match="over"):
        game.end().play("cat")


def test_a_swipe_scores_by_its_own_path_and_a_typed_word_by_its_best():
    game = Game.new(Board.parse("at xt", tw="B2"), ["at"], rules="ruzzle")
    assert [game.play(move).score for move in (["A1", "B1"], ["A1", "B2"], "at")] == [2, 6, 6]


def test_an_either_or_tile_gives_each_of_its_words_in_turn():
    game, path = Game.new("(c/b)a tx", ["cat", "bat"], rules="wordament"), ["A1", "B1", "A2"]
    swipes = game.play(path).play(path).play(path).swipes
    assert [(swipe.word, swipe.verdict) for swipe in swipes[:2]] == [("CAT", "accepted"), ("BAT", "accepted")]
    assert swipes[2].verdict == "already found"


@pytest.mark.parametrize(
    ("board", "path", "verdict"),
    [("(ing)s xx", ["A1"], "too short"), ("(-ing)s xx", ["A1", "B1"], "not on the board")],
)
def test_a_long_tile_is_no_word_alone_nor_out_of_its_place(board, path, verdict):
    assert Game.new(board, ["ing", "ings"]).play(path).swipes[0].verdict == verdict


def test_typed_words_are_folded_by_the_language():
    game = Game.new("añ os", ["año", "años", "aso"], rules="boggle", language="es")
    assert [swipe.verdict for swipe in game.play("Años").play("anos").play("asó").swipes] == [
        "accepted",
        "not a word",
        "accepted",
    ]
