import pytest

from workbench import sample_picture


@pytest.fixture
def solve(cli, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("cat\ncats\nact\nquit\n")
    return lambda *arguments: cli("wordhunt", "solve", "--words", words, *arguments)


def test_json_has_the_total_of_all_words_even_when_limited(solve):
    solved = solve("--grid", "ca ts", "--limit", 1, "--json").json
    [play] = solved["plays"]
    assert (solved["rows"], solved["total"]) == (["CA", "TS"], 600)
    assert (play["word"], play["score"], play["path"], play["obscure"]) == (
        "CATS",
        400,
        [[0, 0], [0, 1], [1, 0], [1, 1]],
        False,
    )


def test_it_prints_what_the_general_command_prints(cli):
    assert cli("wordhunt", "solve", "--grid", "ca ts") == cli("solve", "--grid", "ca ts")


def test_people_get_the_board_the_paths_and_the_total(solve):
    out = solve("--grid", "ca ts", "--min-length", 4).out
    assert out.startswith("Rules: Word Hunt, in English\n\nC A\nT S\n")
    assert "A1 B1 A2 B2" in out
    assert out.endswith("1 word, 400 points in all.\n")


def test_qu_can_be_typed_as_one_tile(solve):
    assert solve("--grid", "qui tx", "--qu", "--json").json["total"] == 400


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--grid"),
        (["ca ts", "--grid", "ca ts"], "one board"),
        (["--limit", "x"], ". Add --help"),
        (["--grid", "dtio for npat lfin"], "row 2"),
        (["--grid", "ca ts", "--limit", -1], "limit"),
    ],
)
def test_bad_input_is_refused_with_its_cause(solve, arguments, cause):
    outcome = solve(*arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err


def test_a_picture_of_the_other_game_is_sent_to_its_command(solve):
    outcome = solve(sample_picture("spellcast"))
    assert (outcome.code, outcome.out) == (1, "")
    assert "workbench spellcast solve" in outcome.err


def test_the_help_gives_a_flag_no_value(solve):
    shown = solve("--help").out
    assert "json" in shown
    assert "bool" not in shown
