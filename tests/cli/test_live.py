import io

import pytest

from workbench import spellcast, wordhunt


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("pea\nline\nonwards\nraw\n")
    return "--words", tmp_path / "words.txt"


@pytest.mark.parametrize("dry_run", [[], ["--dry-run"]])
def test_word_hunt_gives_the_plays_as_json(cli, desk, words, dry_run):
    desk.show(wordhunt.Board.parse("pers latg sine ters"))
    answer = cli("wordhunt", "autoplay", *words, "--json", *dry_run).json
    assert (answer["rows"], answer["total"]) == (["PERS", "LATG", "SINE", "TERS"], 500)
    assert answer["plays"][1] == {"word": "PEA", "score": 100, "path": [[0, 0], [0, 1], [1, 1]]}
    assert desk.words == ([] if dry_run else ["LINE", "PEA"]) and answer["answered"] is False


@pytest.mark.slow
def test_manual_spellcast_asks_again_after_a_bad_choice(cli, desk, words, monkeypatch, tmp_path):
    board = spellcast.Board.parse("nnlro atfoo uidsj arraw teony")
    desk.show(board)
    desk.on_release = lambda: desk.show(board, brightness=0.45)
    (tmp_path / "typed").write_text("7\nraw\n")
    with (tmp_path / "typed").open() as typed:
        monkeypatch.setattr("sys.stdin", typed)
        outcome = cli("spellcast", "autoplay", "--manual", "--round", 5, *words, "--json")
    assert "no play 7" in outcome.err and desk.words == [outcome.json["plays"][0]["word"]] == ["RAW"]


def test_with_no_board_it_exits_1(cli, desk, words):
    outcome = cli("wordhunt", "autoplay", "--wait", 0, *words)
    assert outcome.code == 1 and "workbench calibrate" in outcome.err and not desk.swipes


@pytest.mark.parametrize(
    "command", ["wordhunt autoplay", "spellcast autoplay", "watch", "calibrate", "doctor"]
)
def test_with_no_screen_each_command_says_why(cli, monkeypatch, command):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("SSH_CONNECTION", "elsewhere")
    outcome = cli(*command.split())
    assert outcome.code == 2 and "another computer" in outcome.out + outcome.err
    assert len(outcome.err.splitlines()) == 1


@pytest.mark.parametrize(
    "command",
    [
        "wordhunt autoplay --seconds -1",
        "wordhunt autoplay --gap 0",
        "calibrate chess",
        "calibrate wordhunt letters",
        "watch --game go",
    ],
)
def test_bad_options_exit_2(cli, desk, command):
    outcome = cli(*command.split())
    assert outcome.code == 2 and len(outcome.err.splitlines()) == 1


def test_the_doctor_writes_to_a_file_in_a_windows_code_page(cli, desk, monkeypatch):
    monkeypatch.setattr("workbench.autoplay.desktop.doctor.why_no_screen", lambda: None)
    monkeypatch.setattr("sys.stdout", log := io.TextIOWrapper(io.BytesIO(), "cp437"))
    cli("doctor")
    log.seek(0)
    assert "ok Capture: 640?560 points" in log.read()
