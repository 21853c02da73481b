"""The process that runs a student's file, as its parent sees it: the pipes, and the limits."""

import codecs
import os
import signal
import subprocess
import sys
import threading
import time
import weakref
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

import psutil

from workbench.core.channel import END_OF_PRINTS, Channel
from workbench.core.errors import SetupError
from workbench.core.students import FaultError, OverrunError, Show
from workbench.core.threads import stop_point

MAX_MEMORY = 2**30
MAX_PRINTED = 10**7  # bytes in one call
KEPT_PRINTED = 5000

_SECONDS_BETWEEN_CHECKS, _SECONDS_FOR_PRINTS = 0.05, 5
# Limits are on the processor's time, so that a busy machine fails nobody. A call that waits has more.
_PATIENCE = 4
_SETTINGS = {"MPLBACKEND": "Agg", "OMP_NUM_THREADS": "1", "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}


class Child:
    """Runs entry_process.py in a folder. Its calls may take `in_all` seconds together."""

    def __init__(self, folder: os.PathLike[str], in_all: float) -> None:
        command = [sys.executable, "-B", "-P", "-m", "workbench.core.entry_process"]
        search_path = os.pathsep.join(map(os.path.abspath, filter(None, sys.path)))
        environment, pipe = os.environ | _SETTINGS | {"PYTHONPATH": search_path}, subprocess.PIPE
        # A group of its own keeps Ctrl+C from it, which would look like the student's fault.
        started = subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            cwd=folder,
            env=environment,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert started.stdin and started.stdout and started.stderr
        self.printed, self._channel = _Printed(started.stderr), Channel(started.stdout, started.stdin)
        self.kill = weakref.finalize(self, _kill, started, started.stdin, self.printed.reader)
        self._packets: SimpleQueue[bytes | None] = SimpleQueue()
        threading.Thread(target=_pass_on, args=[self._channel, self._packets], daemon=True).start()
        self._in_all, self._waited, self._next_check = in_all, 0.0, 0.0
        if (ready := self._packets.get()) is None:
            self.kill()
            raise SetupError(f"Python can't be started for a student's file. {self.printed.text[-300:]}")
        self._process = psutil.Process(self._channel.unpack(ready))  # on Windows, `started` only launches it

    def ask(self, arguments: tuple[object, ...], seconds: float) -> tuple[str, Any]:
        """How a call ended, and with what. The steps that it shows go to the `Show` among its arguments."""
        began, printed_before, busy_before = time.monotonic(), self.printed.size, None
        try:
            self._channel.send((arguments, 2 * _PATIENCE * seconds))
            while True:
                if (now := time.monotonic()) > self._next_check:
                    self._next_check = now + _SECONDS_BETWEEN_CHECKS
                    busy = sum(self._process.cpu_times()[:2])
                    busy_before = busy if busy_before is None else busy_before
                    if max(busy - busy_before, (now - began) / _PATIENCE) > seconds:
                        raise OverrunError.after(seconds)
                    self._check(busy, self.printed.size - printed_before)
                kind, value = self._receive()
                if kind == "shown":
                    next(each for each in arguments if isinstance(each, Show)).keep(value)
                elif kind:
                    self.printed.calls_read.acquire(timeout=_SECONDS_FOR_PRINTS)
                    self._waited += time.monotonic() - began
                    return kind, value
        except (OSError, psutil.Error):
            raise OverrunError("It ended its own process, or crashed Python.") from None

    def _receive(self) -> tuple[str, Any]:
        try:
            packet = self._packets.get(timeout=_SECONDS_BETWEEN_CHECKS)
        except Empty:
            return "", None
        if packet is None:
            raise BrokenPipeError
        try:
            return self._channel.unpack(packet)
        except Exception:  # rebuilding an object runs its class's code
            return "failed", FaultError(
                "It returned an object of its own class.", "Use text, lists and dicts."
            )

    def _check(self, busy: float, printed: int) -> None:
        stop_point()
        if self._process.status() == psutil.STATUS_ZOMBIE and self._packets.empty():
            raise BrokenPipeError  # which what it has started may hold open
        if self._process.memory_info().rss > MAX_MEMORY:
            raise OverrunError(f"It took over {MAX_MEMORY // 2**20:,} MB of memory.")
        if printed > MAX_PRINTED:
            raise OverrunError(
                f"It printed over {MAX_PRINTED // 10**6} MB.", "Take out the prints in its loops."
            )
        if max(busy, self._waited / _PATIENCE) > self._in_all:
            raise OverrunError(f"It is too slow: it took over {self._in_all:g} s in all.")


class _Printed:
    """Reads all that a process prints, so that it never waits, and keeps the start."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self.text, self.size, self.calls_read = "", 0, threading.Semaphore(0)
        self.reader = threading.Thread(target=self._read, args=[pipe], daemon=True)
        self.reader.start()

    def _read(self, pipe: IO[bytes]) -> None:
        decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        with pipe:
            while read := os.read(pipe.fileno(), 2**16):
                chunk = read.replace(END_OF_PRINTS, b"")
                if self.size <= KEPT_PRINTED:
                    cut = "\n[The rest is left out.]\n" * (self.size + len(chunk) > KEPT_PRINTED)
                    self.text += decode(chunk[: KEPT_PRINTED - self.size]).replace("\r", "") + cut
                self.size += len(chunk)
                if END_OF_PRINTS in read:
                    self.calls_read.release()


def _pass_on(channel: Channel, packets: SimpleQueue[bytes | None]) -> None:
    for packet in channel.packets():
        packets.put(packet)
    packets.put(None)


def _kill(started: subprocess.Popen[bytes], pipe: IO[bytes], reader: threading.Thread) -> None:
    """With whatever it has started."""
    with suppress(OSError, psutil.Error):
        if sys.platform == "win32":
            for process in psutil.Process(started.pid).children(recursive=True):
                process.kill()
        else:
            os.killpg(started.pid, signal.SIGKILL)
    started.kill()
    started.wait()
    with suppress(OSError):
        pipe.close()
    reader.join(1)
