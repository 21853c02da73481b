"""Keeping what is slow to make in the user's cache folder."""

import hashlib
import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.core.errors import SetupError
from workbench.core.storage import cache_folder, write_atomically

FILES_KEPT = 12


def cached_arrays(key: object, build: Callable[[], Sequence[NDArray[Any]]]) -> Sequence[NDArray[Any]]:
    """What `build` gave for this key, in any process. The key's `repr` must tell all that it depends on.

    A cache only saves time, so a damaged file or a full disk must cost no more than that.
    """
    path = cache_folder() / "arrays" / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}.npz"
    with suppress(Exception), path.open("rb") as file:  # a zip file's checksums find any damage
        kept = list(np.load(file).values())
        with suppress(OSError):
            path.touch()  # the files that were used longest ago make room for new ones
        return kept
    arrays = build()
    np.savez(content := io.BytesIO(), *arrays)
    with suppress(SetupError, OSError):
        write_atomically(path, content.getvalue())
        for old in sorted(path.parent.glob("*.npz"), key=lambda each: each.stat().st_mtime)[:-FILES_KEPT]:
            old.unlink()
    return arrays


@cache
def source_digest(package: str) -> bytes:
    """For a key, so that nothing that old code made outlives an upgrade."""
    files = sorted((Path(__file__).parents[1] / package).rglob("*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()
