"""The examples in the README, the docs and the docstrings work, and give what they say.

A page's code blocks run in order, in a folder that holds only a clone's sample pictures. A block that
follows "Save this as `NAME`:" is saved there, as its reader would save it.
"""

import doctest
import re
import shlex
import shutil
from importlib import import_module
from pathlib import Path

import ipywidgets
import pytest

import workbench as wb
from workbench.cli import root_command

ROOT = Path(__file__).parent.parent
PAGES = [
    path.relative_to(ROOT).as_posix() for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
]
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "workbench").rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
BLOCK = re.compile(
    r"(?:Save this as\s`(?P<file>[^`]+)`:\s+)?^```(?P<kind>\w+)\n(?P<code>.*?)^```", re.M | re.S
)
COMMAND = re.compile(r"(?:^|`)(?:uv run (?:--\S+ \S+ )*)?workbench ([^`\n]+)", re.M)
# These need a browser, a phone, the internet, the screen, a trained reader or the user's own pictures.
ONLY_PARSED = re.compile(r"^(lab|site|phone|doctor|demo|watch|\w+ autoplay)\b|\.onnx|~/")


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISPLAY", raising=False)
    yield
    ipywidgets.Widget.close_all()


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("name", MODULES)
def test_a_modules_examples(name):
    results = doctest.testmod(import_module(name), extraglobs={"wb": wb}, optionflags=FLAGS)
    assert results.attempted
    assert not results.failed


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(read(page))])
def test_a_pages_examples(page, cli):
    shutil.copytree(ROOT / "data/samples", "data/samples")
    names = {} if page == "README.md" else {"wb": wb}
    text = read(page)
    for block in BLOCK.finditer(text):
        code, line = block["code"], text.count("\n", 0, block.start("code"))
        if block["file"]:
            Path(block["file"]).parent.mkdir(exist_ok=True)
            Path(block["file"]).write_text(code, encoding="utf-8")
        elif block["kind"] == "python":
            exec(compile("\n" * line + code, ROOT / page, "exec"), names)
        elif block["kind"] == "pycon":
            session = doctest.DocTestParser().get_doctest(code, names, page, page, line)
            results = doctest.DocTestRunner(optionflags=FLAGS).run(session, clear_globs=False)
            assert results.attempted
            assert not results.failed
            names = session.globs
        elif block["kind"] == "sh":
            for command in COMMAND.findall(code):
                if not ONLY_PARSED.search(command):
                    outcome = cli(*shlex.split(command, comments=True))
                    assert outcome.code == 0, f"{command}: {outcome.err}"
                    assert outcome.out, command
        else:
            assert block["kind"] in ("text", "toml", "ipython"), "This kind of block would never be run."


@pytest.mark.parametrize("page", [page for page in PAGES if COMMAND.search(read(page))])
def test_a_pages_commands_parse(page):
    """This covers the commands in sentences, and those that can't run here."""
    root = root_command()
    for typed in COMMAND.findall(read(page)):
        command, arguments = root, shlex.split(typed, comments=True)
        while arguments and arguments[0] in getattr(command, "commands", ()):
            command = command.commands[arguments.pop(0)]
        if arguments not in (["--help"], ["--version"]):
            assert not hasattr(command, "commands"), f"There is no command: workbench {typed}"
            command.make_context(typed, arguments)


@pytest.mark.parametrize("page", ["README.md", "data/README.md", "models/README.md"])
def test_links_outside_the_site_lead_to_files(page):
    """`mkdocs build --strict` checks the pages in docs/."""
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", read(page))
    assert [target for target in targets if not (ROOT / page).parent.joinpath(target).exists()] == []
