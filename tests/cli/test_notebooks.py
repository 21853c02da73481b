import json
import shutil

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from workbench import InputError
from workbench.cli import notebooks
from workbench.core.storage import bundled


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A stand-in for the notebooks inside an installed package."""
    (tmp_path / "package" / "notebooks").mkdir(parents=True)
    for name in ("a.ipynb", "b.ipynb"):
        (tmp_path / "package" / "notebooks" / name).write_text("first")
    monkeypatch.setattr(notebooks, "bundled", (tmp_path / "package").joinpath)
    return tmp_path / "package" / "notebooks"


def contents(folder):
    return {path.name: path.read_text() for path in folder.glob("*.ipynb")}


def test_an_upgrade_renews_untouched_notebooks_and_keeps_edited_ones(shipped, tmp_path):
    mine = tmp_path / "mine"
    assert notebooks.copy_notebooks(mine) == []
    (mine / "a.ipynb").write_text("edited")
    assert notebooks.copy_notebooks(mine) == []

    for name in ("a.ipynb", "b.ipynb", "c.ipynb"):
        (shipped / name).write_text("second")

    assert notebooks.copy_notebooks(mine) == ["a.ipynb"]
    assert contents(mine) == {"a.ipynb": "edited", "b.ipynb": "second", "c.ipynb": "second"}


def test_a_renamed_notebook_goes_unless_it_was_edited(shipped, tmp_path):
    mine = tmp_path / "mine"
    notebooks.copy_notebooks(mine)
    (mine / "a.ipynb").write_text("edited")
    (mine / "own.ipynb").write_text("first")
    (shipped / "a.ipynb").unlink()
    (shipped / "b.ipynb").rename(shipped / "merged.ipynb")

    assert notebooks.copy_notebooks(mine) == []
    assert contents(mine) == {"a.ipynb": "edited", "own.ipynb": "first", "merged.ipynb": "first"}


def test_a_notebook_that_was_there_first_is_kept(shipped, tmp_path):
    (tmp_path / "a.ipynb").write_text("mine")
    notebooks.copy_notebooks(tmp_path)
    assert contents(tmp_path) == {"a.ipynb": "mine", "b.ipynb": "first"}


def test_an_installed_package_uses_the_users_folder_and_a_checkout_its_own(shipped, home):
    assert notebooks.notebooks_folder() == home / "notebooks"
    (shipped.parent / "pyproject.toml").touch()
    assert notebooks.notebooks_folder() == shipped
    assert notebooks.copy_notebooks(shipped) == []
    assert len(list(shipped.iterdir())) == 2


def test_a_file_is_no_folder(shipped):
    with pytest.raises(InputError, match="is a file"):
        notebooks.copy_notebooks(shipped / "a.ipynb")


def test_the_digests_are_those_of_the_notebooks():
    digests = {
        path.name: notebooks.digest(path.read_text(encoding="utf-8"))
        for path in bundled("notebooks").glob("*.ipynb")
    }
    assert json.loads(notebooks.DIGESTS.read_bytes()) == digests, "Run docs/refresh_notebooks.py --digests."


@pytest.mark.parametrize("folder", ["checkout", "mine"])
def test_only_a_notebook_as_it_was_shipped_is_trusted(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    checkout, folder = tmp_path / "checkout", tmp_path / folder
    checkout.mkdir()
    for name in ("damaged", "deleted", "edited", "same", "windows"):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1 + 1", id=name)])
        nbformat.write(notebook, checkout / name)
    digests = {path.name: notebooks.digest(path.read_text()) for path in sorted(checkout.iterdir())}
    monkeypatch.setattr(notebooks, "DIGESTS", checkout / ".digests.json")
    notebooks.DIGESTS.write_text(json.dumps(digests))
    if folder != checkout:
        shutil.copytree(checkout, folder)
    (folder / "damaged").write_bytes(b"\xff")
    (folder / "deleted").unlink()
    (folder / "edited").write_text((folder / "edited").read_text().replace("1 + 1", "1 + 2"))
    (folder / "added").write_text((folder / "same").read_text().replace("1 + 1", "3"))
    (folder / "windows").write_text((folder / "windows").read_text(), newline="\r\n")

    notebooks.trust_shipped_notebooks(folder)

    notary, names = NotebookNotary(), ("added", "edited", "same", "windows")
    trusted = [name for name in names if notary.check_signature(nbformat.read(folder / name, as_version=4))]
    notary.store.close()
    assert trusted == ["same", "windows"]
