"""Sets of tiles for the tests."""

import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from workbench import read_board, sample_picture
from workbench.core.storage import user_folder
from workbench.training import TileSet, demo_board, demo_tiles, first_filters
from workbench.training.labels import LETTERS
from workbench.training.rendered import rendered_tiles
from workbench.vision import Reader
from workbench.vision.questions import questions_for


def as_word_hunt(demo):
    """A screenshot of Inkwell as the shipped reader takes it for Word Hunt, and its true board."""
    options = {"corners": demo.corners, "shape": demo.shape, "model": Reader.shipped()}
    return read_board(demo.picture, "wordhunt", **options), demo.board


@cache
def inkwell_reading():
    return as_word_hunt(demo_board(1))


@cache
def spellcast_reading():
    return read_board(sample_picture("spellcast"), model=Reader.shipped())


def inkwell_set(labelled=0, unlabelled=0):
    """`demo_tiles` in the user's folder. Drawing boards is slow, so each size of set is drawn only once."""
    drawn = Path(_drawn(labelled, unlabelled).name)
    return TileSet(shutil.copytree(drawn, user_folder() / "demo-tiles"))


@cache
def _drawn(labelled, unlabelled):
    folder = TemporaryDirectory()
    demo_tiles(folder.name, labelled, unlabelled)
    return folder


@cache
def rendered_pool():
    """Rendering is slow, so all the tests draw on these tiles and their answers."""
    return rendered_tiles(2000, 7)


def waiting_spellcast(folder=None):
    tiles, reading = TileSet(folder), spellcast_reading()
    tiles.add_reading(reading)
    return tiles, reading


def grey_set(folder, count=400, skip=0, names=None):
    """Plain Word Hunt tiles as other tools keep them: 28×28, grey, and with no manifest."""
    tiles, answers = rendered_pool()
    plain = (answers[:, 0] >= 0) & (answers[:, 0] < 26) & (answers[:, 1] == 0) & (answers[:, 3] == 0)
    for pixels, index in list(zip(tiles[plain], answers[plain, 0], strict=True))[skip : skip + count]:
        letter = LETTERS[index]
        place = folder / (names or {}).get(letter, letter)
        place.mkdir(parents=True, exist_ok=True)
        grey = Image.fromarray(pixels).convert("L").resize((28, 28), Image.Resampling.LANCZOS)
        grey.save(place / f"{len(list(place.iterdir()))}.png")
    return TileSet(folder)


def reader_with(path, *labels):
    """Save the shipped reader with outputs for more tiles or marks, as `train` would. This needs torch."""
    from workbench.training.network import TileNetwork, save_weights

    questions = questions_for(labels)
    return save_weights(TileNetwork.load(Reader.shipped().path).widen(questions), path, questions)


def noise(seed, side=28):
    return Image.fromarray(np.random.default_rng(seed).integers(0, 256, (side, side), np.uint8))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def blind_reader():
    """The shipped reader's file with the weights of its first layer zeroed."""
    model = Reader.shipped().path.read_bytes()
    weights = first_filters().weights.transpose(0, 3, 1, 2).tobytes()
    return model.replace(weights, bytes(len(weights)))
