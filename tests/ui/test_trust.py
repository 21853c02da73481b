import nbformat
import pytest
from nbformat.sign import NotebookNotary

from workbench.ui import trust


def test_only_a_notebook_as_it_was_shipped_is_trusted(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.setattr(trust, "bundled", lambda name: tmp_path / name)
    for folder, second in (("notebooks", "2"), ("mine", "2 + 2")):
        (tmp_path / folder).mkdir()
        for name, source in (("same", "1"), ("edited", second)):
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source, id=name)])
            nbformat.write(notebook, tmp_path / folder / f"{name}.ipynb")

    trust.trust_shipped_notebooks(tmp_path / "mine")

    mine = {path.stem: nbformat.read(path, as_version=4) for path in (tmp_path / "mine").iterdir()}
    assert [name for name, notebook in mine.items() if NotebookNotary().check_signature(notebook)] == ["same"]


@pytest.mark.parametrize(
    ("data", "is_plain"),
    [
        ({"text/html": '<table><tr><td>1 < 2, one = 1<img src="data:image/png;base64,AA/onA=">'}, True),
        ({"text/html": "<SCRIPT>1</SCRIPT>"}, False),
        ({"text/html": "<img src=x\nonerror =1>"}, False),
        ({"text/html": "<b title='>'onclick=1>"}, False),
        ({"text/html": "<svg></svg>"}, False),
        ({"application/javascript": "1"}, False),
    ],
)
def test_outputs_that_could_run_are_never_trusted(data, is_plain):
    cell = nbformat.v4.new_code_cell(outputs=[nbformat.v4.new_output("display_data", data)])
    assert trust.has_plain_outputs(nbformat.v4.new_notebook(cells=[cell])) is is_plain
