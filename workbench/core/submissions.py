"""What a class hands in, as a course site gives it: a folder or a zip, with a file or a folder each."""

import json
import re
import shutil
import tempfile
import weakref
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from workbench.core.errors import InputError
from workbench.core.storage import MAX_TEXT_BYTES, StrPath, as_path, read_text
from workbench.core.wording import counted, warn

CODE_SUFFIXES = (".py", ".ipynb")

# Beside the entries, such a file is a course site's receipt or a word list. Any other is a student's.
_DATA_SUFFIXES = (".txt", ".csv", ".tsv", ".json", ".md", ".html", ".xlsx", ".gz", ".ini", ".toml", ".yml")
_CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|venv|Thumbs\.db")


class _Unpacked:
    """A temporary folder that lasts as long as some submission refers to it."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="workbench-"))
        weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)

    def unzip(self, archive: Path) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        try:
            with zipfile.ZipFile(archive) as packed:
                if sum(part.file_size for part in packed.infolist()) > MAX_TEXT_BYTES:
                    limit = MAX_TEXT_BYTES // 2**20
                    raise InputError(f"{archive.name} is too large: the limit is {limit} MB, unpacked.")
                packed.extractall(folder)
        except InputError:
            raise
        except Exception as error:  # each way of compressing has errors of its own
            raise InputError(f"{archive.name} can't be unpacked: {error}.", "Zip it again.") from None
        return folder


@dataclass(frozen=True)
class Submission:
    """A student's name, and the file to run or else why there is none."""

    student: str
    file: Path | None
    fault: str = ""
    _keeps: object = field(default=None, repr=False, compare=False)


def submissions(path: StrPath, function: str) -> list[Submission]:
    """One for each student, by name. Of a student's several files, the one that defines `function` is run."""
    path, unpacked = as_path(path).absolute(), _Unpacked()
    if not path.exists():
        raise InputError(f"There is no file or folder {path}.", "Check its name.")
    if path.is_file() and path.suffix.lower() != ".zip":
        return [_choose(path.stem, [path], function, unpacked)]
    items = _listed(path if path.is_dir() else unpacked.unzip(path))
    while len(items) == 1 and items[0].is_dir() and _holds_a_class(items[0], function):
        items = _listed(items[0])
    handed_in, others = defaultdict(list), []
    for item in items:
        is_data = item.is_file() and item.suffix.lower() in _DATA_SUFFIXES and ".py." not in item.name
        if is_data or item.name.startswith("_"):
            others.append(item.name)
        else:
            handed_in[item.name if item.is_dir() else item.stem].append(item)
    if not handed_in:
        raise InputError(f"{path} holds no Python file or notebook.", "Put one there for each student.")
    if others:
        warn(path.name, f"took {counted(len(others), 'file')} for no student's: {', '.join(others)}.")
    return [_choose(student, given, function, unpacked) for student, given in handed_in.items()]


class CodeCell(NamedTuple):
    """A notebook's cell, numbered from 1, or a whole script, numbered 0."""

    number: int
    code: str
    tags: Sequence[str] = ()


def code_cells(file: Path) -> list[CodeCell]:
    if file.suffix.lower() != ".ipynb":
        return [CodeCell(0, read_text(file))]
    try:
        return [
            CodeCell(number, "".join(cell["source"]), cell.get("metadata", {}).get("tags", ()))
            for number, cell in enumerate(json.loads(read_text(file))["cells"], 1)
            if cell["cell_type"] == "code"
        ]
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{file.name} is not a sound notebook.", "Save it again.") from None


def _listed(folder: Path) -> list[Path]:
    kept = (item for item in folder.iterdir() if not _CLUTTER.fullmatch(item.name))
    return sorted(kept, key=lambda item: item.name.casefold())


def _files_in(items: list[Path], unpacked: _Unpacked | None) -> Iterator[Path]:
    """A student's own zip is opened, but not a zip inside that."""
    for item in items:
        if item.is_dir():
            yield from _files_in(_listed(item), unpacked)
        elif unpacked and item.suffix.lower() == ".zip":
            yield from _files_in(_listed(unpacked.unzip(item)), None)
        else:
            yield item


def _holds_a_class(folder: Path, function: str) -> bool:
    """Zipping a folder wraps it in one more, which looks like one student's but for its several entries."""
    items = _listed(folder)
    return sum(item.is_dir() or item.suffix == ".zip" or _defines(item, function) for item in items) > 1


def _defines(file: Path, function: str) -> bool:
    try:
        cells = code_cells(file) if file.suffix.lower() in CODE_SUFFIXES else []
    except InputError:
        return False
    definition = re.compile(rf"(?m)^(def +(my_)?{function}\b|(my_)?{function} *= *[^. ])")
    return any(definition.search(cell.code) for cell in cells)


def _choose(student: str, given: list[Path], function: str, unpacked: _Unpacked) -> Submission:
    try:
        files = list(_files_in(given, unpacked))
    except InputError as error:
        return Submission(student, None, str(error))
    code = [file for file in files if file.suffix.lower() in CODE_SUFFIXES]
    if code[1:]:
        code = [file for file in code if _defines(file, function)] or code
        code = [file for file in code if file.stem == function] or code
    if len(code) == 1:
        return Submission(student, code[0], _keeps=unpacked)
    names = ", ".join(file.name for file in (code or files)[:5])
    if code:
        return Submission(student, None, f"It is not certain which file has its `{function}`: {names}.")
    return Submission(student, None, f"It has no Python file or notebook{f', only {names}' * bool(names)}.")
