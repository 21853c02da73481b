import csv
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

import workbench as wb
from workbench.grid import Board, as_rules
from workbench.grid.game import Game
from workbench.practice import history
from workbench.practice.database import forget, keep
from workbench.practice.records import as_record
from workbench.practice.rounds import Round

PLAY_TEN = """
import sys
from workbench.grid.game import Game
from workbench.practice import Round
from workbench.practice.database import keep
game = Game.new("ca ts", ["cat"]).play("cat")
print(flush=True), sys.stdin.read()
for _ in range(10):
    keep([Round.of(game)])
"""


@pytest.fixture
def played():
    board = Board.parse("(qu)ñ. (a/o)(-es)s", dw="A1", tl="C2").with_values({"B1": 8})
    return Round.of(Game.new(board, ["ñas"], rules="ruzzle", language="es").play("ñas", 1.5).play("sa"))


def old_file(home, *rounds):
    """As version 0.1 wrote it, with no `scoring` or `solution`."""
    records = [
        {key: value for key, value in as_record(each).items() if key not in ("scoring", "solution")}
        for each in rounds
    ]
    (home / "history.json").write_text(text := json.dumps({"version": 1, "rounds": records}, indent=1))
    return text


def test_a_round_comes_back_as_it_was_kept(played, home):
    assert not history() and not list(home.iterdir())
    keep([played])
    assert list(history()) == [played] and history()[0].to_pandas().seconds[0] == 1.5
    forget(played.id)
    assert not history()


@pytest.mark.parametrize("qu", [False, True])
def test_a_kept_round_has_the_q_that_was_played(qu):
    game = Game.new("seq tiu", rules=replace(as_rules("boggle"), qu=qu))
    keep([Round.of(game)])
    assert list(history()[0].answers) == list(game.answers)


def test_a_round_keeps_its_rules_language_and_words_when_their_files_move_change_or_go(tmp_path):
    (language := tmp_path / "danish.toml").write_text('alphabet = "ABDRØ"', "utf-8")
    (rules := tmp_path / "ours.toml").write_text("points = { 3 = 7 }\nshortest = 2")
    game = Game.new("rø da", ["rød", "dør", "ad"], rules=rules, language=language, min_length=3).play("rød")
    keep([Round.of(game)])
    language.unlink(), rules.unlink()
    (moved := tmp_path / "elsewhere" / "ours.toml").parent.mkdir()
    moved.write_text("points = { 3 = 1 }")
    [kept] = history(moved)
    assert [(play.word, play.score) for play in kept.missed] == [("DØR", 7)]


def test_a_review_is_not_changed_by_later_edits():
    game = Game.new("dtio fors npat lfin")
    keep([Round.of(game)])
    wb.lexicon.edits.remove(game.answers[0].word)
    assert list(history()[0].answers) == list(game.answers)


def test_the_old_file_is_copied_in_and_left_alone_and_a_forgotten_round_stays_forgotten(played, home):
    text = old_file(home, played, replace(played, id="other"))
    assert [each.swipes for each in history()] == [played.swipes] * 2
    forget("other")
    assert (home / "history.json").read_text() == text
    old_file(home, played, replace(played, id="other"), replace(played, id="later"))
    assert [each.id for each in history()] == [played.id, "later"]


def test_a_slip_in_the_old_file_loses_no_round_old_or_new(played, home, caplog):
    text = old_file(home, played)
    (home / "history.json").write_text(text.replace(",", "", 3))
    keep([replace(played, id="new")])
    assert len(history()) == 1 and "history.json has a mistake near line" in caplog.text
    (home / "history.json").write_text(text)
    assert len(history()) == 2


def test_a_bad_entry_costs_no_other(played, home, caplog):
    text = old_file(home, played, replace(played, id="other", seconds=0))
    assert [each.id for each in history()] == [played.id] and "1 bad entry" in caplog.text
    assert (home / "history.json").read_text() == text


def test_an_old_round_is_reviewed_unless_it_was_played_on_a_short_list(home):
    old_file(home, *(Round.of(Game.new("dtio fors npat lfin", words)) for words in (None, ["paint"])))
    usual, own = history()
    assert "PAINTS" in usual.missed and own.missed is None


@pytest.mark.parametrize("then", ["/gone/workbench/rules/ours.toml", "C:\\Gone\\workbench\\rules\\ours.toml"])
def test_old_rounds_under_the_users_rules_follow_their_folder_when_it_moves(home, then):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "ours.toml").write_text("points = { 3 = 7 }")
    played = Round.of(Game.new("ca ts", rules="ours"))
    old_file(home, replace(played, rules=then), replace(played, id="other", rules="/gone/theirs.toml"))
    [found] = history("ours")
    assert (found.id, found.answers[0].score) == (played.id, 7)
    assert [each.answers for each in history() if each.id == "other"] == [None]


def test_a_newer_or_a_damaged_file_is_left_alone(played, home):
    with closing(sqlite3.connect(path := home / "history.sqlite")) as newer:
        newer.execute("PRAGMA user_version = 2")
    for content, said in ((path.read_bytes(), "newer"), (b"no database " * 99, "damaged")):
        path.write_bytes(content)
        with pytest.raises(wb.SetupError, match=said):
            keep([played])
        assert path.read_bytes() == content


@pytest.mark.slow
def test_two_processes_at_once_lose_no_round(played, home):
    old_file(home, played)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    processes = [subprocess.Popen([sys.executable, "-c", PLAY_TEN], **pipes) for _ in range(2)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.close()
    assert [process.wait() for process in processes] == [0, 0] and len(history()) == 21


def test_an_export_has_a_row_for_each_round_or_all_that_they_hold(played, cli, tmp_path, home):
    keep([played := replace(played, rules="=ours.toml")])
    assert "Wrote 1 round" in cli("practice", "export", tmp_path / "all.csv").out
    [row] = csv.DictReader((tmp_path / "all.csv").read_text("utf-8-sig").splitlines())
    assert (row["words"], row["rules"], int(row["score"])) == (
        " ".join(played.words),
        "'=ours.toml",
        played.score,
    )
    cli("practice", "export", home / "whole.json")
    (home / "history.sqlite").unlink()
    (home / "whole.json").rename(home / "history.json")
    assert list(history()) == [played]
    assert ".csv or .json" in cli("practice", "export", tmp_path / "all.xls").err
