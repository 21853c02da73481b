"""The user's copy of the notebooks, and having JupyterLab trust those that are as shipped."""

import hashlib
import json
from contextlib import closing, suppress
from pathlib import Path

from workbench.core.document import Document
from workbench.core.errors import InputError
from workbench.core.storage import bundled, user_folder, write_atomically

START = "00-start.ipynb"
DIGESTS = bundled("notebooks", ".digests.json")


def notebooks_folder() -> Path:
    """A checkout's own notebooks; those inside an installed package are not the user's to edit."""
    shipped = bundled("notebooks")
    return shipped if (shipped.parent / "pyproject.toml").exists() else user_folder() / "notebooks"


def copy_notebooks(folder: Path) -> list[str]:
    """Copy missing notebooks, and renew untouched ones or remove them if they no longer ship.

    An edited notebook is left alone. Gives the edited ones that have a newer version.
    """
    if folder.is_file():
        raise InputError(f"{folder} is a file.", "Name a folder for the notebooks.")
    if folder.resolve() == bundled("notebooks").resolve():
        return []
    shipped = {path.name: _file_digest(path) for path in sorted(bundled("notebooks").glob("*.ipynb"))}

    def renew(copied: dict[str, str]) -> dict[str, str]:
        for name, newest in shipped.items():
            if not (folder / name).exists() or _file_digest(folder / name) in (copied.get(name), newest):
                write_atomically(folder / name, bundled("notebooks", name).read_bytes())
                copied[name] = newest
        for name in copied.keys() - shipped.keys():
            retired = folder / Path(name).name
            if retired.suffix == ".ipynb" and retired.is_file() and _file_digest(retired) == copied[name]:
                retired.unlink()
        return {name: digest for name, digest in copied.items() if name in shipped}

    record: Document[dict[str, str]] = Document(
        folder.absolute() / ".shipped.json",
        empty=dict,
        parse=lambda fields: dict(fields["sha256"]),
        dump=lambda copied: {"sha256": copied},
    )
    copied = record.update(renew)
    return [name for name, newest in shipped.items() if copied.get(name) != newest]


def _file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def digest(text: str) -> str:
    """Of a notebook's text, since git may change its line endings."""
    return hashlib.sha256(text.encode()).hexdigest()


def trust_shipped_notebooks(folder: Path) -> None:
    """Trust each notebook in `folder` that is just as it was shipped."""
    import sqlite3

    import nbformat
    from nbformat.sign import NotebookNotary

    with suppress(OSError, ValueError, sqlite3.Error):  # unsigned, the notebooks still open
        notary = NotebookNotary()
        with closing(notary.store):
            for name, shipped in json.loads(DIGESTS.read_bytes()).items():
                with suppress(OSError, ValueError):
                    text = (folder / name).read_text(encoding="utf-8")
                    if digest(text) == shipped:
                        notary.sign(nbformat.reads(text, as_version=4))
