"""What users stored with the first release opens whole. That release, commit 88fbc2d, wrote version-1.zip."""

import json
import zipfile
from pathlib import Path

import pytest

import workbench as wb
from workbench.lexicon import edits

LABELS = "AAAAAAABCCCCDDDEEEEEEEEEEEEFFFFGGHHHHIIIIIIJKKLLNNOOOOOOPPPQRSSSSTTTTTTTUVVWWWYZZZ"
INKWELL = ["PBEEV", "IOORC", "EZIFR", "NSOQI"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    with zipfile.ZipFile(Path(__file__).with_name("version-1.zip")) as stored:
        stored.extractall(tmp_path)
    monkeypatch.setenv("WORKBENCH_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    assert not list(tmp_path.rglob("*.damaged*"))


def test_word_edits_hold_for_their_games_even_after_another_edit():
    edits.add("quorp")
    listed = {
        game: [word for word in ("ZORP", "BLORF", "PAINTS", "CAT") if word in wb.Lexicon.default(game)]
        for game in ("wordhunt", "hangman")
    }
    assert listed == {"wordhunt": ["ZORP"], "hangman": ["ZORP", "BLORF", "PAINTS"]}


def test_a_saved_game_goes_on_from_its_code():
    game = wb.AntonemoGame("PERMISSIBLE-0S048BCNJ003HB").game
    assert ([step.word for step in game.steps], game.hinted) == (["QUIT"], "antonyms")
    assert (game.puzzle.target, game.puzzle.hard) == ("PERMISSIBLE", True)


def test_labels_keep_their_letters_marks_and_places_even_after_another_label():
    tiles = wb.training.TileSet()
    assert "".join(sorted(tile.letter for tile in tiles.labelled)) == LABELS
    tiles.label(tiles.unlabelled[0], "M")

    tiles = wb.training.TileSet()
    assert (len(tiles.labelled), len(tiles.unlabelled), len(tiles.discarded)) == (len(LABELS) + 1, 18, 1)
    marked = {(tile.letter, *tile.marks, tile.game, tile.cell.name) for tile in tiles.labelled if tile.marks}
    assert marked == {("C", "dl", "spellcast", "D2"), ("E", "x2", "spellcast", "C4")}


def test_a_profile_reads_with_its_own_reader_and_gives_a_word_hunt_board(home):
    board = wb.read_board(home.parent / "inkwell.png", profile="Inkwell").board
    assert list(board.rows) == INKWELL
    assert wb.wordhunt.solve(board, ["poor"]).total == 400


def test_a_reader_scores_as_it_did(home):
    evaluation = wb.training.evaluate(model=home / "readers" / "inkwell.onnx")
    assert (evaluation.correct, evaluation.total) == (78, 82)


def test_forgetting_one_games_calibration_keeps_all_of_the_others(home, cli):
    before = json.loads((home / "calibration.json").read_text())
    assert cli("calibrate", "wordhunt", "--forget").code == 0
    after = json.loads((home / "calibration.json").read_text())
    del before["boards"]["wordhunt"], before["version"], after["version"]
    assert after == before
