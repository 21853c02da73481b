"""Compiling with numba. Importing this takes about half a second, so only modules of kernels do."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.core.caching import FunctionCache
from numba.extending import intrinsic

from workbench.core.cache import source_digest
from workbench.core.chunks import status_stream
from workbench.core.storage import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

SLOWNESS = 1
"""How many times as long as compiled code a kernel takes, for a search with a budget."""

_NOTE = "Compiling the search for this machine, the first time only..."
_SHARED_CODE = ("core", "lexicon", "grid")  # what a game's kernel can import from outside its own package


def kernel(function: F) -> F:
    """Compile on first use, release the GIL, and keep the machine code in the user's cache folder."""
    return _compile(function)


def inlined(function: F) -> F:
    """A kernel that is pasted into its callers, which saves counting references to its arrays."""
    return _compile(function, inline="always")


def uncounted(function: F) -> F:
    """A kernel that makes no array, and so need not count references, which threads would contend for."""
    return _compile(function, _nrt=False)


def indexed(array: Any) -> Any:
    """An array for a kernel that only reads and writes single items. Plain Python wants another form."""
    return array


def _compile(function: F, **options: Any) -> F:
    compiled: Any = numba.njit(nogil=True, **options)(function)
    settings: Any = numba.config
    chosen = settings.CACHE_DIR
    settings.CACHE_DIR = chosen or str(cache_folder() / "numba")
    with suppress(RuntimeError, OSError):  # no folder can be written to, so each run compiles
        # This is what `cache=True` does, which has no option for the class.
        compiled._cache = _ForgivingCache(function)
    settings.CACHE_DIR = chosen
    return cast(F, compiled)


class _ForgivingCache(FunctionCache):
    """A cache only saves time, so a damaged file or a full disk must cost no more than that."""

    def __init__(self, function: Any) -> None:
        super().__init__(function)
        # numba's own stamp is of the kernel's file alone, and would let another file's old constants live on.
        package = function.__module__.removeprefix("workbench.").partition(".")[0]
        cache_file: Any = self._cache_file
        cache_file._source_stamp = cache_file._source_stamp, *map(source_digest, (*_SHARED_CODE, package))

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # unpickling damaged bytes can raise almost anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):
            super().save_overload(sig, data)


def _popcount(_context: Any, bits: Any) -> Any:
    """How many bits are set."""
    return numba.int64(numba.uint64), lambda _, builder, __, args: builder.ctpop(args[0])


def _lowest_bit(_context: Any, bits: Any) -> Any:
    """The position of the lowest set bit. There must be one."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(numba.boolean, True))

    return numba.int64(numba.uint64), emit


popcount: Any = intrinsic(_popcount)
lowest_bit: Any = intrinsic(_lowest_bit)


class _CompileNote(event.Listener):
    """Says why the first ever run is slow, and then wipes that out. Cached code sends no event."""

    shown_for: Any = None

    def on_start(self, started: event.Event) -> None:
        compiled, stream = started.data["dispatcher"], status_stream()
        is_watched = threading.current_thread() is threading.main_thread() and (
            stream is sys.stdout or stream.isatty()
        )
        if is_watched and self.shown_for is None and compiled.py_func.__module__.startswith("workbench."):
            self.shown_for = compiled
            print(f"\r{_NOTE}", end="", file=stream, flush=True)

    def on_end(self, ended: event.Event) -> None:
        if ended.data["dispatcher"] is self.shown_for:
            self.shown_for = None
            print(f"\r{' ' * len(_NOTE)}\r", end="", file=status_stream(), flush=True)


event.register("numba:compile", _CompileNote())
