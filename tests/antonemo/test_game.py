import pytest
from IPython.core.formatters import DisplayFormatter

from tests.antonemo.oracle import play_to_win
from workbench import InputError
from workbench.antonemo import Game


def test_a_step_brings_the_antonyms_letters_and_the_target_is_no_step(puzzle):
    start = Game(puzzle)
    game = start.play("cold")
    assert (start.active, game.active, game.needed) == ("CDLO", "CDHLOT", "AB")
    assert game.undo() == start
    end = game.play("cloth").play(" Bath ")
    assert (end.won, end.over, end.score) == (True, True, 2)


def test_a_word_with_no_antonym_costs_a_step(puzzle):
    game = Game(puzzle).play("cold").play("dot")
    assert (game.play("idle").active, game.play("idle").score) == (game.active, 3)


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("bath", "needs A, B"),
        ("doll", "not in.*It is a word"),
        ("dlol", "list. Try"),
        ("cold", "already"),
        ("<b>", "not a word"),
    ],
)
def test_a_refused_word_says_why(puzzle, word, cause):
    with pytest.raises(InputError, match=cause):
        Game(puzzle).play("cold").play(word)


def test_hints_show_what_was_paid_for_and_stay_paid(puzzle):
    game = Game(puzzle).play("cold")
    assert game.hints == {}
    assert game.hint("words").hints == {"DOT": None, "CLOTH": None}
    assert game.hint("antonyms").hints == {"DOT": "LINE", "CLOTH": "BARE"}
    assert play_to_win(game.hint("words").undo()).score == 2.5
    assert play_to_win(game.hint("antonyms").hint("words")).score == 3


def test_giving_up_loses_and_ends_the_game(puzzle):
    game = Game(puzzle).end()
    assert (game.over, game.won, game.score) == (True, False, None)
    with pytest.raises(InputError, match="over"):
        game.play("cold")


def test_a_game_shows_as_its_picture_and_converts_to_its_steps(puzzle):
    game = Game(puzzle).play("cold")
    shown, _ = DisplayFormatter().format(game)
    assert set(shown) == {"text/plain", "image/svg+xml"}
    assert "COLD → HOT" in shown["image/svg+xml"]
    assert list(game.to_pandas().word) == ["COLD"]
