from contextlib import closing

import nbformat
import pytest

from tests import needs
from tests.site.hosting import PHONE, Host, closed_browser, visitor
from workbench import SetupError
from workbench.cli import main
from workbench.site import downloads

OWN_FILES = {
    "--words": ("week 3.txt", "cat\ncats\nscat\n"),
    "--secrets": ("food.csv", "secret,hint\nice cream,It <b>melts</b>\n"),
    "--rules": ("ours.toml", 'title = "Class rules"\npoints = { 3 = 7, 4 = 11 }\n'),
    "--add": (
        "mine & yours.ipynb",
        nbformat.writes(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell()])),
    ),
}


@pytest.fixture(scope="session")
def downloaded():
    try:
        downloads.pyodide_archive()
    except SetupError as error:
        needs.lacking(str(error))


@pytest.fixture(scope="session")
def site(downloaded, tmp_path_factory):
    """The folder of a site, with a teacher's own files."""
    folder, options = tmp_path_factory.mktemp("teacher"), []
    for option, (name, text) in OWN_FILES.items():
        (folder / name).write_text(text)
        options += [option, str(folder / name)]
    assert main(["site", str(folder / "www" / "class"), *options]) == 0
    return folder / "www" / "class"


@pytest.fixture(scope="session")
def _closed_browser(browser):
    with closed_browser(browser) as closed:
        yield closed


@pytest.fixture
def host(site):
    with closing(Host(site)) as host:
        yield host


@pytest.fixture
def player(_closed_browser, host):
    """Someone with a phone, on a first visit."""
    with visitor(_closed_browser, host, **PHONE) as player:
        yield player
        assert not player.script_errors


@pytest.fixture
def student(_closed_browser, host):
    with visitor(_closed_browser, host, viewport={"width": 1280, "height": 1000}) as student:
        yield student
