"""A student's notebook as statements to run, less those that only show something or try their function.

Those are slow, and may fail or never end.
"""

import __future__

import ast
import dis
import json
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from workbench.core.errors import InputError
from workbench.core.storage import read_text

_FOR_IPYTHON = re.compile(r"(?m)^([ \t]*)(?:%time +(.*)|[%!?].*|[\w.]+\?+)$")
_NOT_PYTHON = re.compile(r"%%(?!time|capture)")


class Statement(NamedTuple):
    """One at the top level, with the global names that it binds and uses at any depth."""

    tree: ast.stmt
    code: CodeType
    binds: set[str]
    uses: set[str]

    @property
    def place(self) -> str:
        return f"line {self.tree.lineno} of {self.code.co_filename}"

    @property
    def is_blank(self) -> bool:
        """Whether it is such as `answer = ...`, which an exercise starts with."""
        return isinstance(self.tree, ast.Assign) and ast.unparse(self.tree.value) == "..."

    @property
    def may_set_up(self) -> bool:
        """Whether it may change what is already there, as a loop or `table[key] = value` may."""
        is_plain = isinstance(self.tree, ast.Expr | ast.Assert | ast.FunctionDef)
        return not (is_plain or (isinstance(self.tree, ast.Assign) and self.binds))

    @property
    def first_name(self) -> str:
        """What an expression or an assigned value starts with, as `wb` does in `x = wb.solve(...)`."""
        value = self.tree.value if isinstance(self.tree, ast.Expr | ast.Assign) else None
        return (re.findall(r"\w+", ast.unparse(value)) or [""])[0] if value else ""


def is_notebook(file: Path) -> bool:
    """Colab saves one with no suffix, and a browser may add `.json` or `.txt`."""
    if re.search(r"(?i)\.ipynb(\.\w+)?$", file.name):
        return True
    with suppress(InputError):
        return not re.fullmatch(r"\.\w+", file.suffix) and '"nbformat"' in read_text(file)
    return False


def code_cells(file: Path) -> dict[str, str]:
    """Each cell's code, under a name such as "cell 3"."""
    try:
        return {
            f"cell {number}": textwrap.dedent("".join(cell["source"]))
            for number, cell in enumerate(json.loads(read_text(file))["cells"], 1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{file.name} is not a sound notebook.", "Save it again.") from None


def statements_of(code: str, name: str) -> list[Statement]:
    """Without IPython's own commands. Raises SyntaxError."""
    try:
        cell = ast.parse("" if _NOT_PYTHON.match(code) else code, name)
    except SyntaxError:
        cell = ast.parse(_FOR_IPYTHON.sub(lambda line: line[1] + (line[2] or "pass"), code), name)
    statements = []
    for tree in cell.body:
        compiled = compile(ast.Module([tree], []), name, "exec", __future__.annotations.compiler_flag)
        statements.append(
            Statement(tree, compiled, set(_names(compiled, "STORE")), set(_names(compiled, "LOAD")))
        )
    return statements


def to_run(statements: list[Statement], function: str, sparing: bool) -> list[Statement]:
    """Trials of the function and calls of the workbench are left out, unless the rest use their values.

    A trial that may also set something up is left out only if `sparing`.
    """
    answered = {name for each in statements if not each.is_blank for name in each.binds}
    statements = [each for each in statements if not (each.is_blank and each.binds <= answered)]
    ours, trying, optional = set[str](), {function}, []
    for each in statements:
        if isinstance(each.tree, ast.Import | ast.ImportFrom):
            ours |= each.binds if "workbench" in ast.unparse(each.tree) else set()
        elif each.uses & trying and function not in each.binds and (sparing or not each.may_set_up):
            trying |= set() if each.may_set_up else each.binds
            optional.append(each)
        elif each.first_name in ours:
            ours |= each.binds
            optional.append(each)
        elif each.is_blank or isinstance(each.tree, ast.FunctionDef):
            optional += [each] * (function in answered or each.is_blank)
        else:
            ours -= each.binds
    while True:
        kept = [each for each in statements if each not in optional]
        used = {function}.union(*(each.uses for each in kept))
        wanted = [each for each in optional if each.binds & used]
        if not wanted:
            return kept
        optional = [each for each in optional if each not in wanted]


def _names(code: CodeType, action: str) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname in (f"{action}_NAME", f"{action}_GLOBAL"):
            yield instruction.argval
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner, action)
