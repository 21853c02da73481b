"""Having JupyterLab trust the notebooks that come with the workbench.

A notebook stays untrusted until every cell has been run. Until then, a widget in it comes back from a save
and a reload as its still picture.

In a checkout, the user edits the shipped files themselves, and may put anyone's notebook beside them.
So what counts as shipped is a list of digests, which docs/refresh_notebooks.py keeps.
"""

import hashlib
import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from workbench.storage import bundled

DIGESTS = bundled("notebooks", ".digests.json")


def digest(text: str) -> str:
    """Of a notebook's text, since git may change its line endings."""
    return hashlib.sha256(text.encode()).hexdigest()


def trust_shipped_notebooks(folder: Path) -> None:
    """Trust each notebook in `folder` that is just as it was shipped."""
    with suppress(OSError, ValueError, sqlite3.Error):  # unsigned, the notebooks still open
        notary = NotebookNotary()
        with closing(notary.store):
            for name, shipped in json.loads(DIGESTS.read_bytes()).items():
                with suppress(OSError, ValueError):
                    text = (folder / name).read_text(encoding="utf-8")
                    if digest(text) == shipped:
                        notary.sign(nbformat.reads(text, as_version=4))
