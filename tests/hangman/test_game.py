from functools import reduce

import pytest

from workbench import InputError, Lexicon
from workbench.hangman import Game
from workbench.hangman.draw.gallows import draw_gallows, game_as_text
from workbench.hangman.game import Match
from workbench.hangman.secrets import secrets
from workbench.lexicon import EVERYDAY, edits, is_delicate


def played(game, letters):
    return reduce(lambda game, letter: game.play(letter), letters, game)


def test_hits_and_repeats_cost_nothing():
    game = played(Game.new("hubbub"), "bBzzu")
    assert (game.pattern, game.wrong, game.lives_left) == ("_UBBUB", "Z", 7)
    assert list(game.to_pandas().verdict) == ["hit", "repeat", "miss", "repeat", "hit"]
    assert "already" in game.play("z").remark
    assert (game.score, game.play("h").score) == (0, 7)


def test_the_last_miss_loses():
    game = played(Game.new("cat", lives=6), "bdefg")
    assert not game.over
    assert "CAT" not in repr(game) + game._repr_svg_()
    lost = game.play("h")
    assert (lost.over, lost.won, lost.score) == (True, False, 0)
    with pytest.raises(InputError, match="over"):
        lost.play("c")


@pytest.mark.parametrize("lives", [6, 8])
@pytest.mark.parametrize(
    "draw",
    [
        lambda game: draw_gallows(game).partition(">")[2],
        lambda game: str([line[:10] for line in game_as_text(game).splitlines()]),
    ],
)
def test_each_miss_adds_to_the_gallows(lives, draw):
    games = [played(Game.new("cat", lives=lives), "bdefghij"[:misses]) for misses in range(lives + 1)]
    assert len(set(map(draw, games))) == lives + 1


@pytest.mark.parametrize("guess", ["", "ab", "3", "é", None])
def test_a_guess_is_one_letter(guess):
    with pytest.raises(InputError, match="one letter"):
        Game.new("cat").play(guess)


@pytest.mark.parametrize("seed", range(5))
def test_an_evil_host_keeps_the_most_candidates(seed):
    game = Game.new(lexicon=["BAT", "CAT", "HAT", "DOG"], evil=True, seed=seed)
    assert game.play("a").pattern == "_A_"
    assert played(game, "abc").wrong == "BC"
    assert played(game, "abcht").secret == "HAT"


def test_random_secrets_are_common_and_inoffensive():
    english = Lexicon.default()
    assert all(english.rarity(word) <= EVERYDAY and not is_delicate(word) for word in secrets(None))
    assert Game.new(seed=3) == Game.new(seed=3)
    assert len(Game.new(length=3).secret) == 3


def test_the_users_edits_change_the_secrets():
    edits.remove("house", game="hangman")
    edits.add("blorp", game="hangman")
    assert "BLORP" in secrets(None)
    assert "HOUSE" not in secrets(None)


def test_a_match_plays_each_word_once_and_adds_up():
    match, seen = Match.new(["ab", "cd", "ef"], lives=3, seed=1), []
    while True:
        seen.append(match.game.secret)
        match = played(match, "xyz" if len(seen) == 2 else "x" + match.game.secret)
        if match.over:
            break
        match = match.next()
    assert sorted(seen) == ["AB", "CD", "EF"]
    assert match.tally == "2 of 3 games won, 4 points"
