import shutil

import numpy as np
import pytest

from tests import needs
from tests.training.sets import spellcast_reading
from workbench import InputError, SetupError
from workbench.training import evidence, first_filters, trainer
from workbench.vision import Reader


def heaviest(weights):
    return np.unravel_index(weights.argmax(), weights.shape)


def test_a_letter_rests_on_the_middle_of_its_tile_and_a_gem_on_its_corner():
    reading = spellcast_reading()
    cell = min(reading.board.gems)
    letter, gem = (evidence(reading.tiles[cell], question=question) for question in ("letter", "gem"))
    assert (letter.answers, gem.answers) == ([reading.board[cell]], [True])
    assert heaviest(letter.maps[0]) == pytest.approx((24, 24), abs=10)
    row, column = heaviest(gem.maps[0])
    assert row > 24 > column
    with pytest.raises(InputError, match="not a question"):
        evidence(reading, question="colour")


def test_each_first_filter_has_a_response_that_follows_the_tile():
    tile = np.zeros((48, 48, 3), np.uint8)
    tile[8:12, 34:38] = 255
    filters = first_filters(tile)
    assert (filters.weights.shape, filters.responses.shape) == ((16, 5, 5, 3), (16, 24, 24))
    assert heaviest(filters.responses.sum(axis=0)) == pytest.approx((5, 18), abs=2)
    assert filters._repr_svg_().count("<image") == 33


def test_the_shipped_filters_are_those_of_the_shipped_model(tmp_path):
    needs.module("onnx", "the `train` extra")
    tile, copy = spellcast_reading().tiles[0, 0], shutil.copy(Reader.shipped().path, tmp_path / "copy")
    stored, read = first_filters(tile), first_filters(tile, copy)
    assert np.array_equal(stored.weights, read.weights) and np.array_equal(stored.responses, read.responses)


def test_without_onnx_the_shipped_filters_show_and_another_reader_s_give_the_command(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "find_spec", lambda name: None)
    assert len(first_filters(model=Reader.shipped().path).weights) == 16
    with pytest.raises(SetupError, match="pip install onnx"):
        first_filters(model=shutil.copy(Reader.shipped().path, tmp_path))
