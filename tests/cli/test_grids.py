import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from workbench import Board, Language, __version__, deal, sample_picture, solve
from workbench.grid import as_rules, plays_as_json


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
    assert outcome.out.startswith("Rules: Boggle, in English\n\nQU I\nT  X\n")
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


@pytest.mark.slow
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_spellcast_picture_gets_spellcast_s_plays(cli, form):
    options = sample_picture("spellcast"), "--limit", 3, *form
    outcome = cli("solve", *options)
    assert outcome.code == 0 and outcome == cli("spellcast", "solve", *options)
    assert outcome == cli("solve", *options, "--rules", "spellcast")


@pytest.fixture
def guessed(monkeypatch, tmp_path):
    """A picture that reads as a French board, of a game that is only a guess."""
    rules = replace(as_rules("boggle"), qu=False).in_language(Language.load("fr"))
    reading = SimpleNamespace(
        board=Board((("C", "O"), ("Q", "S")), rules=rules),
        game="grid",
        rules="boggle",
        rules_are_guessed=True,
        likely_rules=("boggle", "squaredle", "count"),
        **dict.fromkeys(["notes", "unsure", "others"], ()),
    )
    monkeypatch.setattr("workbench.vision.read_board", lambda _: reading)
    (tmp_path / "shot.png").touch()
    return tmp_path / "shot.png", reading


def test_a_picture_gets_python_s_answer_and_the_likely_rules_are_offered(cli, guessed, tmp_path):
    picture, reading = guessed
    (words := tmp_path / "mots.txt").write_text("coq\ncoqs\n")
    outcome = cli("solve", picture, "--words", words, "--json")
    assert outcome.json == json.loads(json.dumps(plays_as_json(solve(reading, words))))
    assert (outcome.json["language"], outcome.json["total"]) == ("fr", 2)
    assert outcome.err == "Boggle is a guess. For another game, add --rules squaredle or --rules count.\n"
    chosen = cli("solve", picture, "--words", words, "--rules", "squaredle")
    assert chosen.out.startswith("Rules: Squaredle, in French\n") and not chosen.err


def test_typed_bonuses_get_an_offer_of_the_other_games_that_count_them(cli, words):
    assert cli("solve", "ca ts", "--dw", "A1", *words).err.endswith("--rules friends or --rules wordblitz.\n")
    assert not cli("solve", "ca ts", *words).err


@pytest.mark.parametrize("command", [["solve"], ["wordhunt", "solve"], ["spellcast", "solve"]])
@pytest.mark.parametrize(("name", "encoding"), [("board.txt", "utf-16"), ("board", "utf-8-sig")])
def test_letters_and_text_files_need_no_option(cli, words, tmp_path, command, name, encoding):
    (tmp_path / name).write_bytes("2 3\r\nC  A  X\r\nT  S  X\r\n".encode(encoding))
    expected = cli(*command, "--grid", "cax tsx", *words)
    assert "CATS" in expected.out
    assert cli(*command, tmp_path / name, *words) == cli(*command, "cax/tsx", *words) == expected


@pytest.mark.parametrize(
    "name", ["board.txt", "board.txr", "holiday pic.png", "pics/shot", "./ab", "shots\\one", "board", "IMG_1"]
)
def test_a_mistyped_file_name_is_not_solved(cli, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pics").mkdir()
    outcome = cli("solve", name)
    assert outcome.code == 2 and f"no such file as {name}" in outcome.err


@pytest.mark.parametrize("typed", ["abcd efgh ijkl m.op", ".a./bcd/.e.", "ab.d/efgh/i.kl", "abcd/efgh/i.kl"])
def test_holes_don_t_make_a_file_name(cli, words, typed):
    assert cli("solve", typed, *words, "--json").json["rows"] == list(Board.parse(typed).rows)


def test_a_mistake_in_a_file_names_the_file(cli, tmp_path):
    (tmp_path / "short.txt").write_text("2 2\nA B\nC\n")
    assert "short.txt: The size is 2x2, but row 2 has 1" in cli("solve", tmp_path / "short.txt").err
    (tmp_path / "wide.txt").write_bytes("ca ts".encode("utf-16-le"))
    assert "wide.txt is not a text file" in cli("solve", tmp_path / "wide.txt").err


def test_values_are_printed_as_they_can_be_typed_back(cli, words):
    out = cli("solve", "ca ts", "--values", "A1=7, b2 = 0", "--dl", "A1", *words).out
    options = out.splitlines()[4].split()
    assert options == ["--dl", "A1", "--values", "7,./.,0"]
    solved = cli("solve", "ca ts", *options, *words, "--json").json
    assert (solved["rules"], solved["values"]) == ("ruzzle", [[7, None], [None, 0]])
    assert (
        "--rules wordament" in cli("solve", "ca ts", "--values", "1 2 3 4", "--rules", "boggle", *words).err
    )


def test_a_deal_s_json_keeps_bonuses_and_values_and_is_otherwise_plain_tiles(cli):
    board, options = deal("ruzzle", seed=1), ("--seed", 1, "--json")
    [dealt] = cli("deal", "--rules", "ruzzle", *options).json
    assert Board(dealt["tiles"], {bonus: dealt[bonus] for bonus in ("dl", "tl", "dw", "tw")}) == board
    assert dealt["values"] == [[*map(board.rules.value, row)] for row in board.tiles]
    assert cli("deal", "--rules", "boggle", *options).json == [[*map(list, deal("boggle", seed=1).tiles)]]


@pytest.mark.parametrize("shape", ["1x4", "4x1", "1x7"])
def test_a_dealt_row_or_column_can_be_pasted_into_solve(cli, words, shape):
    options = "deal", "--shape", shape, "--seed", 1, *words
    assert [cli("solve", cli(*options).out, *words, "--json").json["tiles"]] == cli(*options, "--json").json


def test_a_dealt_board_can_be_pasted_into_solve(cli):
    options = "--rules", "ruzzle", "--seed", 1, "--holding", "zebra"
    *rows, bonuses = cli("deal", *options).out.splitlines()
    solved = cli("solve", "--rules", "ruzzle", "--grid", "\n".join(rows), *bonuses.split(), "--json").json
    assert solved["tiles"] == cli("deal", *options, "--json").json[0]["tiles"]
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
        (["solve", "--grid", "añ ox"], "--language es"),
        (["solve", "bä ßt"], "--language de"),
        (["solve", "bä åt"], "--language fi (in Python, language='fi') for Finnish, or sv for Swedish."),
        (["solve", "ca ts", "--values", "1 2 3"], "4 cells, but 3 values"),
        (["solve", "ca ts", "--values", "1 2 3 -4"], "'-4'"),
        (["solve", "ca ts", "--values", "C3=1"], "C3"),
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
