"""What a class hands in, as a course site gives it: a folder or a zip, with a file or a folder each."""

import re
import shutil
import tempfile
import weakref
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from workbench.core.errors import InputError
from workbench.core.notebook_code import code_cells, is_notebook
from workbench.core.storage import MAX_TEXT_BYTES, StrPath, as_path, read_text
from workbench.core.wording import counted, warn

# Beside the entries, such a file is a course site's index or a word list. Any other is a student's.
_DATA = re.compile(r"(?i).*\.(txt|[ct]sv|json|md|html|xlsx|gz|ini|toml|yml)")
_CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|venv|Thumbs\.db")
_SUFFIX = re.compile(r"(?i)\.(py|ipynb)(\.\w+)?$|\.\w{1,5}$")
# How Canvas, Blackboard and Moodle name a student's files.
_SITES = (
    r"(?P<name>\D{3,}?|[^_]+(?=\D+\d+_\d{5}))(?i:_late)?_(?P<id>\d{3,})_(\d{3,}_(?P<file>.+)|(text|link)\.html)",
    r"(?P<id>.+)_(?P<name>[^_]+)_attempt_(?P<when>[\d-]+)(_(?P<file>.+)|\.txt)",
    r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.+)?",
)


class _Unpacked:
    """A temporary folder that lasts as long as some submission refers to it."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="workbench-"))
        weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def unzip(self, archive: Path) -> Path:
        folder = self.new_folder()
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
    """A student's file to run, or else why there is none.

    Attributes:
        student: The name of their file or subfolder.
        name: The part of that which a course site has for their name.
        not_run: The names of their other scripts and notebooks.
    """

    student: str
    file: Path | None
    fault: str = ""
    name: str = ""
    not_run: tuple[str, ...] = ()
    _keeps: object = field(default=None, repr=False, compare=False)


def submissions(path: StrPath, function: str) -> list[Submission]:
    """One for each student, by name. Of a student's several files, the one that defines `function` is run."""
    path, unpacked = as_path(path).absolute(), _Unpacked()
    if not path.exists():
        raise InputError(f"There is no file or folder {path}.", "Check its name.")
    if path.is_file() and not _is_zip(path):
        return [_choose([path], function, unpacked)]
    students, others = _by_student(unpacked.unzip(path) if _is_zip(path) else path)
    while _is_zip(path) and (wrapper := _wrapper(students)):
        others += [item.name for items in students for item in items if item != wrapper]
        students, more = _by_student(wrapper)
        others += more
    if not students:
        raise InputError(f"{path} holds no Python file or notebook.", "Put one there for each student.")
    if others:
        warn(path.name, f"took {counted(len(others), 'file')} for no student's: {', '.join(others)}.")
    return [_choose(items, function, unpacked) for items in students]


def _wrapper(students: list[list[Path]]) -> Path | None:
    """Zipping a folder wraps it in one more, which is then the only thing that could hold code."""
    found = [item for items in students for item in items if item.is_dir() or _is_zip(item) or _is_code(item)]
    if len(found) != 1 or not found[0].is_dir() or _site(found[0]):
        return None
    return found[0] if len(students) == 1 or len(_by_student(found[0])[0]) > 1 else None


def _by_student(folder: Path) -> tuple[list[list[Path]], list[str]]:
    """Each student's files and subfolders, and the names of the rest."""
    students: dict[object, list[Path]] = defaultdict(list)
    others = []
    for item in _listed(folder):
        if site := _site(item):
            students[site["name"], site["id"]].append(item)
        elif item.name.startswith("_") or (
            item.is_file() and _DATA.fullmatch(item.name) and not _is_code(item)
        ):
            others.append(item.name)
        else:
            students[_stem(item).casefold()].append(item)
    return list(students.values()), others


def _choose(items: list[Path], function: str, unpacked: _Unpacked) -> Submission:
    latest = [*items, *(item for item in items if _is_code(item) or _is_zip(item))][-1]
    items = [item for item in items if _attempt(item) == _attempt(latest)]
    site, student = _site(items[0]), _stem(items[0])
    submission = Submission(student, None, name=site["name"] if site else student, _keeps=unpacked)
    try:
        files = list(_files_in([_as_handed_in(items, unpacked)] if site else items, unpacked))
    except InputError as error:
        return replace(submission, fault=str(error))
    code = every = list(filter(_is_code, files))
    notebooks = {_stem(file) for file in code if is_notebook(file)}
    for is_likelier in (
        lambda file: _defines(file, function),
        lambda file: _stem(file) == function,
        lambda file: is_notebook(file) or _stem(file) not in notebooks,  # and not its export
    ):
        code = list(filter(is_likelier, code)) or code
    if len(code) == 1:
        student = next((_stem(item) for item in items if item.name.endswith(code[0].name)), student)
        others = tuple(file.name for file in every if file != code[0])
        return replace(submission, student=student, file=code[0], not_run=others)
    names = ", ".join(file.name for file in (code or files)[:5])
    if code:
        return replace(submission, fault=f"It is not certain which file has its `{function}`: {names}.")
    return replace(submission, fault=f"It has no Python file or notebook{f', only {names}' * bool(names)}.")


def _as_handed_in(items: list[Path], unpacked: _Unpacked) -> Path:
    """A folder of one student's files under their own names, so that one can import another."""
    folder = unpacked.new_folder()
    for item in items:
        if item.is_dir():
            shutil.copytree(item, folder, dirs_exist_ok=True)
        else:
            site = _site(item)
            shutil.copyfile(item, folder / ((site and site["file"]) or item.name))
    return folder


def _site(item: Path) -> re.Match[str] | None:
    return next(filter(None, (re.fullmatch(pattern, item.name) for pattern in _SITES)), None)


def _attempt(item: Path) -> str | None:
    """When it was handed in, where the site says."""
    return site.groupdict().get("when") if (site := _site(item)) else None


def _stem(item: Path) -> str:
    return item.name if item.is_dir() else _SUFFIX.sub("", item.name)


def _is_zip(item: Path) -> bool:
    return item.suffix.lower() == ".zip" and item.is_file()


def _is_code(item: Path) -> bool:
    return item.is_file() and (item.name.lower().endswith((".py", ".py.txt")) or is_notebook(item))


def _listed(folder: Path) -> list[Path]:
    kept = (item for item in folder.iterdir() if not _CLUTTER.fullmatch(item.name))
    return sorted(kept, key=lambda item: item.name.casefold())


def _files_in(items: list[Path], unpacked: _Unpacked | None) -> Iterator[Path]:
    """A student's own zip is opened, but not a zip inside that."""
    for item in items:
        if item.is_dir():
            yield from _files_in(_listed(item), unpacked)
        elif unpacked and _is_zip(item):
            yield from _files_in(_listed(unpacked.unzip(item)), None)
        else:
            yield item


def _defines(file: Path, function: str) -> bool:
    """By its text, so that a file with a syntax error still counts."""
    try:
        code = "\n".join(code_cells(file).values()) if is_notebook(file) else read_text(file)
    except InputError:
        return False
    return bool(re.search(rf"(?m)^(def +{function}\b|{function} *= *[^. ])", code))
