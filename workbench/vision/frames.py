"""A few frames from all through a video or an animated picture."""

import io
import os
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np

from workbench.core.errors import InputError
from workbench.vision.opencv import quiet_opencv
from workbench.vision.questions import Pixels

if TYPE_CHECKING:
    from PIL import Image

os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # or the decoder prints its own complaints

_STILL_BRANDS = (b"hei", b"hev", b"mif", b"msf", b"avi")  # HEIC and AVIF pictures, which start as videos do
_MAX_FRAME_PIXELS = 32e6
# Where every frame must be decoded to reach the next, these are the most megapixels in all of them.
_MAX_ANIMATION_MEGAPIXELS = 2_000
_MAX_UNTIMED_MEGAPIXELS = 40_000
# Where in a recording its frames are taken: the middle first, since a recording opens before the round does.
_FRAME_PLACES = np.array([8, 12, 4, 14, 10, 6, 2, 15, 13, 11, 9, 7, 5, 3, 1, 0]) / 15


def is_video(file: Path | bytes) -> bool:
    """Whether a file is an MP4, MOV or WebM video, by its first bytes."""
    with io.BytesIO(file) if isinstance(file, bytes) else file.open("rb") as opened:
        start = opened.read(12)
    is_mpeg = start[4:8] in (b"ftyp", b"moov", b"mdat", b"wide") and not start[8:].startswith(_STILL_BRANDS)
    return is_mpeg or start.startswith(b"\x1aE\xdf\xa3")


def video_frames(video: Path | bytes, name: str) -> Iterator[Pixels]:
    """Up to 16 frames of a video, upright."""
    with _opened(video) as capture:
        capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        pixels = capture.get(cv2.CAP_PROP_FRAME_WIDTH) * capture.get(cv2.CAP_PROP_FRAME_HEIGHT)
        if pixels > _MAX_FRAME_PIXELS:
            raise InputError(f"{name} is too large a recording.", "Shrink it, or take a screenshot of it.")
        if (count := int(capture.get(cv2.CAP_PROP_FRAME_COUNT))) > 0:
            frames = (_sought(capture, index) for index in _frame_indexes(count))
        else:  # a browser stores no duration, and without one OpenCV can't seek
            count = _count_frames(video)
            _check_length(count, pixels, _MAX_UNTIMED_MEGAPIXELS, name)
            frames = _played_through(capture, count)
        has_frames = False
        for frame in frames:
            if frame is not None:
                has_frames = True
                yield np.asarray(cv2.cvtColor(frame, cv2.COLOR_BGR2RGB))
        if not has_frames:
            is_av1 = capture.get(cv2.CAP_PROP_FOURCC) == cv2.VideoWriter.fourcc(*"AV01")
            reason = ": its codec is AV1" if is_av1 else ""
            raise InputError(
                f"{name} is a recording that can't be played{reason}.",
                "Save it as H.264, HEVC, VP8 or VP9, or take a screenshot of its board.",
            )


@contextmanager
def _opened(video: Path | bytes, *options: int) -> Iterator[cv2.VideoCapture]:
    """Bytes stay in memory, so that what a phone sends never reaches the disk."""
    source: Any = io.BytesIO(video) if isinstance(video, bytes) else str(video.absolute())
    with quiet_opencv():
        capture = cv2.VideoCapture(source, cv2.CAP_FFMPEG, list(options))
    try:
        yield capture
    finally:
        capture.release()


def _sought(capture: cv2.VideoCapture, index: int) -> Any:
    """A frame in BGR order, or None."""
    with quiet_opencv():
        capture.set(cv2.CAP_PROP_POS_FRAMES, index)
        return capture.read()[1]


def _count_frames(video: Path | bytes) -> int:
    """By its packets, which is quick, since none is decoded."""
    with _opened(video, cv2.CAP_PROP_FORMAT, -1) as packets, quiet_opencv():
        return sum(iter(packets.grab, False))


def _played_through(capture: cv2.VideoCapture, count: int) -> Generator[Any, None, None]:
    chosen, frames = _frame_indexes(count), {}
    with quiet_opencv():
        for index in range(count):
            if capture.grab() and index in chosen:
                frames[index] = capture.retrieve()[1]
    yield from map(frames.get, chosen)


def animation_frames(animation: "Image.Image", name: str) -> list["Image.Image"]:
    """Up to 16 frames of an animated picture."""
    count = getattr(animation, "n_frames", 1)
    _check_length(count, animation.width * animation.height, _MAX_ANIMATION_MEGAPIXELS, name)
    chosen, frames = _frame_indexes(count), {}
    for index in sorted(chosen):  # each frame is drawn over the one before, so going back is slow
        animation.seek(index)
        frames[index] = animation.copy()
    return [frames[index] for index in chosen]


def _check_length(count: int, pixels: float, megapixels: int, name: str) -> None:
    if count * pixels > megapixels * 1e6:
        most = int(megapixels * 1e6 / pixels)
        raise InputError(
            f"{name} is too large: it has {count:,} frames, and at its size the limit is {most:,}.",
            "Trim it, save it as MP4, or take a screenshot of its board.",
        )


def _frame_indexes(count: int) -> list[int]:
    return list(dict.fromkeys(round(place * max(0, count - 1)) for place in _FRAME_PLACES))
