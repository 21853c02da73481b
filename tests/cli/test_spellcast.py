import re

import pytest

import workbench as wb
from workbench.spellcast import search

FIRST = "NNLRO ATFOO UIDSJ ARRAW TEONY"


@pytest.fixture
def run(cli, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("onwards\ncat\nzap\n")
    return lambda *arguments: cli("spellcast", *arguments, "--words", words)


def test_json_gives_the_path_the_swapped_cells_and_the_gems(run):
    outcome = run(
        "solve", "--grid", "cap xxx", "--tl", "a1", "--gem", "B1", "--swaps", 1, "--limit", 1, "--json"
    )
    assert outcome.json == {
        "rules": "spellcast",
        "language": "en",
        "rows": ["CAP", "XXX"],
        "tiles": [["C", "A", "P"], ["X", "X", "X"]],
        "total": 29,
        "exact": True,
        "plays": [
            {
                "word": "ZAP",
                "score": 29,
                "path": [[0, 0], [0, 1], [0, 2]],
                "swaps": [[0, 0]],
                "gems_gained": 1,
                "gems_spent": 3,
                "breakdown": "8×3 + 1 + 4",
                "obscure": False,
            }
        ],
    }


@pytest.mark.parametrize("marks", [["--dl", "E4", "--dl", "C3"], ["--dl", "E4,C3"]])
def test_cell_options_repeat_or_take_lists(run, marks):
    out = run("solve", "--grid", FIRST, *marks, "--tl", "D3").out
    assert "--dl C3 --dl E4 --tl D3\n" in out
    assert "ONWARDS 38 C5 D5 E4 D4 C4 C3 D3" in " ".join(out.split())


def test_a_board_with_no_word_says_so(run):
    outcome = run("solve", "--grid", "cat xxx", "--frozen", "B1")
    assert (outcome.code, outcome.out.splitlines()[-1]) == (0, "No word was found.")


def test_marks_add_to_those_of_a_picture(cli):
    picture = wb.sample_picture("spellcast")
    board = wb.read_board(picture).board
    (bonus,) = board.dl | board.tl
    other = "tl" if board.dl else "dl"
    out = cli("spellcast", "solve", picture, f"--{other}", bonus, "--frozen", "E5").out
    expected = board.with_bonus(bonus, other).with_marks(frozen="E5").marks
    assert set(re.findall(r"--(\w+) (\w+)", out)) == {
        (m, cell.name) for m in expected for cell in expected[m]
    }
    assert set(expected) - {"x2"} == {other, "gem", "frozen"}


def test_a_search_cut_short_says_so(cli, monkeypatch):
    monkeypatch.setattr(search, "STEPS", 100)
    outcome = cli("spellcast", "solve", "--grid", FIRST, "--swaps", 3, "--time-limit", 0, "--json")
    assert (outcome.code, outcome.json["exact"]) == (0, False)
    assert "best so far" in outcome.err


def test_common_leaves_out_obscure_words(cli):
    command = ("spellcast", "solve", "--grid", FIRST, "--swaps", 3)
    assert "obscure" in cli(*command).out
    assert "obscure" not in cli(*command, "--common").out


def test_advice_comes_with_its_reason_and_options(run):
    command = ("advise", "--grid", "cap ...", "--tl", "A1", "--round", 5, "--gems-held", 4)
    advice = run(*command, "--json").json
    assert (advice["action"], advice["options"][0]["expected"]) == ("swap", 30)
    assert advice["reason"] in run(*command).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve"], "--grid"),
        (["solve", "--grid", FIRST, "--dl", "F9"], "F9"),
        (["solve", "--grid", FIRST, "--gem", "3"], "not a cell"),
        (["solve", "--grid", FIRST, "--dl", "A1", "--tl", "A1"], "both"),
        (["solve", "--grid", FIRST, "--swaps", -1], "swaps"),
        (["solve", "--grid", FIRST, "--time-limit", "nan"], "seconds"),
        (["advise", "--grid", FIRST, "--round", 6], "round"),
        (["advise", "--grid", FIRST, "--gems-held", 11], "gems"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, arguments, cause):
    outcome = run(*arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err
