"""A site's folder `python/`: Pyodide, the wheels, and the lock file that tells Pyodide of them."""

import hashlib
import io
import json
import re
import tarfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_LZMA, ZipFile, ZipInfo

from workbench import __version__
from workbench.core.storage import bundled
from workbench.site.downloads import pyodide_archive, runtime, wheels

_RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_DISTRIBUTION = "https://cdn.jsdelivr.net/pyodide/v{}/full/{}"
_KERNEL_WHEELS = re.compile(r"/(ipykernel|piplite|pyodide_kernel)-[^/]*\.whl$")

# Nothing in a browser reads these parts of a wheel. They are half of numpy.
_UNREAD = re.compile(
    r"(^|/)(tests|f2py|include|jupyter|labextension|nbextension|hunspell/data)/|/RECORD$|\.(pyd|a|c|h|pxd)$"
    r"|^numpy/.*\.pyi$|^workbench/(autoplay|cli|training)/"
)
# Shipped files that no game in English needs. They are fetched when they are first opened.
_SELDOM_READ = re.compile(r"\.(onnx|npy|npz|png)$|^data/words/(?!en)..\.(txt|rarity)")
_LARGE_BYTES = 100_000  # so is a file of the teacher's that is larger


class Packages(NamedTuple):
    """What is loaded as Python starts: each package's size in bytes, by its name."""

    pages: dict[str, int]
    notebooks: dict[str, int]
    runtime_bytes: int


def write_python(folder: Path, own_files: Iterable[Path]) -> Packages:
    """Write the folder. `own_files` are a teacher's lists and rules, for the games' pages."""
    folder.mkdir()
    with tarfile.open(pyodide_archive()) as archive:
        files = {Path(each.name).name: file.read() for each in archive if (file := archive.extractfile(each))}
    for name in _RUNTIME_FILES:
        (folder / name).write_bytes(files[name])

    for_pages = [_trimmed(wheel, folder) for wheel in wheels("pages") + wheels("uncompiled")]
    for_pages.append(_own_wheel(folder, own_files))
    for_notebooks = [*for_pages, *(_trimmed(wheel, folder) for wheel in wheels("notebooks"))]
    for_notebooks += _kernel_wheels(folder)

    lock = json.loads(files["pyodide-lock.json"])
    for entry in lock["packages"].values():
        entry["file_name"] = _DISTRIBUTION.format(runtime()["pyodide"], entry["file_name"])
    lock["packages"] |= {_name(wheel): _lock_entry(wheel) for wheel in for_notebooks}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    pages, notebooks = (
        {_name(each): each.stat().st_size for each in group} for group in (for_pages, for_notebooks)
    )
    return Packages(pages, notebooks, sum(len(files[name]) for name in _RUNTIME_FILES[2:]))


def _name(wheel: Path) -> str:
    return wheel.name.partition("-")[0].lower().replace("_", "-")


def _lock_entry(wheel: Path) -> dict[str, Any]:
    return {
        "name": _name(wheel),
        "version": wheel.name.split("-")[1],
        "file_name": wheel.name,
        "install_dir": "site",
        "package_type": "package",
        "sha256": _digest(wheel.read_bytes()),
        "imports": [],
        "depends": [],
    }


def _trimmed(wheel: Path, folder: Path) -> Path:
    file = folder / re.sub(r"cp\d+-cp\d+-win_amd64", "py3-none-any", wheel.name)
    with ZipFile(wheel) as whole:
        file.write_bytes(_zipped({name: whole.read(name) for name in whole.namelist()}))
    return file


def _kernel_wheels(folder: Path) -> list[Path]:
    files = []
    for extension in wheels("extensions"):
        with ZipFile(extension) as archive:
            for name in filter(_KERNEL_WHEELS.search, archive.namelist()):
                files.append(folder / Path(name).name)
                files[-1].write_bytes(archive.read(name))
    return files


def _own_wheel(folder: Path, own_files: Iterable[Path]) -> Path:
    """This package as it is installed here. A file that is fetched later is an empty one in the wheel."""
    package, name = Path(__file__).parents[1], f"wordgame_workbench-{__version__}"
    code = (path for path in sorted(package.rglob("*")) if path.suffix in (".py", ".js", ".css"))
    contents = {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in code}
    shipped = {
        path.relative_to(bundled()).as_posix(): path
        for path in sorted([*bundled("data").rglob("*"), *bundled("models").rglob("*")])
        if path.is_file() and path.suffix not in (".py", ".pyc")
    }
    own = {f"own/{path.name}": path for path in own_files}
    later = {}
    for place, path in (shipped | own).items():
        content = path.read_bytes()
        if _SELDOM_READ.search(place) or (place in own and len(content) > _LARGE_BYTES):
            later[place] = f"{_digest(content)[:16]}.bin"  # some hosts would unzip a .gz
            (folder / later[place]).write_bytes(content)
        contents[f"workbench/_bundled/{place}"] = b"" if place in later else content

    settings = {"InteractiveShellApp": {"extensions": ["workbench.site.browser.notebook"]}}
    texts = {
        "workbench/_bundled/later.json": json.dumps(later),
        f"{name}.data/data/etc/ipython/ipython_config.json": json.dumps(settings),
        f"{name}.dist-info/METADATA": f"Name: wordgame-workbench\nVersion: {__version__}\n",
    }
    wheel = _zipped(contents | {place: text.encode() for place, text in texts.items()})
    # A new name for new contents, since a browser may still hold the last build's wheel.
    (file := folder / f"{name}-0{_digest(wheel)[:8]}-py3-none-any.whl").write_bytes(wheel)
    return file


def _zipped(contents: Mapping[str, bytes]) -> bytes:
    """What a browser reads of a wheel. It has no dates, so the same contents give the same bytes."""
    with ZipFile(zipped := io.BytesIO(), "w") as archive:
        for name, content in contents.items():
            if "/licenses/" in name or not _UNREAD.search(name):
                # LZMA is slower to unpack, but makes compiled code a quarter smaller.
                archive.writestr(ZipInfo(name), content, ZIP_LZMA if name.endswith(".so") else ZIP_DEFLATED)
    return zipped.getvalue()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
