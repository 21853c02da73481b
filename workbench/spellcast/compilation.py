"""Compiling a module's kernels in another process, so that a first answer need not wait for them.

A thread would share the interpreter with the plain search that answers meanwhile, and would keep a command
from ending. The process leaves the code in the cache, even if the command has ended by then.
"""

import subprocess
import sys
import threading
import time
from collections.abc import Callable

from numba.core import event


class Compilation:
    """The kernels that `warm_up` calls. It must be a module's function, and take no arguments."""

    def __init__(self, warm_up: Callable[[], object]) -> None:
        self._warm_up = warm_up
        self._process: subprocess.Popen[bytes] | None = None
        self._has_begun = False

    def begin(self) -> bool:
        """Load the kernels from the cache, or else start compiling them. True if this call started that."""
        if self._has_begun:
            return False
        self._has_begun = True
        try:
            with event.install_listener("numba:compile", _Refusal()):
                self._warm_up()
            return False
        except _NotCachedError:
            module, name = self._warm_up.__module__, self._warm_up.__name__
            command = [sys.executable, "-P", "-c", f"import {module}; {module}.{name}()"]
            quiet = subprocess.DEVNULL
            self._process = subprocess.Popen(
                command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
            )
            return True

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def wait(self) -> None:
        """Let the process finish, so that nothing is compiled twice. If it failed, the next call compiles."""
        while self.is_running:
            time.sleep(0.05)  # on Windows, Popen.wait is deaf to Ctrl+C


class _NotCachedError(Exception):
    pass


class _Refusal(event.Listener):
    """Stops this thread's compiling as it starts. numba sends no event for code found in the cache."""

    def __init__(self) -> None:
        self._thread = threading.current_thread()

    def on_start(self, started: event.Event) -> None:
        if threading.current_thread() is self._thread:
            raise _NotCachedError

    def on_end(self, ended: event.Event) -> None:
        pass
