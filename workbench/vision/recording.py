"""Screen recordings and animated pictures: some of their frames, spread through them."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from workbench.core.errors import InputError
from workbench.vision.opencv import quiet_opencv
from workbench.vision.questions import Pixels

os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # or the decoder prints its own complaints

SUFFIXES = (".mp4", ".mov", ".m4v", ".webm")
ANIMATED_FORMATS = ("GIF", "WEBP", "PNG")

_PLACES = np.array([8, 12, 4, 14, 10, 6, 2, 15, 13, 11, 9, 7, 5, 3, 1, 0]) / 15
"""Where the frames are taken: the middle first, since a recording opens before the round does."""

_STILL_BRANDS = (b"hei", b"hev", b"mif", b"msf", b"avi")  # HEIC and AVIF pictures, which start as videos do


def is_video(start: bytes) -> bool:
    """Whether a file that starts with these 12 bytes is an MP4, MOV or WebM video."""
    is_mpeg = start[4:8] in (b"ftyp", b"moov", b"mdat", b"wide") and not start[8:].startswith(_STILL_BRANDS)
    return is_mpeg or start.startswith(b"\x1aE\xdf\xa3")


def video_frames(video: Path | bytes, name: str, max_pixels: float) -> Iterator[Pixels]:
    """Up to 16 frames of a video, upright."""
    with ExitStack() as stack:
        if isinstance(video, bytes):  # OpenCV opens a video by its path alone
            content, video = video, Path(stack.enter_context(tempfile.TemporaryDirectory()), "recording.mp4")
            video.write_bytes(content)
        with quiet_opencv():
            capture = cv2.VideoCapture(str(video.absolute()))
        stack.callback(capture.release)
        capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        if capture.get(cv2.CAP_PROP_FRAME_WIDTH) * capture.get(cv2.CAP_PROP_FRAME_HEIGHT) > max_pixels:
            raise InputError(f"{name} is too large a recording.", "Shrink it, or take a screenshot of it.")
        has_frames = False
        for index in _chosen(int(capture.get(cv2.CAP_PROP_FRAME_COUNT))):
            with quiet_opencv():
                capture.set(cv2.CAP_PROP_POS_FRAMES, index)
                is_read, frame = capture.read()
            if is_read:
                has_frames = True
                yield np.asarray(cv2.cvtColor(frame, cv2.COLOR_BGR2RGB))
        if not has_frames:
            raise InputError(
                f"{name} is a recording that can't be played.", "Take a screenshot of its board."
            )


def animation_frames(animation: Image.Image) -> list[Image.Image]:
    """Up to 16 frames of an animated picture."""
    chosen, frames = _chosen(getattr(animation, "n_frames", 1)), {}
    for index in sorted(chosen):  # each frame is drawn over the one before, so going back is slow
        animation.seek(index)
        frames[index] = animation.copy()
    return [frames[index] for index in chosen]


def _chosen(count: int) -> list[int]:
    return list(dict.fromkeys(round(place * max(0, count - 1)) for place in _PLACES))
