import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench import InputError
from workbench.grid.board import SHAPES
from workbench.grid.dealing import parse_shape
from workbench.wordhunt import Game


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


@pytest.mark.parametrize("shape", SHAPES)
def test_a_seed_deals_the_same_board_in_the_chosen_shape(shape):
    board = Game.new(shape=shape, seed=1).board
    assert board == Game.new(shape=shape, seed=1).board != Game.new(shape=shape, seed=2).board
    assert tuple("".join("." if tile == "." else "#" for tile in row) for row in board.rows) == SHAPES[shape]


@pytest.mark.parametrize(("shape", "rows"), [(" 1 X 3", "AAA"), ("2×2", "AA AA"), (".#/##", ".A AA")])
def test_a_shape_can_be_a_size_or_a_drawing(shape, rows):
    assert str(parse_shape(shape)) == rows


@given(st.text("0123456789x#. /") | st.text())
def test_any_text_is_a_shape_or_is_refused(text):
    try:
        assert 1 <= len(parse_shape(text).cells) <= 64
    except InputError as error:
        assert str(error).endswith(".")
