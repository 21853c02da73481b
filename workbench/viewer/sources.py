"""What a board can come from: typed text, a picture, or a file that the page sends in pieces."""

import os
import re
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench.errors import InputError, NoBoardError
from workbench.grid import Grid, parse_rows
from workbench.viewer.draft import Draft

if TYPE_CHECKING:
    from workbench.vision import PictureLike
    from workbench.vision.questions import Pixels

MAX_UPLOAD_BYTES = 256 * 2**20

_PICTURE_NAME = re.compile(r"\S\.(png|jpe?g|webp|gif|hei[cf]|avif|bmp|tiff?)\s*$", re.IGNORECASE)


class Boardless(NamedTuple):
    """A picture in which no board was found, and why."""

    picture: "Pixels"
    reason: str


def as_draft(source: Any, game: str, qu: bool) -> Draft | None:
    """The draft of a reading, of whatever is or has a board, or of typed letters; None for a picture."""
    if hasattr(source, "lattice"):
        return Draft.of_reading(source)
    if isinstance(board := getattr(source, "board", source), Grid):
        return Draft.of_board(board, game)
    return Draft.of_board(Grid(parse_rows(source, qu)), game) if _is_typed(source) else None


def read(image: "PictureLike", game: str | None = None, **marked: Any) -> Draft | Boardless:
    from workbench.vision import load_picture, read_board

    picture = load_picture(image)
    try:
        return Draft.of_reading(read_board(picture, game, **marked))
    except NoBoardError as error:
        # The rest of the message sends people to the viewer, where they already are.
        return Boardless(picture, f"{str(error).partition('. ')[0]}.")


def _is_typed(source: Any) -> bool:
    if isinstance(source, str):
        return not (_PICTURE_NAME.search(source) or os.path.isfile(source))  # noqa: PTH113
    return isinstance(source, list | tuple) or (hasattr(source, "dtype") and source.dtype.kind in "UO")


class Upload:
    """A file on its way from the page. Jupyter's server drops a message of more than 10 MB."""

    def __init__(self) -> None:
        self._received = bytearray()

    def add(self, piece: bytes, offset: int, size: int) -> bytes | None:
        """Take the piece at this offset, and give the whole file once it is there."""
        if size > MAX_UPLOAD_BYTES:
            raise InputError(f"This file is too large: the limit is {MAX_UPLOAD_BYTES // 2**20} MB.")
        if offset not in (0, len(self._received)):
            raise InputError("Part of the picture was lost on the way. Paste or upload it again.")
        self._received[offset:] = piece
        if len(self._received) < size:
            return None
        whole, self._received = bytes(self._received), bytearray()
        return whole
