"""A site's folder `python/`: Pyodide, the wheels, and the lock file that tells Pyodide of them."""

import hashlib
import io
import json
import re
import tarfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any, NamedTuple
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
    r"|^numpy/.*\.pyi$|^workbench/(autoplay/|cli/|training/|site/(?!__init__|pages|browser)|.*_bundled/.*\.py$)"
)
# These are fetched when they are first opened: the picture reader, Strands, and other languages.
_SELDOM_READ = re.compile(r"\.(onnx|npy|npz|png)$|^data/words/(?!en)..\.(txt|rarity)")
_LARGE_BYTES = 100_000  # so is a file of the teacher's that is larger


class Packages(NamedTuple):
    """What is loaded as Python starts: each package's size in bytes, by its name."""

    pages: dict[str, int]
    notebooks: dict[str, int]
    runtime_bytes: int


def write_python(folder: Path, own_files: Iterable[Path], language: str) -> Packages:
    """Write the folder. `own_files` are a teacher's lists and rules, and `language` is their code."""
    folder.mkdir()
    with tarfile.open(pyodide_archive()) as archive:
        files = {Path(each.name).name: file.read() for each in archive if (file := archive.extractfile(each))}
    for name in _RUNTIME_FILES:
        (folder / name).write_bytes(files[name])

    for_pages = [_trimmed(wheel.name, wheel, folder) for wheel in wheels("pages") + wheels("uncompiled")]
    for_pages.append(_own_wheel(folder, own_files, language))
    for_notebooks = [*for_pages, *(_trimmed(wheel.name, wheel, folder) for wheel in wheels("notebooks"))]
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


def _trimmed(name: str, wheel: Path | IO[bytes], folder: Path) -> Path:
    with ZipFile(wheel) as whole:
        contents = {place: whole.read(place) for place in whole.namelist()}
    return _write_wheel(folder, re.sub(r"cp\d+-cp\d+-win_amd64", "py3-none-any", name), contents)


def _kernel_wheels(folder: Path) -> Iterator[Path]:
    for extension in wheels("extensions"):
        with ZipFile(extension) as archive:
            for name in filter(_KERNEL_WHEELS.search, archive.namelist()):
                yield _trimmed(Path(name).name, archive.open(name), folder)


def _own_wheel(folder: Path, own_files: Iterable[Path], language: str) -> Path:
    """This package as it is installed here. A file that is fetched later is an empty one in the wheel."""
    package, name = Path(__file__).parents[1], f"wordgame_workbench-{__version__}"
    code = (path for path in sorted(package.rglob("*")) if path.suffix in (".py", ".js", ".css"))
    contents = {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in code}
    shipped = {
        path.relative_to(bundled()).as_posix(): path
        for path in sorted([*bundled("data").rglob("*"), *bundled("models").rglob("*")])
        if path.is_file() and path.suffix != ".pyc"
    }
    own = {f"own/{path.name}": path for path in own_files}
    later = {}
    for place, path in (shipped | own).items():
        content = path.read_bytes()
        is_of_own_language = path.name.startswith(f"{language.partition('-')[0]}.")
        is_large = place in own and len(content) > _LARGE_BYTES
        if is_large or (_SELDOM_READ.search(place) and place not in own and not is_of_own_language):
            later[place] = f"{_digest(content)[:16]}.bin"  # some hosts would unzip a .gz
            (folder / later[place]).write_bytes(content)
        contents[f"workbench/_bundled/{place}"] = b"" if place in later else content

    settings = {"InteractiveShellApp": {"extensions": ["workbench.site.browser.notebook"]}}
    texts = {
        "workbench/_bundled/later.json": json.dumps(later),
        f"{name}.data/data/etc/ipython/ipython_config.json": json.dumps(settings),
        f"{name}.dist-info/METADATA": f"Name: wordgame-workbench\nVersion: {__version__}\n",
    }
    contents |= {place: text.encode() for place, text in texts.items()}
    return _write_wheel(folder, f"{name}-py3-none-any.whl", contents)


def _write_wheel(folder: Path, file_name: str, contents: Mapping[str, bytes]) -> Path:
    """Write what a browser reads of a wheel. It has a new name only for new contents, so it can be kept."""
    with ZipFile(zipped := io.BytesIO(), "w") as archive:
        for name, content in contents.items():
            if "/licenses/" in name or not _UNREAD.search(name):
                # LZMA is slower to unpack, but makes compiled code a quarter smaller.
                archive.writestr(ZipInfo(name), content, ZIP_LZMA if name.endswith(".so") else ZIP_DEFLATED)
    package, version, tags = file_name.split("-", 2)
    file = folder / f"{package}-{version}-0{_digest(zipped.getvalue())[:8]}-{tags}"
    file.write_bytes(zipped.getvalue())
    return file


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
