import json
import shutil

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from workbench.cli import notebooks as trust
from workbench.core.storage import bundled

SHIPPED = sorted(bundled("notebooks").glob("*.ipynb"))


def test_the_digests_are_those_of_the_notebooks():
    digests = {path.name: trust.digest(path.read_text(encoding="utf-8")) for path in SHIPPED}
    assert json.loads(trust.DIGESTS.read_bytes()) == digests, "Run docs/refresh_notebooks.py --digests."


@pytest.mark.parametrize("folder", ["checkout", "mine"])
def test_only_a_notebook_as_it_was_shipped_is_trusted(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    checkout, folder = tmp_path / "checkout", tmp_path / folder
    checkout.mkdir()
    for name in ("damaged", "deleted", "edited", "same", "windows"):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1 + 1", id=name)])
        nbformat.write(notebook, checkout / name)
    digests = {path.name: trust.digest(path.read_text()) for path in sorted(checkout.iterdir())}
    monkeypatch.setattr(trust, "DIGESTS", checkout / ".digests.json")
    trust.DIGESTS.write_text(json.dumps(digests))
    if folder != checkout:
        shutil.copytree(checkout, folder)
    (folder / "damaged").write_bytes(b"\xff")
    (folder / "deleted").unlink()
    (folder / "edited").write_text((folder / "edited").read_text().replace("1 + 1", "1 + 2"))
    (folder / "added").write_text((folder / "same").read_text().replace("1 + 1", "3"))
    (folder / "windows").write_text((folder / "windows").read_text(), newline="\r\n")

    trust.trust_shipped_notebooks(folder)

    notary, names = NotebookNotary(), ("added", "edited", "same", "windows")
    trusted = [name for name in names if notary.check_signature(nbformat.read(folder / name, as_version=4))]
    notary.store.close()
    assert trusted == ["same", "windows"]
