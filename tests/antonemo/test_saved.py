import json

import pytest

import workbench as wb
from tests.antonemo.oracle import play_to_win
from workbench.antonemo import Game, Puzzle, daily, saved


def test_a_saved_game_resumes_and_its_first_result_stands(puzzle):
    game = Game(puzzle).play("cold").hint("words")
    saved.save(game)
    assert saved.resume(puzzle) == game
    other = Puzzle.custom("cold", "line", puzzle.antonyms)
    assert saved.resume(other) == Game(other)
    saved.save(game.end())
    saved.save(play_to_win(game))
    assert saved.resume(puzzle) == game.end()


@pytest.mark.parametrize("content", ["{", '{"version": 1, "games": {"A": {"words": 3}}}'])
def test_a_damaged_file_of_games_is_set_aside(puzzle, home, content):
    (home / "antonemo.json").write_text(content)
    assert saved.resume(puzzle) == Game(puzzle)
    assert (home / "antonemo.json.damaged-1").read_text() == content


def test_an_edited_game_goes_on_from_its_last_legal_step(puzzle, home):
    record = {"words": ["COLD", "ZEBRA"], "hinted": None, "won": False, "lost": False}
    (home / "antonemo.json").write_text(json.dumps({"version": 1, "games": {puzzle.code: record}}))
    assert saved.resume(puzzle) == Game(puzzle).play("cold")


OWN_PAIRS = [("cold", "hot"), ("cloth", "bare"), ("dot", "line"), ("bear", "drop")]
OWN_PAIRS += [("idle",), ("table",), ("told",)]


@pytest.mark.parametrize(
    ("code", "word", "hinted", "date", "antonyms", "is_still_the_daily"),
    [
        ("UNPOPULAR-0040C6M3S8010Z", "NEEDED", None, "2027-03-14", None, True),
        ("AWFUL-0CC5A3CNJ005QQ", "CONSENTING", "words", "2027-03-14", None, False),
        ("IDLE-02009NCER80704", "BARE", "antonyms", "2027-01-01", OWN_PAIRS, False),
    ],
)
def test_a_daily_game_saved_by_an_earlier_release_opens_whole_from_its_code(
    home, code, word, hinted, date, antonyms, is_still_the_daily
):
    record = {"words": [word], "hinted": hinted, "won": False, "lost": False}
    (home / "antonemo.json").write_text(json.dumps({"version": 1, "games": {code: record}}))
    if not is_still_the_daily:
        saved.save(Game(daily(date, antonyms)).end())
    game = wb.AntonemoGame(code, antonyms).game
    assert ([step.word for step in game.steps], game.hinted, game.over) == ([word], hinted, False)
    assert (wb.AntonemoGame(date=date, antonyms=antonyms).game == game) == is_still_the_daily
    assert play_to_win(game).won


def test_no_old_game_is_dropped(home):
    old = {
        f"CODE-{number}": {"words": [], "hinted": None, "won": True, "lost": False} for number in range(1500)
    }
    (home / "antonemo.json").write_text(json.dumps({"version": 1, "games": old}))
    saved.save(Game(daily()))
    assert len(json.loads((home / "antonemo.json").read_text())["games"]) == 1501
