import pytest

from workbench import __version__, sample_picture


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("cat\ncats\nact\nquit\naño\n", "utf-8")
    return "--words", tmp_path / "words.txt"


def test_solve_gives_the_rules_the_tiles_and_how_each_score_adds_up(cli, words):
    solved = cli(
        "solve",
        "--grid",
        "ca t(s/x)",
        "--rules",
        "ruzzle",
        "--tl",
        "a1",
        "--dw",
        "B1,B2",
        *words,
        "--limit",
        1,
        "--json",
    ).json
    assert solved["tiles"] == [["C", "A"], ["T", "S/X"]]
    assert (solved["rules"], solved["total"], solved["dw"]) == ("ruzzle", 144, [[0, 1], [1, 1]])
    (play,) = solved["plays"]
    assert (play["word"], play["score"], play["breakdown"]) == ("CATS", 88, "(4×3 + 1 + 1 + 8) × 2 × 2")


def test_typed_bonuses_bring_rules_that_count_them(cli, words):
    command = ["solve", "--grid", "ca ts", "--dw", "A1", "--json", *words]
    assert cli(*command).json == cli(*command, "--rules", "ruzzle").json
    assert cli("solve", "--grid", "ca ts", "--dw", " ", "--json", *words).json["rules"] == "wordhunt"


def test_people_are_told_the_rules_and_of_bonuses_that_don_t_count(cli, words):
    outcome = cli("solve", "--grid", "Qu i / t x", "--rules", "boggle", "--dl", "A1", *words)
    assert outcome.out.startswith("Rules: Boggle\n\nQU I\nT  X\n")
    assert outcome.out.endswith("1 word, 1 point in all.\n")
    assert "Boggle doesn't count DL" in outcome.err


@pytest.mark.parametrize("command", [["solve"], ["wordhunt", "solve"]])
def test_a_language_folds_the_board_and_the_list(cli, words, command):
    assert (
        cli(*command, "--grid", "áñ ox", "--language", "es", *words, "--json").json["plays"][0]["word"]
        == "AÑO"
    )


@pytest.mark.slow
def test_a_picture_brings_its_rules(cli):
    assert cli("solve", sample_picture("wordhunt"), "--limit", 0, "--json").json["rules"] == "wordhunt"
    assert "workbench spellcast solve" in cli("solve", sample_picture("spellcast")).err


def test_a_dealt_board_can_be_pasted_into_solve(cli):
    options = "--rules", "ruzzle", "--seed", 1, "--holding", "zebra"
    *rows, bonuses = cli("deal", *options).out.splitlines()
    solved = cli("solve", "--rules", "ruzzle", "--grid", "\n".join(rows), *bonuses.split(), "--json").json
    assert [solved["tiles"]] == cli("deal", *options, "--json").json
    assert "ZEBRA" in [play["word"] for play in solved["plays"]] and len(solved["dl"]) == 2


def test_best_gives_a_board_and_its_total(cli, words):
    found = cli("best", "--rules", "boggle", "--shape", "2x2", "--seconds", 0.2, *words, "--json").json
    typed = " ".join(map("".join, found["tiles"]))
    assert (
        found["total"]
        == cli("solve", "--grid", typed, "--rules", "boggle", *words, "--json").json["total"]
        > 0
    )
    assert "in Boggle, the best of" in cli("best", "--rules", "boggle", "--seconds", 0.05, *words).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve"], "--grid"),
        (["solve", "--grid", ""], "no letters"),
        (["solve", "--grid", "añ ox"], "--language"),
        (["solve", "--grid", "ca ts", "--rules", "chess"], "wordament"),
        (["solve", "--grid", "ca ts", "--dl", "C3"], "C3"),
        (["solve", "--grid", "ca ts", "--dl", "A1", "--tw", "A1"], "both"),
        (["deal", "--count", 10**9], "large"),
        (["deal", "--language", "ru"], "--words"),
        (["best", "--seconds", -1], "seconds"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, arguments, cause):
    outcome = cli(*arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err


def test_the_version_is_the_package_s(cli):
    assert cli("--version") == (0, f"workbench {__version__}\n", "")
