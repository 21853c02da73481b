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
    """An ONNX model that is given up to `batch` inputs at a time. Any thread may run it.

    A small one runs in under half the time on the older of OpenCV 5.0's two engines. That can be chosen only
    with the model's file, which is what `small_file` is for. On Windows, OpenCV needs its name to be ASCII.
    """

    def __init__(self, model: bytes, batch: int, small_file: Path | None = None) -> None:
        self._batch, self._lock = batch, threading.Lock()
        older_engine = getattr(cv2.dnn, "ENGINE_CLASSIC", None)
        with quiet_opencv():
            if small_file and older_engine and str(small_file).isascii():
                self._network = cv2.dnn.readNetFromONNX(str(small_file), older_engine)
            else:
                self._network = cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))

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
