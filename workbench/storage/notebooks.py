"""The user's copy of the notebooks."""

import hashlib
from pathlib import Path

from workbench.errors import InputError
from workbench.storage.document import Document
from workbench.storage.files import write_atomically
from workbench.storage.folders import bundled, user_folder

START = "00-start.ipynb"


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
    shipped = {path.name: _digest(path) for path in sorted(bundled("notebooks").glob("*.ipynb"))}

    def renew(copied: dict[str, str]) -> dict[str, str]:
        for name, newest in shipped.items():
            if not (folder / name).exists() or _digest(folder / name) in (copied.get(name), newest):
                write_atomically(folder / name, bundled("notebooks", name).read_bytes())
                copied[name] = newest
        for name in copied.keys() - shipped.keys():
            retired = folder / Path(name).name
            if retired.suffix == ".ipynb" and retired.is_file() and _digest(retired) == copied[name]:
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


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
