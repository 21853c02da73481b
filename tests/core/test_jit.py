"""Each `kernel(add)` is a new function to numba, so it meets the cache as a new process would."""

import errno

import numba
import pytest
from numba.core import caching

from workbench.core import jit

pytestmark = pytest.mark.slow


def add(a, b):
    return a + b


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    return tmp_path


def was_cached():
    compiled = jit.kernel(add)
    assert compiled(2, 3) == 5
    return bool(compiled.stats.cache_hits)


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc", "*.nb?"])
@pytest.mark.parametrize("share", [0, 0.5])
def test_a_cache_that_was_emptied_or_cut_short_is_made_again(cache, files, share):
    assert (was_cached(), was_cached()) == (False, True)
    for file in cache.rglob(files):
        file.write_bytes(file.read_bytes()[: int(share * file.stat().st_size)])
    assert (was_cached(), was_cached()) == (False, True)


def failing(number):
    def fail(*_, **__):
        raise OSError(number, "as the system would say")

    return fail


def test_a_full_disk_costs_only_the_time_to_compile(cache, monkeypatch):
    monkeypatch.setattr(caching.IndexDataCacheFile, "_open_for_write", failing(errno.ENOSPC))
    assert (was_cached(), was_cached()) == (False, False)


def test_so_does_a_machine_with_no_folder_to_write_in(cache, monkeypatch):
    monkeypatch.setattr(caching.os, "makedirs", failing(errno.EROFS))
    assert (was_cached(), was_cached()) == (False, False)


def test_the_note_on_compiling_is_wiped_from_a_terminal_and_kept_out_of_a_log(cache, monkeypatch, capsys):
    monkeypatch.setattr(add, "__module__", "workbench.example")
    jit.kernel(add)(1.0, 2.0)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    jit.kernel(add)(1.0, 2)
    _, note, blank, rest = capsys.readouterr().err.split("\r")
    assert note.startswith("Compiling") and (blank, rest) == (" " * len(note), "")


def test_code_that_was_compiled_before_another_file_changed_is_not_used(cache, monkeypatch):
    assert (was_cached(), was_cached()) == (False, True)
    digest = jit.source_digest
    monkeypatch.setattr(jit, "source_digest", lambda package: digest(package) + b"new" * (package == "grid"))
    assert (was_cached(), was_cached()) == (False, True)
