import json
import subprocess
import sys
from dataclasses import replace

import pytest

import workbench as wb
from workbench.grid import Board, as_rules
from workbench.grid.game import Game
from workbench.practice.history_file import forget, keep, kept_rounds
from workbench.practice.rounds import Round

PLAY_TEN = """
import sys
from workbench.grid.game import Game
from workbench.practice import Round
from workbench.practice.history_file import keep
game = Game.new("ca ts", ["cat"]).play("cat")
print(flush=True), sys.stdin.read()
for _ in range(10):
    keep([Round.of(game)])
"""


@pytest.fixture
def played():
    board = Board.parse("(qu)ñ. (a/o)(-es)s", dw="A1", tl="C2").with_values({"B1": 8})
    return Round.of(Game.new(board, ["ñas"], rules="ruzzle", language="es").play("ñas", 1.5).play("sa"))


def test_a_round_comes_back_as_it_was_kept(played):
    keep([played])
    assert kept_rounds() == [played] and kept_rounds()[0].to_pandas().seconds[0] == 1.5
    forget(played.id)
    assert kept_rounds() == []


@pytest.mark.parametrize("qu", [False, True])
def test_a_kept_round_has_the_q_that_was_played(qu):
    game = Game.new("seq tiu", rules=replace(as_rules("boggle"), qu=qu))
    keep([Round.of(game)])
    assert kept_rounds()[0].answers.words == game.answers.words


def test_a_bad_entry_costs_no_other(played, home):
    keep([played, replace(played, id="other")])
    saved = json.loads((home / "history.json").read_text())
    saved["rounds"][1]["seconds"] = 0
    (home / "history.json").write_text(json.dumps(saved))
    assert kept_rounds() == [played]


def test_a_newer_file_is_left_alone(played, home):
    (home / "history.json").write_text('{"version": 2}')
    with pytest.raises(wb.SetupError, match="newer"):
        keep([played])
    assert (home / "history.json").read_text() == '{"version": 2}'


@pytest.mark.slow
def test_two_processes_at_once_lose_no_round():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    processes = [subprocess.Popen([sys.executable, "-c", PLAY_TEN], **pipes) for _ in range(2)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.close()
    assert [process.wait() for process in processes] == [0, 0] and len(kept_rounds()) == 20


@pytest.mark.parametrize("then", ["/gone/workbench/rules/ours.toml", "C:\\Gone\\workbench\\rules\\ours.toml"])
def test_rounds_under_the_users_rules_follow_their_folder_when_it_moves(played, home, then):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "ours.toml").write_text("points = { 3 = 7 }")
    keep([replace(played, rules=then), replace(played, id="other", rules="/gone/ours.toml")])
    (found,) = wb.practice.history("ours")
    assert (found.id, found.answers[0].score) == (played.id, 7)
    forget("other")
    assert json.loads((home / "history.json").read_text())["rounds"][0]["rules"] == then
