"""Having JupyterLab trust the notebooks that come with the workbench.

A notebook stays untrusted until every cell has been run. Until then, a widget in it comes back from a save
and a reload as its still picture.
"""

import re
from contextlib import suppress
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.sign import NotebookNotary

from workbench.storage import bundled

_PLAIN_KINDS = {"text/plain", "image/png", "text/html"}
_PLAIN_TAGS = "b|br|caption|code|div|em|i|img|li|ol|p|pre|small|span|strong|style|table|tbody|t[dhr]|thead|ul"
_PLAIN_ATTRIBUTES = "alt|border|class|colspan|halign|height|rowspan|scoped|src|style|title|valign|width"
_PLAIN_TAG = re.compile(rf'</?(?:{_PLAIN_TAGS})(?: (?:{_PLAIN_ATTRIBUTES})(?:="[^"<>]*")?)*/?>')
_ANY_TAG = re.compile(r"<\S")


def trust_shipped_notebooks(folder: Path) -> None:
    """Trust each notebook in `folder` that is just as it was shipped."""
    with suppress(OSError):  # with nowhere to keep the signatures, the notebooks still open
        notary = NotebookNotary()
        for shipped in bundled("notebooks").glob("*.ipynb"):
            with suppress(OSError, ValueError, nbformat.ValidationError):
                if (folder / shipped.name).read_bytes() == shipped.read_bytes():
                    notebook = nbformat.read(shipped, as_version=4)
                    if has_plain_outputs(notebook):
                        notary.sign(notebook)


def has_plain_outputs(notebook: NotebookNode) -> bool:
    """Whether trust would let nothing run. In a checkout, anyone's notebook may lie among ours."""
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    return all(
        data.keys() <= _PLAIN_KINDS and not _ANY_TAG.search(_PLAIN_TAG.sub("tag", data.get("text/html", "")))
        for data in shown
    )
