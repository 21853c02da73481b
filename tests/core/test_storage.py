import gzip
import os
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from workbench import InputError, SetupError
from workbench.core import storage as files
from workbench.core.storage import read_text, write_atomically


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_is_read_however_it_was_saved(tmp_path, encoding):
    path = write_atomically(tmp_path / "new" / "text", "café\r\nnaïve\rend".encode(encoding))
    assert read_text(path) == "café\nnaïve\nend"


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")),
    st.sampled_from(["cp1251", "cp1252"]),
)
@example('title = "磺浩宝磕"', "cp1252")
def test_valid_utf_8_is_never_taken_for_a_code_page(tmp_path, text, code_page):
    (tmp_path / "text").write_bytes(text.encode())
    assert read_text(tmp_path / "text", code_page) == text


@pytest.mark.parametrize(
    ("text", "code_page"), [("CŒUR\nNOËL\n", "cp1252"), ("łąka", "cp1250"), ("МИР\n", "cp1251")]
)
def test_a_short_list_in_a_code_page_is_not_taken_for_utf_16(tmp_path, text, code_page):
    assert read_text(write_atomically(tmp_path / "text", text.encode(code_page)), code_page) == text


def test_text_in_another_encoding_is_told_which_ones_are_read(tmp_path):
    with pytest.raises(InputError, match=r"old\.csv.*Windows-1252.*UTF-8"):
        read_text(write_atomically(tmp_path / "old.csv", "garçon".encode("mac_roman")))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
@pytest.mark.parametrize("mode", [0o600, 0o666])
def test_saving_keeps_a_files_link_and_its_permissions(tmp_path, mode):
    (target := write_atomically(tmp_path / "synced" / "words.json", "old")).chmod(mode)
    (link := tmp_path / "words.json").symlink_to(target)
    write_atomically(link, "new")
    assert (link.is_symlink(), target.read_text(), files.mode_of(target)) == (True, "new", mode)


def test_a_small_gzip_of_a_very_large_text_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_TEXT_BYTES", 2**20)
    with pytest.raises(InputError, match="large"):
        read_text(write_atomically(tmp_path / "text.gz", gzip.compress(b"a" * 2**21)))


def test_a_failed_save_says_so_and_leaves_no_draft(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(SetupError, match="taken"):
        write_atomically(tmp_path / "taken", "text")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_drafts_of_killed_processes_are_cleared_once_they_are_old(tmp_path):
    old, fresh, other = (tmp_path / name for name in (f".{'a' * 16}.part", f".{'b' * 16}.part", "film.part"))
    for path in (old, fresh, other):
        path.touch()
    for path in (old, other):
        os.utime(path, (0, 0))
    write_atomically(tmp_path / "saved", "text")
    assert [path.exists() for path in (old, fresh, other)] == [False, True, True]


def test_a_save_waits_for_a_reader_as_it_must_on_windows(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "Access is denied")] * 2, Path.replace

    def replace_once_free(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(files, "BUSY_WAITS", (0, 0, 0))
    monkeypatch.setattr(Path, "replace", replace_once_free)
    assert read_text(write_atomically(tmp_path / "saved", "text")) == "text" and not refusals
