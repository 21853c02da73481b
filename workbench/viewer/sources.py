"""What a board can come from: a board, typed text or a picture."""

import os
import re
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench.core.errors import NoBoardError

if TYPE_CHECKING:
    from workbench.vision import PictureLike, Reading
    from workbench.vision.questions import Pixels

_FILE_NAME = re.compile(r"\S\.(png|jpe?g|webp|gif|hei[cf]|avif|bmp|tiff?|mp4|mov|m4v)\s*$", re.IGNORECASE)


class Boardless(NamedTuple):
    """A picture in which no board was found, and why."""

    picture: "Pixels"
    reason: str = ""


def read(image: "PictureLike", **marked: Any) -> "Reading | Boardless":
    from workbench.vision import load_picture, read_board

    try:
        return read_board(image, **marked)
    except NoBoardError as error:
        return Boardless(load_picture(image), error.cause)


def is_typed(source: Any) -> bool:
    if isinstance(source, str):
        return not (_FILE_NAME.search(source) or os.path.isfile(source))  # noqa: PTH113
    return isinstance(source, list | tuple) or (hasattr(source, "dtype") and source.dtype.kind in "UO")
