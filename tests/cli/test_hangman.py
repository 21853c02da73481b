import io

import pytest

from tests.page import has_axes


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("bat\ncat\ncot\ndog\nhat\ntot\n")
    return path


@pytest.fixture
def play(cli, monkeypatch, tmp_path):
    def run(typed, *options, lists=("cat",)):
        files = [tmp_path / f"{word}.txt" for word in lists]
        for file in files:
            file.write_text(file.stem)
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed.split(" ")) + "\n"))
        return cli("hangman", "play", *options, *files)

    return run


def test_a_game_forgives_repeats_and_slips_and_ends_with_the_score(play):
    out = play("z z 7 cc  c a t n").out
    assert "tried Z already" in out
    assert "'7' is not a guess" in out
    assert out.endswith("Final score: 1 of 1 game won, 7 points.\n")


def test_hard_mode_has_six_lives(play):
    assert "The word was CAT" in play("b d e f g h", "--hard").out
    assert "CAT" not in play("b d e f g h").out


def test_rush_plays_every_word_of_every_file_without_asking(play):
    out = play("c a t c a t", "--rush", "--debug", lists=("cat", "act")).out
    assert "secret CAT" in out and "secret ACT" in out and "again" not in out
    assert out.endswith("2 of 2 games won, 16 points.\n")


@pytest.mark.parametrize("pattern", [["_at"], ["-at"], ["?", "a", "t"], ["- a t"]])
def test_suggest_reads_any_pattern(cli, words, pattern):
    answer = cli("hangman", "suggest", *pattern, "--wrong", "b", "--words", words, "--json").json
    assert (answer["letter"], answer["candidates"]) == ("C", 2)


def test_a_pattern_may_begin_with_two_dashes(cli, words):
    assert cli("hangman", "suggest", "--t", "--words", words, "--json").json["candidates"] == 4


def test_phrases_come_from_a_file_and_go_to_the_solver(cli, play, words):
    out = play("d o n t g", lists=("don't go",)).out
    assert "_ _ _ ' _   _ _" in out and "You win: DON'T GO" in out
    answer = cli("hangman", "suggest", "_ O T / _ A T", "--wrong", "b", "--words", words, "--json").json
    assert (answer["letter"], answer["candidates"]) == ("C", 3)
    answer = cli("hangman", "solve", "hat", "dog", "--words", words, "--json").json
    assert (answer["word"], answer["steps"][-1]["pattern"]) == ("HAT DOG", "HAT/DOG")


def test_the_language_and_the_column_choose_the_words(cli, tmp_path):
    (tmp_path / "es.csv").write_text("english,spanish\nyear,año\ntree,árbol\nnail,uña\n", encoding="utf-8")
    options = ["--words", tmp_path / "es.csv", "--column", "spanish", "--language", "es", "--json"]
    assert cli("hangman", "suggest", "_ñ_", *options).json["candidates"] == 2
    assert cli("hangman", "solve", "Árbol", *options).json["word"] == "ARBOL"
    assert cli("hangman", "badness", "uña", *options).json[0]["letters"] == {"U": 1000, "Ñ": 500, "A": 500}
    assert cli("hangman", "bench", "fixed", "--lives", 27, *options).json[0]["wins"] == 3


def test_a_secret_that_loses_another_languages_letter_gets_a_note(cli, words, caplog):
    outcome = cli("hangman", "solve", "niño", "--strategy", "fixed", "--words", words, "--json")
    assert outcome.json["word"] == "NINO" and caplog.text.count("--language") == 1


def test_bench_plays_a_folder_and_reports_its_faults(cli, words, tmp_path):
    (folder := tmp_path / "class 7b").mkdir()
    (folder / "ann.py").write_text("def strategy(pattern, wrong):\n    return pattern[9]\n")
    out = cli("hangman", "bench", folder, "popularity", "--words", words).out
    assert "lost 6 games by a fault. Given '___' and '': It failed at line 2" in out
    rows = cli("hangman", "bench", folder, "popularity", "--words", words, "--json").json
    assert [(row["wins"], row["fault"] and row["fault"]["games"]) for row in rows] == [(6, None), (0, 6)]


@pytest.mark.parametrize("command", [["suggest", "___"], ["solve", "cat"], ["bench"]])
def test_what_a_file_prints_stays_out_of_the_json(cli, words, tmp_path, command):
    (file := tmp_path / "ann.py").write_text("print('hello')\ndef strategy(*_): return print('hm') or 'A'")
    outcome = cli("hangman", *command, "--strategy", file, "--words", words, "--json")
    assert outcome.json and "hm" in outcome.err


@pytest.mark.parametrize("command", [["suggest", "___"], ["solve", "cat"]])
def test_a_files_crash_is_told_by_its_line(cli, words, tmp_path, command):
    (file := tmp_path / "ann.py").write_text("def strategy(pattern, wrong):\n    return pattern[9]\n")
    outcome = cli("hangman", *command, "--strategy", file, "--words", words)
    assert outcome.code == 2 and "line 2" in outcome.err and "IndexError" in outcome.err


def test_solve_says_when_the_model_takes_over(cli, words):
    assert "model strategy plays on" in cli("hangman", "solve", "zap", "--words", words).out
    answer = cli("hangman", "solve", "hat", "--strategy", "popularity", "--words", words, "--json").json
    assert (answer["won"], "".join(step["guess"] for step in answer["steps"])) == (True, "TABCH")


def test_badness_lists_the_worst_or_scores_one_word(cli, words):
    worst = cli("hangman", "badness", "--length", 3, "--words", words, "--json").json
    assert [row["word"] for row in worst] == ["DOG", "BAT", "HAT"]
    assert (
        "DOG has badness 2,333.33 and rank 1 of 6." in cli("hangman", "badness", "dog", "--words", words).out
    )


@pytest.mark.slow
def test_bench_reports_and_saves(cli, words, tmp_path):
    files = ["--csv", tmp_path / "games.csv", "--plot", tmp_path / "plot.png"]
    rows = cli("hangman", "bench", "fixed", "optimal", "--lives", 3, "--words", words, "--json", *files).json
    assert [(row["strategy"], row["wins"], row["words"]) for row in rows] == [
        ("optimal", 6, 6),
        ("fixed", 0, 6),
    ]
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 13
    assert has_axes((tmp_path / "plot.png").read_bytes())
    assert "100.0%" in cli("hangman", "bench", "--words", words).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["suggest", "_a__a_", "--wrong", "a"], "wrong"),
        (["suggest", "_a_", "--worng", "e"], "--worng"),
        (["suggest", "_a_", "--strategy", "best"], "best"),
        (["suggest", "_ñ_"], "--language"),
        (["solve", "кот"], "--language"),
        (["badness"], "--length"),
        (["badness", "--length", 65], "large"),
        (["bench", "--plot", "plot.doc"], "plot.doc"),
        (["play", "missing.txt"], "missing.txt"),
        (["play", "--lives", 0], "lives"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, arguments, cause):
    outcome = cli("hangman", *arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err
