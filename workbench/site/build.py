"""Writing a whole site, with a teacher's own files."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlencode

from workbench.core.errors import InputError, SetupError
from workbench.core.storage import as_path, read_bytes
from workbench.lexicon import as_language
from workbench.site import markup
from workbench.site.lab import LESSONS, write_lab
from workbench.site.pages import PAGES
from workbench.site.python import write_python

_RECORD = "workbench-site.txt"  # the names that the last build wrote, and that the next may replace
_PAGES_FOR = {
    "secrets": ("hangman",),
    "antonyms": ("antonemo",),
    "words": ("practice", "solve"),
    "rules": ("practice", "solve"),
}


def build(
    folder: Path, added: Sequence[Path], lists: Mapping[str, Sequence[Path]], language: str, solutions: bool
) -> None:
    """Write a site, in place of any that the folder has. Other files there stay.

    Args:
        added: Notebooks, and files that they read.
        lists: Files for the games' pages, by the option of a link that names them, such as "secrets".
        language: The lists' language: a code, a file, or "".
    """
    if language.endswith(".toml"):
        added, language = [*added, Path(language)], Path(language).name
    named = [(option, file.name) for option, files in lists.items() for file in files]
    notebooks = list(dict.fromkeys(file.name for file in added if file.suffix == ".ipynb"))
    hidden = {file.name for file in lists.get("secrets", ())} - {file.name for file in added}
    try:
        with tempfile.TemporaryDirectory() as scratch:
            own, python, site = (Path(scratch, name) for name in ("own", "python", "site"))
            names = _gather([*added, *(file for files in lists.values() for file in files)], own)
            # A file goes by its bare name, as on the site, and each link is opened as a visitor's would be.
            with chdir(own), patch.dict(os.environ, WORKBENCH_HOME=str(Path(scratch, "home"))):
                links = [link for each in named for link in _links(*each, language)]
                code = as_language(language or None).code
                packages = write_python(python, map(Path, sorted(names - {*notebooks})), code)
                write_lab(site, packages.notebooks, map(Path, names - hidden), solutions)
            python.rename(site / "python")

            links += [markup.notebook_entry(name, Path(name).stem) for name in notebooks]
            lessons = [markup.notebook_entry(*each) for each in LESSONS.items() if each[0] not in notebooks]
            pages = {name: markup.game_page(name, packages) for name in PAGES}
            _write_pages(site, pages | {".": markup.front_page(lessons, links)})
            _move_in(site, as_path(folder))
    except OSError as error:
        raise SetupError(f"Can't write {error.filename or folder}: {error.strerror}.") from None


def _gather(files: Iterable[Path], folder: Path) -> set[str]:
    """Copy the files side by side, as the site has them, and give their names."""
    folder.mkdir()
    for file in map(as_path, files):
        content, copy = read_bytes(file), folder / file.name
        if copy.exists() and copy.read_bytes() != content:
            raise InputError(f"Two of the files are named {file.name}.", "Rename one.")
        copy.write_bytes(content)
    return {file.name for file in folder.iterdir()}


def _links(option: str, name: str, language: str) -> list[markup.Entry]:
    if Path(name).suffix.lower() in (".xlsx", ".dic"):
        raise InputError(f"A game's page can't read {name}.", "Save it as CSV, or as plain text.")
    link = {option: name} | ({"language": language} if language else {})
    for page in _PAGES_FOR[option]:
        try:
            PAGES[page].widget(link).close()
        except InputError as error:
            way_out = "Keep only the columns to play." if "--column" in error.way_out else error.way_out
            raise InputError(error.cause, way_out) from None
    return [
        markup.Entry(f"{page}/#{urlencode(link)}", f"{PAGES[page].title}: {Path(name).stem}")
        for page in _PAGES_FOR[option]
    ]


def _write_pages(site: Path, pages: Mapping[str, str]) -> None:
    for name, html in pages.items():
        (site / name).mkdir(exist_ok=True)
        (site / name / "index.html").write_text(html, encoding="utf-8")
    (site / "service-worker.js").rename(site / "lite-service-worker.js")
    code = Path(__file__).with_name("service-worker.js").read_text(encoding="utf-8")
    addresses = json.dumps([f"{name}/" for name in pages])
    (site / "service-worker.js").write_text(code.replace('["PAGES"]', addresses), encoding="utf-8")
    shutil.copyfile(Path(__file__).with_name("worker.js"), site / "worker.js")
    (site / ".nojekyll").touch()  # or GitHub Pages leaves out the names that start with _


def _move_in(site: Path, folder: Path) -> None:
    names, record = sorted(path.name for path in site.iterdir()), folder / _RECORD
    earlier = record.read_text(errors="replace").splitlines() if record.exists() else []
    if taken := [name for name in names if name not in earlier and (folder / name).exists()]:
        raise InputError(f"{folder} has its own {taken[0]}, which would be lost.", "Name a new folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path in [path for path in folder.iterdir() if path.name in earlier]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    record.write_text("\n".join(names))
    for name in names:
        shutil.move(site / name, folder / name)
