"""Where files are, reading their text, and writing them so that they are whole or absent."""

import gzip
import os
import secrets
import stat
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import platformdirs

from workbench.core.errors import InputError, SetupError

_APP = "wordgame-workbench"
_PACKAGE = Path(__file__).resolve().parent.parent


def bundled(*parts: str) -> Path:
    """A shipped file under data/, models/ or notebooks/, in a wheel or in a checkout."""
    in_wheel = _PACKAGE / "_bundled"
    return (in_wheel if in_wheel.is_dir() else _PACKAGE.parent).joinpath(*parts)


def user_folder() -> Path:
    """Where the user's word edits, labels, calibration and models are kept."""
    chosen = os.environ.get("WORKBENCH_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path(_APP, appauthor=False)


def cache_folder() -> Path:
    """Where files go that can be made again."""
    return platformdirs.user_cache_path(_APP, appauthor=False)


T = TypeVar("T")
StrPath = str | os.PathLike[str]

MAX_TEXT_BYTES = 256 * 2**20
_GZIP_MAGIC = b"\x1f\x8b"
_DRAFTS = "." + "[0-9a-f]" * 16 + ".part"
_DRAFT_SECONDS = 3600  # a younger draft may be another process's, in mid-save
# Windows refuses to replace a file that another process has open, and to open one that is being replaced.
BUSY_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2) if sys.platform == "win32" else ()


def as_path(path: StrPath) -> Path:
    """What a file argument means."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise InputError(f"{repr(path)[:60]} is not the name of a file.")
    # Path.expanduser raises on a name such as ~words.txt.
    return Path(os.path.expanduser(path))  # noqa: PTH111


def read_bytes(path: StrPath) -> bytes:
    """The content of a file of up to 256 MB, gzipped or not."""
    path = as_path(path)
    try:
        with _retried_if_busy(lambda: path.open("rb")) as file:
            zipped = file.peek(2).startswith(_GZIP_MAGIC)
            content = (gzip.GzipFile(fileobj=file) if zipped else file).read(MAX_TEXT_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{path} is a damaged gzip file.", "Download or compress it again.") from None
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}.", "Check the name.") from None
    if len(content) > MAX_TEXT_BYTES:
        raise InputError(f"{path} is too large: the limit is {MAX_TEXT_BYTES // 2**20} MB of text.")
    return content


def read_text(path: StrPath, code_page: str = "cp1252") -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32, gzipped or not, with plain line ends.

    It may also be in `code_page`, which is what Windows saves as "ANSI" where the file comes from.
    """
    from charset_normalizer import from_bytes

    content, source = read_bytes(path), as_path(path)
    # chunk_size=0 turns off the library's statistics, which misread short lists. It then goes by the byte
    # order mark, which UTF-16 and UTF-32 must have, or else takes the first encoding that fits.
    encodings = ["utf_32", "utf_16", "utf_8", code_page]
    match = from_bytes(content, 1, chunk_size=0, cp_isolation=encodings, preemptive_behaviour=False).best()
    if match is None or "\0" in (text := str(match)):
        raise InputError(
            f"{source} is not a text file in UTF-8, UTF-16, UTF-32 or Windows-{code_page[2:]}.",
            "Save it as plain text, CSV or JSON, in UTF-8.",
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: StrPath, content: bytes | str, mode: int | None = None) -> Path:
    """Replace a file in one step, so that a process killed while saving leaves the old one whole.

    A symbolic link stays, and its target is replaced. The permissions stay too, unless `mode` gives others.
    """
    path = as_path(path)
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        _clear_old_drafts(target.parent)
        mode = mode_of(target) if mode is None else mode
        try:
            with open(draft, "wb", opener=partial(os.open, mode=0o666 if mode is None else mode)) as file:
                if mode is not None:
                    draft.chmod(mode)  # the umask may have taken some away
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            _retried_if_busy(lambda: draft.replace(target))
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(
            f"Can't save {path}: {error.strerror}.", "Free some space or choose another place."
        ) from None
    return path


def mode_of(path: Path) -> int | None:
    """A file's permissions, if it is there."""
    return stat.S_IMODE(path.stat().st_mode) if path.exists() else None


def _retried_if_busy(use_file: Callable[[], T]) -> T:
    for wait in BUSY_WAITS:
        try:
            return use_file()
        except PermissionError:
            time.sleep(wait)
    return use_file()


@cache
def _clear_old_drafts(folder: Path) -> None:
    """Delete what killed processes left behind. Once for each folder is enough, and some are large."""
    for draft in folder.glob(_DRAFTS):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()
