"""The process in which a student's file runs. It answers the calls of an `Entry`."""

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

from workbench.core.channel import END_OF_PRINTS, Channel
from workbench.core.errors import InputError
from workbench.core.notebook_code import code_cells, is_notebook, statements_of, to_run
from workbench.core.storage import read_text
from workbench.core.students import FaultError, Show, attempt

_GUARD = 'Put what only tries the function under `if __name__ == "__main__":`.'


def serve() -> None:
    channel = Channel(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    prints = os.dup(2)  # which the student can't close by mistake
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
        os.write(prints, END_OF_PRINTS)
        _die_in(0)
    os._exit(0)  # whatever threads the student has started


def _die_in(seconds: float) -> None:
    """If whoever waits for us is killed, an endless loop must still end. 0 calls it off."""
    if hasattr(signal, "alarm"):
        signal.alarm(math.ceil(min(seconds, 10**6)))


def _refuse_input(*_: object) -> NoReturn:
    raise InputError("Nobody is there to type.")


def _load(
    file: Path, function: str, arguments: int, skipped: list[str], show: Show
) -> tuple[Callable[..., Any], list[str]]:
    """The function, and a sentence for each part of a notebook that failed and was passed over."""
    module = sys.modules["entry"] = ModuleType("entry")  # where dataclasses look for it
    sys.argv = [file.name]
    sys.path.append(str(file.parent))
    vars(module).update(__file__=str(file), display=print)
    failures = []
    if is_notebook(file):
        failures = _run_notebook(file, function, vars(module), skipped, show)
    else:
        code = attempt(compile, _remembered(file.name, read_text(file)), file.name, "exec")
        try:
            attempt(exec, code, vars(module))
        except FaultError as error:
            raise FaultError(error, _GUARD * callable(vars(module).get(function))) from None
    if failures and function not in vars(module):  # any other function is then likely to be the lesson's
        raise FaultError(" ".join(failures[:3]))
    return _function(module, function, arguments), failures


def _run_notebook(
    file: Path, function: str, names: dict[str, Any], skipped: list[str], show: Show
) -> list[str]:
    statements, failures, names["__name__"] = [], [], "__main__"
    cells = code_cells(file)
    drafts = [name for name, code in cells.items() if re.search(rf"(?m)^def +{function}\b", code)]
    for name, code in cells.items():
        try:
            statements += attempt(statements_of, _remembered(name, code), name)
            attempt(_import_if_written, code, name, "\n".join(cells.values()))
        except FaultError as error:
            if name in drafts[-1:]:  # or an earlier draft would be graded
                raise
            failures.append(str(error))
    for statement in to_run(statements, function, sparing=bool(skipped)):
        if statement.is_blank:
            failures.append(f"It still has `...` in place of `{min(statement.binds, default='a value')}`.")
        elif statement.place not in skipped:
            show(statement.place)
            try:
                attempt(exec, statement.code, names)
            except FaultError as error:
                failures.append(str(error))
    return failures


def _import_if_written(code: str, name: str, notebook: str) -> None:
    """A cell may write a module that another imports. No file is made, as a class may share one folder."""
    written = re.match(r"%%writefile +(\w+)\.py *\n", code)
    if written and re.search(rf"(?m)^(from|import) +{written[1]}\b", notebook):
        module = sys.modules[written[1]] = ModuleType(written[1])
        exec(compile("#" + code, name, "exec"), vars(module))


def _remembered(name: str, code: str) -> str:
    """So that a fault can quote its line."""
    linecache.cache[name] = len(code), None, code.splitlines(keepends=True), name
    return code


def _function(module: ModuleType, name: str, arguments: int) -> Callable[..., Any]:
    """The function of this name, or else the only one that takes so many arguments."""
    named = vars(module).get(name)
    if callable(named) and not (inspect.isfunction(named) and named.__module__.startswith("workbench.")):
        return named
    own = {f for f in vars(module).values() if inspect.isfunction(f) and f.__module__ == module.__name__}
    public = [function for function in own if not function.__name__.startswith("_")]
    fitting = [function for function in public if function.__code__.co_argcount == arguments] or public
    if len(fitting) != 1:
        among = f", and it is not certain which of its {len(public)} functions is meant" * bool(public)
        raise FaultError(f"It has no function called `{name}`{among}.")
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
