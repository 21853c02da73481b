"""Fetching a shipped file when it is first opened, and a large package when it is first imported."""

import hashlib
import importlib
import io
import json
import os
import sys
import sysconfig
from collections.abc import Iterator
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any
from zipfile import ZipFile

import pyodide_js
from js import XMLHttpRequest
from pyodide.ffi import JsException

from workbench.core.errors import SetupError
from workbench.core.storage import bundled
from workbench.site.browser import UnavailableError

# Each module's package in Pyodide's own distribution, and what it is wanted for.
_ON_DEMAND = {
    "matplotlib": ("matplotlib", "A plot"),
    "pandas": ("pandas", "A DataFrame"),
    "cv2": ("opencv-python", "Reading a picture"),
    "PIL": ("pillow", "A picture"),
    "pillow_heif": ("pillow-heif", "A HEIC picture"),
}
_NEVER = {"mss", "numba", "psutil", "resvg_py", "segno", "workbench.autoplay", "workbench.training"}

_later: dict[str, str] = {}


def install() -> None:
    later = json.loads(bundled("later.json").read_bytes())
    _later.update({str(bundled(place)): name for place, name in later.items()})
    sys.addaudithook(_on_event)
    sys.meta_path.append(_Packages())
    # The viewer imports OpenCV as it starts, but calls it only for a picture.
    sys.modules["cv2"] = _Deferred("cv2")


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" and not isinstance(arguments[0], int):
        path = os.path.abspath(os.fsdecode(arguments[0]))  # noqa: PTH100
        if path in _later:
            if (content := _fetched(pyodide_js.lockfileBaseUrl + _later[path])) is None:
                raise SetupError(f"{Path(path).name} can't be fetched.", "Go online, and try again.")
            del _later[path]
            Path(path).write_bytes(content)


def _fetched(address: str) -> bytes | None:
    """An import or an `open` can't wait for a promise, and so this request blocks."""
    request = XMLHttpRequest.new()
    request.open("GET", address, False)
    request.responseType = "arraybuffer"
    try:
        request.send()
    except JsException:
        return None
    return request.response.to_bytes() if request.status == 200 else None


class _Packages:
    """Is asked for the modules that are nowhere else."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name in _NEVER:
            raise UnavailableError.of(name)
        if name not in _ON_DEMAND:
            return None
        package, purpose = _ON_DEMAND[name]
        for entry in _with_dependencies(package):
            content = _fetched(entry.file_name)
            if content is None or hashlib.sha256(content).hexdigest() != entry.sha256:
                raise UnavailableError(f"{purpose} needs {package}, which can't be fetched from here.")
            ZipFile(io.BytesIO(content)).extractall(sysconfig.get_path("purelib"))
            setattr(pyodide_js.loadedPackages, entry.name, "default channel")  # as Pyodide itself would
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)


def _with_dependencies(package: str) -> Iterator[Any]:
    """The lock file's entries that are still to be fetched. A package comes after those that it needs."""
    entry = getattr(pyodide_js.lockfile.packages, package.replace("_", "-"))
    if not hasattr(pyodide_js.loadedPackages, entry.name):
        for other in entry.depends:
            yield from _with_dependencies(other)
        yield entry


class _Deferred(ModuleType):
    """A module that is imported when one of its names is first used."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name != "__version__":
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        try:
            return getattr(importlib.import_module(self.__name__), name)
        finally:
            sys.modules.setdefault(self.__name__, self)
