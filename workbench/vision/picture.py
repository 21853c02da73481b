"""The one reader of pictures and recordings: any common format, upright, as RGB pixels."""

import io
import math
import os
import threading
import warnings
from collections.abc import Generator
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Union

import numpy as np

from workbench.core.errors import InputError
from workbench.core.storage import StrPath, as_path
from workbench.vision.frames import animation_frames, is_video, video_frames
from workbench.vision.questions import Pixels

if TYPE_CHECKING:  # Pillow is imported at the first picture, so that typed letters are solved without it
    from PIL import Image

PictureLike = Union[StrPath, bytes, IO[bytes], np.ndarray[Any, Any], "Image.Image"]

MAX_MEGAPIXELS = 150
WORKING_MEGAPIXELS = 16
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_ANIMATED_FORMATS = ("GIF", "WEBP", "PNG")
_STILL_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".avif",
    ".heic",
    ".heif",
)
SUFFIXES = (*_STILL_SUFFIXES, ".mp4", ".mov", ".m4v", ".webm")
_BEHIND_TRANSPARENCY = (48, 48, 48)  # dark, as behind a game's tiles

_opening = threading.Lock()


def load_picture(image: PictureLike, whole: bool = False) -> Pixels:
    """The pixels of a picture, or of a recording's middle frame, turned as its EXIF data says.

    Args:
        image: Anything that `read_board` takes.
        whole: Keep every pixel. Otherwise a file of more than 16 megapixels is reduced.

    Returns:
        An array of height × width × 3 bytes, in RGB order.

    Raises:
        InputError: If it is no picture, is damaged, or has more than 150 megapixels.
    """
    with closing(load_frames(image, whole)) as frames:
        return next(frames)


def load_frames(image: PictureLike, whole: bool = False) -> Generator[Pixels, None, None]:
    """A still picture alone, or some of a recording's frames."""
    from PIL import Image

    if isinstance(image, np.ndarray):
        yield _from_array(image)
        return
    name = picture_name(image)
    try:
        if isinstance(image, Image.Image):
            yield _from_image(image, name, whole)
            return
        file = _as_file(image)
        if is_video(file):
            yield from video_frames(file, name)
            return
        with _open(file) as opened:
            if (factor := _reduction(opened)) > 1 and not whole:
                opened.draft("RGB", (opened.width // factor, opened.height // factor))
            is_animated = opened.format in _ANIMATED_FORMATS and getattr(opened, "is_animated", False)
            frames = animation_frames(opened, name) if is_animated and factor == 1 else [opened]
            yield from (_from_image(frame, name, whole) for frame in frames)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except Image.UnidentifiedImageError:
        cause = f"{name if isinstance(image, str | os.PathLike) else 'This file'} is not a picture."
        raise InputError(
            cause, "Use a PNG, JPEG, WebP, GIF or HEIC file, or an MP4 or MOV recording."
        ) from None
    except (OSError, EOFError, RuntimeError, SyntaxError, ValueError) as error:
        if isinstance(error, OSError) and error.strerror:
            raise InputError(f"Can't read {name}: {error.strerror}.", "Check the name.") from None
        cause = " ".join(str(error).split())
        raise InputError(f"{name} is damaged ({cause}).", "Save or take the picture again.") from None


def picture_name(image: PictureLike) -> str:
    """What to call a picture at the start of a message."""
    return os.fspath(image) if isinstance(image, str | os.PathLike) else "The picture"


def _as_file(image: Any) -> Path | bytes:
    if isinstance(image, str | os.PathLike):
        return as_path(image)
    if isinstance(image, bytes | bytearray | memoryview):
        return bytes(image)
    if not hasattr(image, "read"):
        cause = f"A {type(image).__name__} is not a picture."
        raise InputError(cause, "Give a path, bytes, an array or a Pillow image.")
    if getattr(image, "seekable", bool)():
        image.seek(0)
    return bytes(image.read())


def _open(file: Path | bytes) -> "Image.Image":
    from PIL import Image

    Image.preinit()  # or asking for JPEG would import every format
    image = io.BytesIO(file) if isinstance(file, bytes) else file
    # Pillow warns from 89 megapixels; the limit here is checked before anything is decoded.
    with _opening, warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        try:
            return Image.open(image, formats=_FORMATS[:2])
        except Image.UnidentifiedImageError:
            return Image.open(image, formats=_all_formats())


@cache
def _all_formats() -> list[str]:
    import pillow_heif
    from PIL import Image

    pillow_heif.register_heif_opener()
    Image.init()
    return [name for name in _FORMATS if name in Image.OPEN]


def _reduction(image: "Image.Image") -> int:
    megapixels = image.width * image.height / 1e6
    if megapixels > MAX_MEGAPIXELS:
        raise _too_large(getattr(image, "filename", "") or "The picture")
    return math.ceil(math.sqrt(megapixels / WORKING_MEGAPIXELS))


def _too_large(name: str) -> InputError:
    return InputError(f"{name} is too large: the limit is {MAX_MEGAPIXELS} megapixels.", "Crop or shrink it.")


def _from_image(image: "Image.Image", name: str, whole: bool) -> Pixels:
    from PIL import Image, ImageOps

    if not image.width * image.height:
        raise InputError(f"{name} has no pixels.")
    factor = _reduction(image)
    if image.mode.startswith(("I", "F")):
        deep = Image.fromarray(_as_bytes(np.asarray(image)))
        deep.info, image = image.info, deep
    if image.mode not in ("RGB", "RGBA", "L") or "transparency" in image.info:
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if factor > 1 and not whole:
        image = image.reduce(factor)
    if image.getexif().get(0x0112, 1) != 1:
        image = ImageOps.exif_transpose(image)
    if image.mode == "RGBA" and image.getchannel("A").getextrema() not in ((255, 255), (0, 0)):
        backdrop = Image.new("RGB", image.size, _BEHIND_TRANSPARENCY)
        backdrop.paste(image, mask=image)
        image = backdrop
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def _from_array(array: np.ndarray[Any, Any]) -> Pixels:
    from PIL import Image

    channels = array.shape[2] if array.ndim == 3 else 1
    is_shaped = array.ndim in (2, 3) and channels in (1, 3, 4)
    if not is_shaped or not array.size or array.dtype.kind not in "buif":
        raise InputError(
            f"An array of {array.dtype} with the shape {array.shape} is not a picture.",
            "Give height × width, or height × width × 3 or 4, in RGB order.",
        )
    if array.shape[0] * array.shape[1] > MAX_MEGAPIXELS * 1e6:
        raise _too_large("The picture")
    array = _as_bytes(array)
    if channels == 3:
        return np.ascontiguousarray(array)
    return _from_image(Image.fromarray(array.reshape(array.shape[:2]) if channels == 1 else array), "", True)


def _as_bytes(array: np.ndarray[Any, Any]) -> Pixels:
    """Values from 0 to 1, to 255 or to 65,535, as bytes."""
    if array.dtype == np.uint8:
        return array
    array = np.nan_to_num(array.astype(np.float32))
    top = array.max()
    return (
        (array * (255 if top <= 1.5 else 1 if top < 256 else 1 / 257)).round().clip(0, 255).astype(np.uint8)
    )
