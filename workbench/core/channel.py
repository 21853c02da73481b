"""Messages between this process and a student's, as pickles on a pair of pipes."""

import io
import os
import pickle
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

END_OF_PRINTS = b"\xff"
"""What a student's process prints last in each call, as its prints may lag. No UTF-8 text has this byte."""


class SentOnce:
    """A large value that never changes, such as a lexicon. After its first message, a key stands for it."""


class Channel:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        self._known: dict[tuple[int, int], SentOnce] = {}

    def send(self, message: object) -> None:
        """Pickled twice, so that a message that the other side can't rebuild spoils no later one."""
        pickler = _Pickler(packed := io.BytesIO())
        pickler.known = self._known
        pickler.dump(message)
        self._outgoing.write(pickle.dumps(packed.getvalue()))
        self._outgoing.flush()

    def packets(self) -> Iterator[bytes]:
        """Each message as it comes, still packed, until the other side ends."""
        with suppress(EOFError, pickle.UnpicklingError), self._incoming:
            while True:
                yield pickle.load(self._incoming)

    def unpack(self, packet: bytes) -> Any:
        unpickler = _Unpickler(io.BytesIO(packet))
        unpickler.known = self._known
        return unpickler.load()


class _Pickler(pickle.Pickler):
    known: dict[tuple[int, int], SentOnce]

    def persistent_id(self, value: object) -> object:
        if not isinstance(value, SentOnce):
            return None
        if key := next((key for key, known in self.known.items() if known is value), None):
            return key, None
        self.known[key := (os.getpid(), id(value))] = value
        return key, pickle.dumps(value)


class _Unpickler(pickle.Unpickler):
    known: dict[tuple[int, int], SentOnce]

    def persistent_load(self, sent: Any) -> SentOnce:
        key, packed = sent
        if packed:
            self.known[key] = pickle.loads(packed)
        return self.known[key]
