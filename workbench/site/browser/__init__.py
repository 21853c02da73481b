"""All that differs in a browser, which has no threads, processes or numba.

The rest of the package has no word of it. `install` puts the modules below in place of those that need them.
"""

import sys
import warnings
from contextlib import nullcontext
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from workbench.core.errors import SetupError


class UnavailableError(SetupError, ImportError):
    """Something can't be had in this browser."""

    @classmethod
    def of(cls, what: str) -> "UnavailableError":
        return cls(f"This needs {what}, so it works only with the workbench on your own computer.")


class _NoEntry:
    def __init__(self, *_: object, **__: object) -> None:
        raise UnavailableError.of("a process for each student's file")


_STAND_INS: dict[str, str | dict[str, Any]] = {
    "workbench.core.threads": "workbench.site.browser.threads",
    "workbench.core.jit": "workbench.site.browser.jit",
    "workbench.spellcast.search": "workbench.spellcast.sifting",
    # No word list is small enough for this kernel, so numpy's sweep scores every board.
    "workbench.grid.fast.kernel": {"MAX_NODES": 0},
    # The cache folder doesn't outlast the page.
    "workbench.core.cache": {"cached_arrays": lambda _, build: build(), "source_digest": str},
    "workbench.core.entry": {"Entry": _NoEntry},
    # A widget's still picture needs resvg.
    "workbench.ui.still": {"still_outputs": lambda _: {}},
    # A lock on JupyterLite's drive is never freed.
    "filelock": {"FileLock": lambda *_, **__: nullcontext()},
}


def install(more: dict[str, Any] | None = None) -> None:
    """Call it before any other part of the package is imported. `more` has further modules' contents."""
    sys.meta_path.insert(0, _StandIns(_STAND_INS | (more or {})))
    warnings.filterwarnings("ignore", "tqdm:disabling monitor")  # a thread that our bars don't need


class _StandIns(Loader):
    """Imports each stand-in when the module that it stands for is asked for."""

    def __init__(self, stand_ins: dict[str, str | dict[str, Any]]) -> None:
        self._stand_ins = stand_ins

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=True) if name in self._stand_ins else None

    def exec_module(self, module: ModuleType) -> None:
        stand_in = self._stand_ins[module.__name__]
        if isinstance(stand_in, str):
            sys.modules[module.__name__] = import_module(stand_in)
        else:
            vars(module).update(stand_in)
