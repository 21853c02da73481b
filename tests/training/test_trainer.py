# ruff: noqa: E402
from dataclasses import replace

import numpy as np
import pytest

from tests import needs
from tests.training.sets import blind_reader
from workbench.vision.profiles import profile_beside

needs.torch()
pytestmark = pytest.mark.slow

import torch
from torch import nn

from tests.training.sets import as_word_hunt, grey_set, inkwell_set, rendered_pool, waiting_spellcast
from workbench import InputError, NoBoardError, read_board, sample_picture
from workbench.training import (
    TileDataset,
    TileSet,
    demo,
    demo_board,
    demo_tiles,
    evaluate,
    first_filters,
    loop,
    train,
)
from workbench.training.network import TileNetwork
from workbench.vision import Reader


@pytest.fixture(scope="module", autouse=True)
def small_and_repeatable():
    """Small batches from one pool of rendered tiles. Threads and GPUs would each round sums differently."""
    tiles, answers = (part[-700:] for part in rendered_pool())

    def drawn(count, seed):
        chosen = np.random.default_rng(seed).choice(len(tiles), count, replace=False)
        return tiles[chosen], answers[chosen]

    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loop, "rendered_tiles", drawn)
        patch.setattr(loop, "HALF_BATCH", 16)
        patch.setattr(loop, "MEASURED", 100)
        patch.setattr(loop, "best_device", lambda: torch.device("cpu"))
        yield
    torch.set_num_threads(threads)


@pytest.fixture
def four_letters(monkeypatch):
    """Inkwell with four unlike letters, which a short run learns with room to spare on any processor."""
    monkeypatch.setattr(demo, "LETTERS", "GRBY" * 5)
    monkeypatch.setattr(demo, "EXTRA_COMMON_LETTERS", "")


def small_module(outputs=26):
    return nn.Sequential(
        nn.Conv2d(3, 8, 5, 2), nn.ReLU(), nn.MaxPool2d(2), nn.Flatten(), nn.Linear(968, outputs)
    )


def test_a_new_game_is_learned_with_its_own_tiles_and_marks_and_the_old_games_still_are(four_letters):
    tiles, names = demo_tiles(labelled=3), {"G": "QU", "R": "Ñ"}
    for tile in tiles:
        tiles.label(tile, names.get(tile.letter, tile.letter), "dw" * (tile.letter == "B"))
    stray = read_board(sample_picture())
    tiles.add_reading(stray, stray.board, game="Inkwell")
    run = train(tiles, epochs=3, learning_rate=0.003, progress=False)
    assert (len(run.training), len(run.validation), run.trial.strays) == (40, 20, 1)
    assert run.comparison.current.accuracy < 0.6 and run.validation_accuracy >= 0.9
    assert run.comparison.new.accuracy == run.validation_accuracy
    assert run.validation_accuracy == run.to_pandas().validation_accuracy[1:].max()
    assert len(run.comparison.mended) >= 8 and "Confusion matrix" in run._repr_svg_()
    assert run.comparison.new.marks.accuracy >= 0.9

    assert run.model.name.startswith("inkwell-") and "0 of 3 before" in run.trial.summary

    run.use()
    shot = demo_board(99)
    reading = read_board(shot.picture)
    assert reading.title == "Inkwell"
    assert reading.board.tiles == tuple(
        tuple(names.get(tile, tile) for tile in row) for row in shot.board.tiles
    )
    assert reading.board.dw == {cell for cell in shot.board.cells if shot.board[cell] == "B"} != set()
    for picture in map(sample_picture, ("wordhunt", "spellcast")):
        assert read_board(picture, model=run.model).board == read_board(picture).board


def test_a_new_look_of_word_hunt_is_then_found_with_no_corners(four_letters, tmp_path):
    tiles = TileSet()
    for seed in range(3):
        tiles.add_reading(*as_word_hunt(demo_board(seed)))
    shot = demo_board(99)
    with pytest.raises(NoBoardError):
        read_board(shot.picture, "wordhunt", shape=shot.shape)
    run = train(epochs=2, learning_rate=0.003, progress=False)
    (blind := tmp_path / "blind.onnx").write_bytes(blind_reader())
    with pytest.raises(InputError, match="is worse"):
        replace(run, model=blind).use()
    run.use()
    reading = read_board(shot.picture, shape=shot.shape)
    assert (reading.game, reading.board) == ("wordhunt", shot.board)
    another_game = shot.picture + np.uint8([10, 18, 30]) * (shot.picture[..., :1] < 100) * np.uint8(2)
    assert read_board(another_game, shape=shot.shape, model=Reader.for_game("wordhunt")).game == "wordhunt"
    assert read_board(another_game, shape=shot.shape).game == "grid"
    assert read_board(sample_picture()).reader is Reader.for_game("wordhunt")

    profile_beside(Reader.for_game("wordhunt").path).path.unlink()  # as version 0.1 stored it
    assert read_board(shot.picture, shape=shot.shape).game == "wordhunt"


def test_the_user_s_labels_win_and_letters_that_they_lack_still_work(tmp_path):
    exchanged = {"E": "T", "T": "E"}
    mine = [tile for tile in grey_set(tmp_path / "mine", names=exchanged) if tile.letter not in "JQXZ"]
    run = train(mine, epochs=1, progress=False)
    unseen = grey_set(tmp_path / "unseen", 200, skip=400, names=exchanged).labelled
    assert run.renamed == exchanged
    for letters in ("ET", "JQXZ"):
        assert evaluate([tile for tile in unseen if tile.letter in letters], run.model).accuracy > 0.7


def test_a_module_and_an_augmentation_of_one_s_own_are_used_and_stop_keeps_the_best(four_letters):
    module, pictures, seen = small_module(), [], []
    weights = module[0].weight.clone()

    def augment(picture):
        pictures.append(picture)
        return 0.9 * picture

    def stop_in_third_epoch(done, total):
        if len(seen) == 3:
            raise KeyboardInterrupt

    options = {"progress": stop_in_third_epoch, "on_epoch": lambda epochs, _: seen.append(epochs[-1])}
    run = train(demo_tiles(labelled=3), start=module, augment=augment, epochs=9, **options)
    assert (run.stopped, run.epochs) == (True, tuple(seen))
    assert evaluate(run.validation, run.model).accuracy == run.validation_accuracy
    assert run.validation_accuracy > seen[0].validation_accuracy + 0.3
    assert torch.equal(module[0].weight, weights)
    assert (
        len(pictures) >= 2 * loop.MIN_STEPS * loop.HALF_BATCH
        and 0 <= pictures[0].min() < pictures[0].max() <= 1
    )
    assert first_filters(model=run.model).weights.shape == (8, 5, 5, 3)
    assert "Stopped after epoch 2 of 9" in str(run)


def test_a_module_is_evaluated_as_it_is():
    tiles = inkwell_set(labelled=2)
    module = TileNetwork.load(Reader.shipped().path).train()
    assert evaluate(tiles, module).confusion.tolist() == evaluate(tiles, Reader.shipped()).confusion.tolist()
    assert module.training and evaluate(tiles, small_module()).accuracy < 0.3


def test_a_seed_gives_the_same_run_and_the_weights_are_those_of_the_best_epoch(monkeypatch):
    monkeypatch.setattr(loop, "MIN_STEPS", 3)
    monkeypatch.setattr(loop, "_rank", lambda epoch: epoch.number == 2)
    monkeypatch.setattr(loop, "HALF_BATCH", 4)
    *tiles, held_out = inkwell_set(labelled=1)

    def fitted(seed, rate=0.003):
        return loop.fit(
            "scratch", tiles, [held_out], {}, 3, seed, True, lambda *_: None, lambda *_: None, rate
        )

    first = fitted(5)
    assert first.epochs == fitted(5).epochs != fitted(6).epochs
    assert first.epochs[1:] != fitted(5, 0.01).epochs[1:]
    inputs, answers = TileDataset([held_out])[0]
    kept = nn.functional.cross_entropy(first.network.eval()(inputs[None])[:, :26], answers[:1]).item()
    assert kept == pytest.approx(first.epochs[2].validation_loss) != first.epochs[3].validation_loss


def test_the_dataset_teaches_the_game_and_the_marks():
    tiles, _ = waiting_spellcast()
    tiles.label(tiles.unlabelled[0], "C", "tl gem")
    [(inputs, answers)] = torch.utils.data.DataLoader(TileDataset(tiles))
    assert (inputs.shape, answers.tolist()) == ((1, 3, 48, 48), [[2, 1, 0, 0, 2, 0, 1, 0]])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"epochs": 0}, "epochs"),
        ({"seed": -1}, "seed"),
        ({"learning_rate": 0}, "learning rate"),
        ({"start": "fresh"}, "can't start from"),
        ({"start": small_module(10)}, "gives N×10"),
        ({"start": nn.Linear(5, 26)}, "module failed"),
        ({"augment": lambda picture: picture[0]}, r"not \(48, 48\)"),
        ({"out": Reader.shipped().path}, "never overwritten"),
        ({"out": "."}, "is a folder"),
    ],
)
def test_bad_options_are_refused_before_the_work(options, cause):
    def never(done, total):
        raise AssertionError

    with pytest.raises(InputError, match=cause):
        train(inkwell_set(labelled=2), progress=never, **options)
