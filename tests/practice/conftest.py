import pytest

import workbench as wb
from workbench import vision
from workbench.vision.results import Results


@pytest.fixture
def screens(tmp_path, monkeypatch):
    """`screens(name, words, ...)` makes a file that is read as that results screen."""
    known = {}

    def read_results(picture):
        content = picture if isinstance(picture, bytes) else picture.read_bytes()
        if content not in known:
            raise wb.NoBoardError("It is no results screen.")
        return known[content]

    def make(name, words, rival="", count=None, unsure="", score=None):
        (path := tmp_path / name).write_text(name)
        sides = {"words": words.split(), "rival_words": rival.split(), "unsure": unsure.split()}
        known[name.encode()] = Results(**sides, count=count, score=score, rival_score=900 if rival else None)
        return path

    monkeypatch.setattr(vision, "read_results", read_results)
    return make
