"""The process in which a student's file runs. It answers the calls of an `Entry`."""

import ast
import builtins
import inspect
import linecache
import math
import os
import re
import reprlib
import signal
import sys
from collections.abc import Callable, Iterator, KeysView, ValuesView
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from workbench.core.channel import Channel
from workbench.core.errors import InputError
from workbench.core.students import FaultError, Show, attempt
from workbench.core.submissions import CodeCell, code_cells

_MAGIC = re.compile(r"(?m)^([ \t]*)(?:%%?|!)[a-z].*")
_DEFINITIONS = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef


def serve() -> None:
    channel = Channel(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # which is never held back in a buffer
    builtins.input = _refuse_input
    channel.send(os.getpid())
    function, answer = None, object()
    for packet in channel.packets():
        arguments, seconds = channel.unpack(packet)
        for show in (argument for argument in arguments if isinstance(argument, Show)):
            show.keep = lambda step: channel.send(("shown", step))
        _die_in(seconds)
        try:
            if function is None:  # the first message says what to load
                function, answer = attempt(_load, *arguments)
            else:
                answer = attempt(_call, function, *arguments)
            _send_answer(channel, answer)
        except FaultError as error:
            channel.send(("failed", error))
        _die_in(0)
    os._exit(0)  # whatever threads the student has started


def _die_in(seconds: float) -> None:
    """If whoever waits for us is killed, an endless loop must still end. 0 calls it off."""
    if hasattr(signal, "alarm"):
        signal.alarm(math.ceil(min(seconds, 10**6)))


def _refuse_input(*_: object) -> NoReturn:
    raise InputError("Nobody is there to type.", 'Put this under `if __name__ == "__main__":`.')


def _load(file: Path, function: str, arguments: int) -> tuple[Callable[..., Any], list[str]]:
    """The function of a script, or of a notebook, whose failing cells are passed over and told."""
    module = sys.modules["entry"] = ModuleType("entry")  # where dataclasses look for it
    sys.argv, failures = [file.name], []
    sys.path.append(str(file.parent))
    vars(module).update(__file__=str(file), display=print)
    for cell in code_cells(file):
        try:
            attempt(_run_cell, cell, f"cell {cell.number}" if cell.number else file.name, vars(module))
        except FaultError as error:
            if not cell.number:
                raise
            failures.append(f"Cell {cell.number} was left unfinished. {error}")
    try:
        return _function(module, function, arguments), failures
    except FaultError as error:
        raise FaultError(error, " ".join(failures[:3])) from None


def _run_cell(cell: CodeCell, name: str, names: dict[str, Any]) -> None:
    linecache.cache[name] = len(cell.code), None, cell.code.splitlines(keepends=True), name
    tree = ast.parse(_MAGIC.sub(r"\1pass", cell.code) if cell.number else cell.code, name)
    if "demo" in cell.tags:  # what it shows would take a class of a hundred minutes to run
        tree.body = [statement for statement in tree.body if isinstance(statement, _DEFINITIONS)]
    exec(compile(tree, name, "exec"), names)


def _function(module: ModuleType, name: str, arguments: int) -> Callable[..., Any]:
    """The function of this name, or else the file's only one that takes so many arguments."""
    for named in map(vars(module).get, (name, f"my_{name}")):
        if named is ...:
            raise FaultError(f"It still has `...` in place of `{name}`.")
        if callable(named) and not (inspect.isfunction(named) and named.__module__.startswith("workbench.")):
            return named
    own = {f for f in vars(module).values() if inspect.isfunction(f) and f.__module__ == module.__name__}
    public = [function for function in own if not function.__name__.startswith("_")]
    fitting = [function for function in public if function.__code__.co_argcount == arguments] or public
    if len(fitting) != 1:
        raise FaultError(f"It defines {len(public)} functions, and none is called `{name}`.")
    return fitting[0]


def _call(function: Callable[..., Any], *arguments: object) -> object:
    """The answer in a form that can be sent, as a generator or a defaultdict can't."""
    answer = function(*arguments)
    if isinstance(answer, Iterator | KeysView | ValuesView):
        return list(answer)
    return dict(answer) if isinstance(answer, dict) else answer


def _send_answer(channel: Channel, answer: object) -> None:
    try:
        channel.send(("returned", answer))
    except Exception:  # pickling passes on whatever an object raises
        raise FaultError(f"It returned {reprlib.repr(answer)}, which is no answer.") from None


if __name__ == "__main__":
    serve()
