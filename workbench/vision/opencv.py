"""Running a network with OpenCV, alike in every version from 4.11 to 5."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray


class Network:
    """An ONNX model that is given up to `batch` inputs at a time. Any thread may run it."""

    def __init__(self, path: Path, batch: int, is_small: bool = False) -> None:
        self._batch, self._lock = batch, threading.Lock()
        # OpenCV 5.0 still has the engine of 4, which runs a small network in under half the time. It can be
        # chosen only with a file's name, which on Windows must be ASCII.
        engine = getattr(cv2.dnn, "ENGINE_CLASSIC", None)
        with quiet_opencv():
            if is_small and engine and str(path).isascii():
                self._network = cv2.dnn.readNetFromONNX(str(path), engine)
            else:
                self._network = cv2.dnn.readNetFromONNX(np.fromfile(path, np.uint8))

    def run(self, inputs: NDArray[np.float32]) -> NDArray[np.float32]:
        """One row of outputs for each of any number of inputs."""
        outputs = []
        with self._lock:
            for start in range(0, len(inputs), self._batch):
                batch = inputs[start : start + self._batch]
                self._network.setInput(batch)
                outputs.append(self._network.forward().reshape(len(batch), -1).copy())
        return np.vstack(outputs, dtype=np.float32)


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
