"""A file that upload.js sends in pieces, because Jupyter's server drops a message of more than 10 MB."""

from workbench.core.errors import InputError

MAX_UPLOAD_BYTES = 256 * 2**20  # upload.js has the same limit, so that it stops sending


class Upload:
    """A file on its way from the page."""

    def __init__(self) -> None:
        self._received = bytearray()

    def add(self, piece: bytes, offset: int, size: int) -> bytes | None:
        """Take the piece at this offset, and give the whole file once it is there."""
        if size > MAX_UPLOAD_BYTES:
            raise InputError("This file is too large.", f"The limit is {MAX_UPLOAD_BYTES // 2**20} MB.")
        if offset not in (0, len(self._received)):
            raise InputError("Part of the picture was lost on the way.", "Paste or upload it again.")
        self._received[offset:] = piece
        if len(self._received) < size:
            return None
        whole, self._received = bytes(self._received), bytearray()
        return whole
