from functools import reduce

import pytest
from IPython.core.formatters import DisplayFormatter

from workbench import InputError, Lexicon
from workbench.hangman import Game, Match, load_secrets
from workbench.hangman.draw.gallows import draw_gallows, game_as_text
from workbench.lexicon import EVERYDAY, edits, is_offensive


def played(game, letters):
    return reduce(lambda game, letter: game.play(letter), letters, game)


def test_hits_and_repeats_cost_nothing():
    game = played(Game.new("hubbub"), "bBzzu")
    assert (game.pattern, game.wrong, game.lives_left) == ("_UBBUB", "Z", 7)
    assert list(game.to_pandas().verdict) == ["hit", "repeat", "miss", "repeat", "hit"]
    assert "already" in game.play("z").remark
    assert (game.score, game.play("h").score) == (0, 7)


def test_a_notebook_shows_a_game_as_its_gallows():
    shown, _ = DisplayFormatter().format(Game.new("cat").play("a"))
    assert set(shown) == {"text/plain", "image/svg+xml"}
    assert "_ A _" in shown["image/svg+xml"]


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


@pytest.mark.parametrize("guess", ["", "ab", "3", "ж", "ñ", None])
def test_a_guess_is_one_letter(guess):
    with pytest.raises(InputError, match=r"one letter|not a letter in English"):
        Game.new("cat").play(guess)


@pytest.mark.parametrize("seed", range(5))
def test_an_evil_host_keeps_the_most_candidates(seed):
    game = Game.new(lexicon=["BAT", "CAT", "HAT", "DOG"], evil=True, seed=seed)
    assert game.play("a").pattern == "_A_"
    assert played(game, "abc").wrong == "BC"
    assert played(game, "abcht").secret == "HAT"


def test_random_secrets_are_common_and_inoffensive():
    english = Lexicon.default()
    order = Match.new(seed=1).order
    assert all(english.rarity(word) <= EVERYDAY and not is_offensive(word) for word in order)
    assert not {"ERECTION", "BREASTS", "HEROIN", "SEXY"} & set(order)
    assert Game.new(seed=3) == Game.new(seed=3)
    assert len(Game.new(length=3).secret) == 3


def test_an_evil_host_keeps_no_offensive_word_unless_it_is_in_your_own_list():
    match = Match.new(length=3, evil=True)
    assert not {"BRA", "BUM"} & set(match.order)
    assert f"with {len(match.order)} words left" in match.game.behind_the_scenes
    assert Game.new(lexicon=["bra"], evil=True).secret == "BRA"


@pytest.mark.parametrize(
    ("secret", "shown", "asked"),
    [
        (" ice  cream ", "___ _____", "___/_____"),
        ("wi-fi", "__-__", "__/__"),
        ("don’t", "___’_", "___/_"),
        ("R2-D2!", "_2-_2!", "_/_"),
    ],
)
def test_all_but_a_phrases_letters_show_from_the_start(secret, shown, asked):
    game = Game.new(secret)
    assert (game.pattern, game.position.pattern) == (shown, asked)
    won = played(game, dict.fromkeys(filter(str.isalpha, secret)))
    assert (won.won, won.pattern, won.guesses[-1].pattern) == (True, won.secret, won.secret)


@pytest.mark.parametrize(
    ("secret", "cause"),
    [("42", "letter to guess"), ("c_t", "'_'"), ("кот", "language="), ("a " * 60, "large")],
)
def test_a_bad_secret_is_refused_with_its_cause(secret, cause):
    with pytest.raises(InputError, match=cause):
        Game.new(secret)


def test_secrets_may_be_phrases_but_a_lexicon_may_not(caplog):
    given = ["ice cream", "ace dream", "tea leaves", "pie", "???"]
    assert Match.new(given).order == ("PIE",)
    caplog.clear()
    assert sorted(Match.new(secrets=given).order) == ["ACE DREAM", "ICE CREAM", "PIE", "TEA LEAVES"]
    assert "???" in caplog.text
    assert played(Game.new(secrets=given, evil=True, length=8), "ei").pattern == "__E __E__"


@pytest.mark.parametrize(
    ("text", "secrets"),
    [
        ("\ufeffIce Cream\r\n\r\nApollo 13 \r\npie\r\n", ("APOLLO 13", "ICE CREAM", "PIE")),
        ("word,count\nice cream,3\npie,4\n", ("ICE CREAM", "PIE")),
        ("cat 120\ndog 99\n", ("CAT", "DOG")),
        ("cat dog " * 20, ("CAT", "DOG")),
        ("CAT a small animal\nDOG a pet\n", ("CAT", "DOG")),
        ("I am here\nA good egg\n", ("A GOOD EGG", "I AM HERE")),
    ],
)
def test_a_file_of_secrets_is_read_as_people_save_it(tmp_path, text, secrets):
    (tmp_path / "secrets.txt").write_bytes(text.encode())
    assert load_secrets(tmp_path / "secrets.txt").words == secrets


def test_an_empty_file_of_secrets_is_named(tmp_path):
    (tmp_path / "week1.txt").touch()
    with pytest.raises(InputError, match="week1"):
        load_secrets(tmp_path / "week1.txt")


def test_guesses_are_folded_as_the_language_folds_them():
    game = played(Game.new("cañón", language="es"), "nóñ")
    assert (game.pattern, game.wrong) == ("__ÑON", "")
    assert Game.new("café").play("é").pattern == "___E"


def test_the_users_edits_change_the_secrets():
    edits.remove("house", game="hangman")
    edits.add("blorp", game="hangman")
    assert {"BLORP", "HOUSE"} & set(Match.new().order) == {"BLORP"}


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
