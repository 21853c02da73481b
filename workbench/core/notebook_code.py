"""The part of a student's notebook that one function needs.

A notebook is full of pictures, self-checks and trials, which are slow and may fail or never end. So its
statements are run only if they define or change something that the function reaches.
"""

import __future__

import ast
import builtins
import dis
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from workbench.core.errors import InputError
from workbench.core.storage import read_text

_MAGIC = re.compile(r"(?m)^([ \t]*)(?:%%?|!)[a-z].*")
_DEFINITION = ast.FunctionDef | ast.ClassDef
_IMPORT = ast.Import | ast.ImportFrom


class Statement(NamedTuple):
    """One at the top level, with the global names that it binds and uses at any depth."""

    tree: ast.stmt
    code: CodeType
    binds: set[str]
    uses: set[str]

    @property
    def is_blank(self) -> bool:
        """Whether it is such as `answer = ...`, which an exercise starts with."""
        return isinstance(self.tree, ast.Assign) and ast.unparse(self.tree.value) == "..."


def is_notebook(file: Path) -> bool:
    """Colab saves one with no suffix, and a browser may add `.json` or `.txt`."""
    if re.search(r"(?i)\.ipynb(\.\w+)?$", file.name):
        return True
    with suppress(InputError):
        return not re.fullmatch(r"\.\w+", file.suffix) and '"nbformat"' in read_text(file)
    return False


def code_cells(file: Path) -> dict[str, str]:
    """Each cell's code, under a name such as "cell 3", with `pass` for IPython's own commands."""
    try:
        return {
            f"cell {number}": _MAGIC.sub(r"\1pass", "".join(cell["source"]))
            for number, cell in enumerate(json.loads(read_text(file))["cells"], 1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{file.name} is not a sound notebook.", "Save it again.") from None


def statements_of(code: str, name: str) -> list[Statement]:
    """Raises SyntaxError."""
    statements = []
    for tree in ast.parse(code, name).body:
        compiled = compile(ast.Module([tree], []), name, "exec", __future__.annotations.compiler_flag)
        statements.append(
            Statement(tree, compiled, set(_names(compiled, "STORE")), set(_names(compiled, "LOAD")))
        )
    return statements


def needed_for(function: str, statements: list[Statement]) -> list[Statement]:
    """The statements to run, in order. With no function of this name, those that any function needs."""
    answered = {name for each in statements if not each.is_blank for name in each.binds}
    statements = [each for each in statements if not (each.is_blank and each.binds <= answered)]
    defined = {each.tree.name: each for each in statements if isinstance(each.tree, _DEFINITION)}
    imports = [each for each in statements if isinstance(each.tree, _IMPORT)]
    ours = {name for each in imports if "workbench" in ast.unparse(each.tree) for name in each.binds}
    needed = {"sys", *([function] if any(function in each.binds for each in statements) else defined)}

    def is_needed(statement: Statement) -> bool:
        if statement.binds & needed or (statement in imports and not statement.binds):
            return True
        tree = statement.tree
        names_a_value = isinstance(tree, ast.Assign) and isinstance(tree.targets[0], ast.Name)
        is_our_call = isinstance(tree, ast.Expr) and re.split(r"\W", ast.unparse(tree))[0] in ours
        if isinstance(tree, _DEFINITION) or names_a_value or is_our_call or function in statement.uses:
            return False
        # It may fill a trie or a list, itself or through a function.
        called = (defined[name] for name in statement.uses & defined.keys())
        touched = statement.uses.union(*(each.uses | each.binds for each in called))
        return bool(touched & needed - defined.keys() - ours - set(dir(builtins)))

    while True:
        kept = list(filter(is_needed, statements))
        if (more := needed.union(*(each.uses for each in kept))) == needed:
            return kept
        needed = more


def _names(code: CodeType, action: str) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname in (f"{action}_NAME", f"{action}_GLOBAL"):
            yield instruction.argval
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner, action)
