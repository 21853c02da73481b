"""A reader's first convolution, read from its ONNX file.

OpenCV 5 no longer gives a network's weights, and the `onnx` package comes only with torch's extra. The
field numbers below are those of onnx.proto.
"""

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_GRAPH = 7
_NODES, _TENSORS = 1, 5
_INPUTS, _OPERATOR, _ATTRIBUTES = 1, 4, 5
_ATTRIBUTE_NAME, _NUMBERS = 1, 8
_SHAPE, _TENSOR_NAME, _VALUES = 1, 8, 9


class Convolution(NamedTuple):
    weights: Floats  # filter, channel, row, column
    stride: int
    padding: int

    def responses(self, picture: Floats) -> Floats:
        """Each filter's response at each place in a picture whose channels come first."""
        padded = np.pad(picture, ((0, 0), (self.padding,) * 2, (self.padding,) * 2))
        patches = np.lib.stride_tricks.sliding_window_view(padded, self.weights.shape[2:], (1, 2))
        return np.einsum("fcij,cyxij->fyx", self.weights, patches[:, :: self.stride, :: self.stride])


def first_convolution(model: bytes) -> Convolution | None:
    graph = _fields(_fields(model)[_GRAPH][0])
    node = next((node for node in map(_fields, graph[_NODES]) if node[_OPERATOR] == [b"Conv"]), None)
    tensors = {tensor[_TENSOR_NAME][0]: tensor for tensor in map(_fields, graph[_TENSORS])}
    if node is None or not (stored := tensors.get(node[_INPUTS][1])) or not stored[_VALUES]:
        return None
    options = {each[_ATTRIBUTE_NAME][0]: each[_NUMBERS] for each in map(_fields, node[_ATTRIBUTES])}
    weights = np.frombuffer(stored[_VALUES][0], "<f4").reshape(stored[_SHAPE])
    return Convolution(weights, options.get(b"strides", [1])[0], options.get(b"pads", [0])[0])


def _fields(message: bytes) -> dict[int, list[Any]]:
    """A protocol buffer's values by field number: whole numbers, and bytes for all else."""
    fields, place = defaultdict(list), 0
    while place < len(message):
        key, place = _varint(message, place)
        kind = key & 7
        value, place = _varint(message, place) if kind in (0, 2) else ({1: 8, 5: 4}[kind], place)
        fields[key >> 3].append(message[place : place + value] if kind else value)
        place += value if kind else 0
    return fields


def _varint(message: bytes, start: int) -> tuple[int, int]:
    end = next(place for place in range(start, len(message)) if message[place] < 128) + 1
    return sum((byte & 127) << 7 * number for number, byte in enumerate(message[start:end])), end
