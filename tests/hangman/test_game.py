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
    "lines",
    [
        ["Look before you leap", "Easy come, easy go", "No pain, no gain"],
        ["Easy come, easy go"],
        ["Monsters, Inc.", "I, Robot", "Thor: Ragnarok", "[REC]", "C++"],
        ["Apollo 13", "Catch 22", "2. Mose"],
        ["Room #5", "We are #1", "#1 fan"],
        ["ice cream", "cat", "dog"],
        ["word", "cat"],
    ],
    ids=lambda lines: lines[0],
)
def test_each_line_of_a_text_file_is_one_secret(tmp_path, caplog, lines):
    (tmp_path / "secrets.txt").write_text("# Week 3\r\n" + " \r\n\r\n".join(lines), "utf-8-sig")
    assert load_secrets(tmp_path / "secrets.txt").words == tuple(sorted(map(str.upper, lines)))
    assert not caplog.text


def test_one_odd_secret_costs_no_other(tmp_path, caplog):
    (tmp_path / "snacks.txt").write_text("ice cream\njalapeño\nжизнь\n1984\n", "utf-8")
    assert load_secrets(tmp_path / "snacks.txt").words == ("ICE CREAM", "JALAPENO")
    assert "left out 2 secrets, such as 'жизнь'" in caplog.text and "JALAPENO in English" in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "clue"),
    [
        ("a.csv", 'secret,hint\nice cream,"cold, sweet"\npie,\n', "cold, sweet"),
        ("a.csv", "indice;palabra;pista\n1;ice cream;cold\n2;pie;round\n", "cold"),
        ("a.tsv", "Clue\tAnswer\ncold\tice cream\nround\tpie\n", "cold"),
        ("a.csv", "Dessert;Hint;Week\nice cream;cold;1\npie;round;2\n", "cold"),
        ("a.csv", "word,count\nice cream,3\npie,4\n", ""),
        ("a.csv", "ice cream\npie\n", ""),
        ("a.csv", "Category,Puzzle\nCold,ice cream\nWarm,pie\n", "Cold"),
        ("a.csv", "Question,Answer\nWhat is cold?,ice cream\nWhat is round?,pie\n", "What is cold?"),
        ("a.csv", "Word,Category,Hint 1,Hint 2\nice cream,food,cold,sweet\npie,food,round,\n", "cold"),
        ("a.csv", "ice cream\n1917\npie\n", ""),
        ("a.tsv", "secret\thint\nice cream\tcold, sweet\npie\tround, hot\n", "cold, sweet"),
        ("a.json", '{"secrets": ["ice cream", "pie"]}', ""),
        ("a.csv", 'secret,hint\n"ice\ncream",cold\npie,round\n', "cold"),
        ("a.json", '[{"phrase": "ice cream", "hint": "cold"}, {"phrase": "pie"}]', "cold"),
    ],
)
def test_a_table_plays_its_secrets_and_shows_their_hints(tmp_path, cli, name, text, clue):
    (tmp_path / name).write_text(text)
    assert load_secrets(tmp_path / name).words == ("ICE CREAM", "PIE")
    game = Game.new(secrets=tmp_path / name, length=8)
    assert game.play("e").clue == clue and (f"Clue: {clue}" in game._repr_svg_()) == bool(clue)


def test_words_beside_phrases_are_secrets_with_hints_and_any_other_table_with_no_headings_is_refused(
    tmp_path,
):
    (path := tmp_path / "week.csv").write_text("cat,a small animal\n")
    assert load_secrets(path).clues == {"CAT": "a small animal"}
    path.write_text("ice cream,food\nhot dog,meal\n")
    with pytest.raises(InputError, match=r"week\.csv.*ice cream.*--column"):
        load_secrets(path)
    assert load_secrets(path, column=1).clues == {"ICE CREAM": "food", "HOT DOG": "meal"}
    path = path.rename(tmp_path / "week.txt")
    assert load_secrets(path, column=1).words == ("HOT DOG", "ICE CREAM")
    (path := tmp_path / "topics.json").write_text('{"Films": ["Toy Story", "Star Wars"]}')
    with pytest.raises(InputError, match="--column"):
        load_secrets(path)
    assert load_secrets(path, column="values").clues == {"TOY STORY": "Films", "STAR WARS": "Films"}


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
