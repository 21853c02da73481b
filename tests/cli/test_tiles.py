import shlex
import shutil

import pytest
from PIL import Image

from tests import needs
from tests.training.sets import blind_reader, grey_set
from workbench import sample_picture
from workbench.training import TileSet, demo_board, demo_tiles, trainer
from workbench.vision import Reader


def test_evaluate_counts_tiles_and_notes_strays_on_stderr(cli, tmp_path):
    tiles = grey_set(tmp_path, 40, names={"A": "B"})
    (tmp_path / "notes.txt").write_text("hello")
    done = cli("tiles", "evaluate", tmp_path, "--json")
    assert (done.code, done.json["total"]) == (0, len(tiles))
    assert done.json["correct"] == 40 - len(done.json["misread"]) < 40
    assert "notes.txt" in done.err
    assert "Worst tiles" in cli("tiles", "evaluate", tmp_path).out


def test_a_new_game_goes_from_a_picture_to_a_profile_and_back(cli, tmp_path):
    demo, picture = demo_board(), tmp_path / "shot.png"
    Image.fromarray(demo.picture).save(picture)
    Image.new("RGB", (99, 99)).save(blank := tmp_path / "blank.png")
    assert cli("tiles", "collect", blank, "--game", "Inkwell").code == 1
    marks = ["--corners", *demo.corners[0], *demo.corners[1], "--shape", 4, 5]
    assert cli("tiles", "collect", picture, "--game", "Inkwell", *marks, "--json").json["new"] == 20
    model = shutil.copy(Reader.shipped().path, tmp_path)
    used = cli("tiles", "use", model, "--game", "inkwell").out
    assert "Inkwell is now read" in used and "--profile inkwell" in used
    assert len(cli("read", picture, "--profile", "inkwell", "--json").json[0]["rows"]) == 4
    assert "shipped reader" in cli("tiles", "back", "--game", "inkwell").out


def test_sure_tiles_are_accepted_and_a_game_is_given_rules_and_forgotten(cli, tmp_path):
    Image.fromarray(demo_board(1).picture).save(picture := tmp_path / "shot.png")
    before = cli("read", picture, "--json").json
    accepted = cli("tiles", "collect", picture, "--game", "Ink", "--accept-sure", "--json").json["accepted"]
    unsure = set(map(tuple, before[0]["unsure"]))
    assert {tile.cell for tile in TileSet().unlabelled} >= unsure != set() and len(TileSet()) == accepted > 0
    for tile in [tile for tile in TileSet().unlabelled if tile.cell not in unsure]:
        TileSet().label(tile, tile.read.text)
    use = "tiles", "use", Reader.shipped().path, "--game", "Ink", "--force", "--rules"
    assert cli(*use, "nonsense").code == 2 and cli("tiles", "forget", "--game", "Ink").code == 2
    assert "Boards read wholly right: 1 of 1 before" in cli(*use, "Ruzzle").out
    assert cli("read", picture, "--json").json[0]["rules"] == "ruzzle"
    assert cli("tiles", "forget", "--game", "Ink").code == 0
    assert (cli("read", picture, "--json").json, len(TileSet())) == (before, 20 - len(unsure))


def test_a_worse_reader_is_used_only_by_force(cli, tmp_path, home):
    (blind := tmp_path / "blind.onnx").write_bytes(blind_reader())
    refused = cli("tiles", "use", blind, "--game", "wordhunt")
    assert refused.code == 2 and "--force" in refused.err and not (home / "readers").exists()
    assert cli("tiles", "use", blind, "--game", "wordhunt", "--force").code == 0


@pytest.mark.slow
def test_train_with_too_few_tiles_to_hold_out_says_what_it_measured(cli, tmp_path, monkeypatch):
    needs.torch()
    monkeypatch.setattr("workbench.training.loop.MEASURED", 100)
    monkeypatch.setattr("workbench.training.loop.MIN_STEPS", 3)
    cli("tiles", "collect", sample_picture())
    TileSet().label(next(tile for tile in TileSet().unlabelled if tile.cell.name == "A3"), "A")
    done = cli(
        "tiles", "train", "--out", tmp_path / "mine.onnx", "--epochs", 1, "--learning-rate", 0.002, "--json"
    )
    assert (done.json["training_tiles"], done.json["validation_tiles"]) == (1, 0)
    assert 0.5 < done.json["validation_accuracy"] <= 1
    assert cli("tiles", "evaluate", "--model", tmp_path / "mine.onnx", "--json").json["correct"] == 1


@pytest.mark.slow
def test_the_command_that_train_prints_works_for_a_folder_of_ones_own(cli, tmp_path, monkeypatch):
    needs.torch()
    monkeypatch.setattr("workbench.training.loop.MEASURED", 100)
    monkeypatch.setattr("workbench.training.loop.MIN_STEPS", 3)
    folder = demo_tiles(tmp_path / "my tiles", labelled=2, unlabelled=0).folder
    said = cli("tiles", "train", folder, "--out", tmp_path / "my reader.onnx", "--epochs", 1).out
    assert "is now read by" in cli(*shlex.split(said.partition("To read with it: workbench")[2])).out


def test_without_torch_the_message_gives_the_command(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "find_spec", lambda name: None)
    done = cli("tiles", "train", "--out", tmp_path / "mine.onnx")
    assert (done.code, done.err.count("\n")) == (2, 1)
    assert "uv sync --extra train" in done.err


@pytest.mark.parametrize("command", [["evaluate"], ["train", "--out", "x.onnx"], ["collect"]])
def test_a_missing_folder_is_one_line(cli, tmp_path, command):
    if "train" in command:
        needs.torch()
    done = cli("tiles", *command, tmp_path / "absent")
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert "absent" in done.err
