"""What a command does in a new process, where it has only the cache to go on."""

import json
import os
import subprocess
import sys

import pytest

import workbench as wb
from workbench.cli import root_command

pytestmark = pytest.mark.slow

RUN = """
import json, sys
from workbench.cli import main
main(sys.argv[1:])
print(json.dumps([*sys.modules]), file=sys.stderr)
"""


@pytest.fixture
def fresh(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-c", RUN, *arguments, "--json"]
        done = subprocess.run(
            command, capture_output=True, check=True, env=os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
        )
        return json.loads(done.stdout), set(json.loads(done.stderr.splitlines()[-1]))

    return run


def test_answers_from_the_cache_follow_the_user_s_edits(fresh, cli):
    def words():
        return {play["word"] for play in fresh("solve", "--grid", "ca tx")[0]["plays"]}

    before = words()
    assert words() == before >= {"CAT", "TAX"}
    assert cli("words", "add", "xact").code == cli("words", "remove", "cat").code == 0
    assert words() == words() == before - {"CAT"} | {"XACT"}


def test_a_first_answer_loads_no_compiler_and_no_other_command(fresh):
    assert not fresh("solve", "--grid", "ca tx")[1] & {"numba", "cv2", "pandas", "workbench.cli.hangman"}

    board = "stone plaid crumb fight waxes"
    answer, modules = fresh("spellcast", "solve", "--grid", board, "--swaps", "2", "--limit", "5")
    by_kernel = wb.spellcast.solve(board, swaps=2, limit=5, time_limit=60)
    assert [(p["word"], p["score"]) for p in answer["plays"]] == [(p.word, p.score) for p in by_kernel]
    assert "numba" not in modules


def test_every_command_is_there_when_it_alone_is_asked_for():
    assert all(name in root_command(name).commands for name in root_command().commands)
