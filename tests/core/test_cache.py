import os

import numpy as np
import pytest

from workbench.core import cache
from workbench.core.cache import FILES_KEPT, cached_arrays


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    return tmp_path / "arrays"


def ask(key, number):
    return [array.tolist() for array in cached_arrays(key, lambda: (np.full(500, number), np.arange(2)))]


def test_what_was_built_is_given_again_for_its_key_alone(folder):
    assert ask("a", 1) == ask("a", 2) == [[1] * 500, [0, 1]] != ask("b", 2)


@pytest.mark.parametrize("damage", [lambda _: b"", lambda b: b[:900], lambda b: b[:900] + b"\7" + b[901:]])
def test_a_damaged_file_is_built_again(folder, damage):
    ask("a", 1)
    [file] = folder.glob("*.npz")
    file.write_bytes(damage(file.read_bytes()))
    assert ask("a", 2) == ask("a", 3) == [[2] * 500, [0, 1]]


def test_a_folder_that_can_t_be_made_only_costs_time(folder):
    folder.write_text("in the way")
    assert [ask("a", number)[0][0] for number in (1, 2)] == [1, 2]


def test_the_file_that_was_used_longest_ago_makes_room(folder):
    ask("used", 1), ask("unused", 1)
    for file in folder.glob("*.npz"):
        os.utime(file, (0, 0))
    for key in ["used", *range(FILES_KEPT - 1)]:
        ask(key, 1)
    assert len([*folder.glob("*.npz")]) == FILES_KEPT
    assert [ask(key, 2)[0][0] for key in ("used", "unused")] == [1, 2]
