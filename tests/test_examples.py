"""The examples in the README and in docstrings give what they say."""

import doctest
import re
import shlex
import shutil
from importlib import import_module
from pathlib import Path

import pytest

import workbench as wb

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")
WITH_EXAMPLES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "workbench").rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(wb.sample_picture("wordhunt"), "screenshot.png")


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_a_modules_examples(name):
    results = doctest.testmod(import_module(name), extraglobs={"wb": wb}, optionflags=FLAGS)
    assert results.attempted
    assert not results.failed


def test_the_readmes_python():
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", README, re.DOTALL))
    results = doctest.DocTestRunner(optionflags=FLAGS).run(
        doctest.DocTestParser().get_doctest(source, {}, "README", "README.md", 0)
    )
    assert results.attempted
    assert not results.failed


def test_the_readmes_commands(cli):
    commands = re.findall(r"^uv run workbench (?!lab|phone)(.*)", README, re.MULTILINE)
    assert {command: cli(*shlex.split(command, comments=True)).code for command in commands} == dict.fromkeys(
        commands, 0
    )
    assert commands
