"""The rules of docs/architecture.md that import-linter can't state."""

import ast
import re
from collections import defaultdict
from importlib.util import find_spec
from pathlib import Path

import grimp
import networkx as nx
import pytest

import workbench
from workbench import games

PACKAGE = Path(workbench.__file__).parent
TOOLS = ("autoplay", "cli", "dictionary", "phone", "practice", "viewer", "vision")
DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)


def package_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def code_of(path):
    """A file without its comments and docstrings, whose examples may name a game."""
    text = path.read_text(encoding="utf-8")
    if path.suffix != ".py":
        return re.sub(r"/\*.*?\*/|//[^\n]*", "", text, flags=re.DOTALL)
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node):
            node.body[0] = ast.Pass()
    return ast.unparse(tree)


def is_private(name):
    namedtuples_own = ("_asdict", "_fields", "_make", "_replace")
    return name.startswith("_") and not name.endswith("_") and name not in namedtuples_own


def test_each_game_has_the_parts_that_it_lists():
    parts = [f"workbench.{game.name}.{part}" for game in games.GAMES for part in game.parts]
    assert [part for part in parts if not find_spec(part)] == []


@pytest.mark.slow
def test_the_tools_and_the_grid_engine_name_no_game():
    names = re.compile(
        "|".join(game.title.replace(" ", " ?") for game in games.GAMES if game.name != "grid"), re.I
    )
    files = [
        path
        for tool in (*TOOLS, "grid")
        for path in (PACKAGE / tool).rglob("*")
        if path.suffix in (".py", ".js", ".css")
    ]
    assert [str(path.relative_to(PACKAGE)) for path in files if names.search(code_of(path))] == []


@pytest.mark.slow
def test_no_import_circle_leaves_a_package():
    found = grimp.build_graph("workbench", cache_dir=None)
    imports = nx.DiGraph((a, b) for a in found.modules for b in found.find_modules_directly_imported_by(a))
    circles = nx.strongly_connected_components(imports)
    assert [circle for circle in circles if len({tuple(name.split(".")[:2]) for name in circle}) > 1] == []


@pytest.mark.slow
def test_no_package_uses_the_underscored_names_of_another():
    defined, used = defaultdict(set), []
    for path in PACKAGE.rglob("*.py"):
        package = package_of(path)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                    defined[package].add(name)
                case ast.Attribute(ast.Name("self" | "cls"), name, context):
                    if isinstance(context, ast.Store):
                        defined[package].add(name)
                case ast.Attribute(ast.Call(ast.Name("super"))):
                    pass
                case ast.Attribute(_, name):
                    used.append((path, name))
                case ast.ImportFrom(_, names):
                    used += [(path, alias.name) for alias in names]
    ours = set().union(*defined.values())
    foreign = {
        f"{path.relative_to(PACKAGE)}: {name}"
        for path, name in used
        if is_private(name) and name in ours - defined[package_of(path)]
    }
    assert foreign == set()
