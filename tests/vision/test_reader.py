import shutil
from string import ascii_uppercase

import numpy as np
import pytest

from tests import needs
from tests.training.sets import reader_with
from workbench import InputError
from workbench.grid.marks import MARKS, Mark, marks_of
from workbench.vision import Reader
from workbench.vision.questions import (
    NO_LETTER,
    QUESTIONS,
    description_path,
    needs_json_note,
    questions_for,
    read_questions,
    slot_answer,
    write_model,
)

TILES = np.random.default_rng(0).integers(0, 256, (3, 48, 48, 3), np.uint8)


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """Two readers with the same number of outputs, and other tiles."""
    needs.torch()
    folder = tmp_path_factory.mktemp("readers")
    return reader_with(folder / "qu.onnx", "QU", "Ñ", "tw"), reader_with(folder / "th.onnx", "TH", "Ø", "tw")


def with_doc_string(model, text):
    """A protobuf field may be appended to a message, and field 6 of a model is its doc_string."""
    assert len(text) < 128
    return model + bytes([6 << 3 | 2, len(text)]) + text.encode()


def test_the_order_of_the_shipped_outputs_is_what_stored_readers_rely_on():
    assert list(Reader.shipped().questions.items()) == [
        ("letter", (*ascii_uppercase, NO_LETTER)),
        ("game", ("wordhunt", "spellcast", None)),
        ("turns", (0, 1, 2, 3)),
        ("covered", (False, True)),
        ("bonus", (None, "dl", "tl")),
        ("x2", (False, True)),
        ("gem", (False, True)),
        ("frozen", (False, True)),
    ]


def test_the_shipped_json_is_the_shipped_model_s_and_answers_every_mark_of_its_games(tmp_path):
    shipped = Reader.shipped().path
    copy = write_model(tmp_path / "copy.onnx", shipped.read_bytes(), QUESTIONS)
    assert description_path(copy).read_text() == description_path(shipped).read_text()
    marks = [mark for game in QUESTIONS["game"] for mark in marks_of(game)]
    assert marks and all(slot_answer(mark.slot, [mark.name]) in QUESTIONS[mark.slot] for mark in marks)


def test_new_tiles_and_marks_come_after_the_shipped_answers(monkeypatch):
    assert questions_for(["A", "gem"]) == QUESTIONS
    monkeypatch.setitem(MARKS, "star", Mark("star", "stars", "Star", "a starred tile", "star", ("grid",)))
    assert questions_for(["Ñ", "QU", "dl", "star"]) == QUESTIONS | {
        "letter": (*QUESTIONS["letter"], "QU", "Ñ"),
        "bonus": (None, "dl", "tl", "dw", "tw"),
        "star": (False, True),
    }


def test_a_reader_s_own_tiles_and_marks_are_read_from_its_json(taught):
    reader = Reader(taught[0])
    assert reader.questions == questions_for(["QU", "Ñ", "tw"])
    assert reader.ask(TILES).best("gem") == Reader.shipped().ask(TILES).best("gem")


@pytest.mark.parametrize("json", ["missing", "cut short", "another model's"])
def test_a_reader_with_its_own_tiles_is_refused_without_its_json(taught, tmp_path, json):
    copy = shutil.copy(taught[0], tmp_path / "copy.onnx")
    if json != "missing":
        text = description_path(taught[1]).read_bytes()
        description_path(copy).write_bytes(text[:99] if json == "cut short" else text)
    with pytest.raises(InputError, match=r"needs copy\.onnx\.json beside it"):
        Reader.load(copy)
    shutil.copy(description_path(taught[0]), description_path(copy))
    assert "QU" in Reader.load(copy).questions["letter"]


def test_a_lone_copy_is_refused_even_if_it_has_as_many_outputs_as_the_shipped_reader(tmp_path):
    """A network that gives letters alone has that many, if it has 18 tiles of its own."""
    questions = questions_for("АБВГДЕЖЗИКЛМНОПРСТ")
    model = with_doc_string(Reader.shipped().path.read_bytes(), needs_json_note(questions))
    path = write_model(tmp_path / "russian.onnx", model, questions)
    assert Reader(path).questions == questions
    description_path(path).unlink()
    with pytest.raises(InputError, match="beside it"):
        Reader(path)


def test_a_reader_with_the_shipped_answers_needs_no_json_and_ignores_another_s(tmp_path):
    path = write_model(tmp_path / "mine.onnx", b"an earlier model", questions_for(["QU"]))
    shutil.copy(Reader.shipped().path, path)
    alone = Reader(shutil.copy(path, tmp_path / "alone.onnx")).ask(TILES).probabilities
    assert np.array_equal(Reader(path).ask(TILES).probabilities, alone)
    # The shipped file may run on another of OpenCV's engines, which rounds differently.
    np.testing.assert_allclose(alone, Reader.shipped().ask(TILES).probabilities, rtol=1e-4)


def test_a_reader_stored_by_version_0_1_keeps_the_tiles_and_bonuses_in_its_doc_string(taught, tmp_path):
    import onnx

    model = onnx.load(taught[0])
    model.doc_string = r'workbench answers ["QU", "\u00d1", "dw", "tw"]'
    onnx.save(model, tmp_path / "old.onnx")
    old, new = Reader(tmp_path / "old.onnx"), Reader(taught[0])
    assert old.questions == new.questions
    assert np.array_equal(old.ask(TILES).probabilities, new.ask(TILES).probabilities)


def test_reading_that_doc_string_needs_neither_onnx_nor_torch(tmp_path):
    model = with_doc_string(b"", 'workbench answers ["U/M", "dw", "tw"]') + b"] the graph \xff"
    assert read_questions(tmp_path / "old.onnx", model) == questions_for(["U/M", "dw"])


@pytest.mark.parametrize("note", ['["QU"]', '["QU"', "[1, 2]", "[[]]"])
def test_a_doc_string_that_does_not_fit_its_model_is_damage(tmp_path, note):
    path = tmp_path / "old.onnx"
    path.write_bytes(with_doc_string(Reader.shipped().path.read_bytes(), f"workbench answers {note}"))
    with pytest.raises(InputError, match="damaged"):
        Reader(path)
