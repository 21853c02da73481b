"""Small things that the networks and recordings need, alike in every OpenCV from 4.11 to 5."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray


@contextmanager
def quiet_opencv() -> Iterator[None]:
    """Keep OpenCV's log off stderr, while it opens a file whose faults we report ourselves."""
    logging: Any = getattr(cv2.utils, "logging", cv2)  # `setLogLevel` moved there in 4.13
    level = logging.getLogLevel()
    logging.setLogLevel(0)
    try:
        yield
    finally:
        logging.setLogLevel(level)


def softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)
